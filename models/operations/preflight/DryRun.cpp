#include "operations/preflight/DryRun.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/objects/PodResources.h"
#include "operations/preflight/PodParts.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// Without what is not there yet or was reported as missing: that would be the server's only answer.
Value sendableForm(const Candidate &candidate, const QString &space, ClusterObjects &objects)
{
    // Under the model's own name it could clash with a real object.
    Value object = withValue(candidate.object, {"metadata", "name"}, "podwright-dry-run");
    object = withValue(object, {"metadata", "namespace"}, space);
    for (const auto &[field, apiVersion, kind] :
         {std::tuple("serviceAccountName", "v1", "ServiceAccount"),
          std::tuple("priorityClassName", "scheduling.k8s.io/v1", "PriorityClass"),
          std::tuple("runtimeClassName", "node.k8s.io/v1", "RuntimeClass")}) {
        const QString name = object["spec"][field].display();
        if (name.isEmpty())
            continue;
        if (const std::optional<Value> live = objects.live(apiPath(apiVersion, kind, space, name));
            live && live->isAbsent())
            object = withValue(object, {"spec", field}, {});
    }
    return object;
}

/// The check that foresees what the server has said; the server gives no code for it.
QString checkBehind(const QString &message)
{
    static const QRegularExpression limitRange(
        "(usage|ratio) per (Pod|Container)|must be less than or equal to .* limit");
    if (message.contains(" PodSecurity "))
        return "pod-security";
    if (message.contains("exceeded quota") || message.contains("failed quota"))
        return "quota";
    return message.contains(limitRange) ? "limit-range" : "dry-run";
}

Objection objectionFromServer(Objection::Effect effect, QString message)
{
    static const QRegularExpression preamble(R"(^.*?"podwright-dry-run" is (forbidden|invalid): |\.$)");
    // Pods differ in their containers and amounts, while the cause is the same.
    static const QRegularExpression details(R"(containers? "[^"]*"(, "[^"]*")*|\d[\d.]*[a-zA-Z]*)");
    message.remove(preamble);
    return {.check = "dry-run",
            .effect = effect,
            .problem = Tr::tr("the dry run answers “%1”").arg(message),
            .cause = QString(message).remove(details)};
}

/// What admission has changed in where the pod may run and what it takes there.
QStringList placementChanges(const Value &sent, const Value &admitted, bool isResourceChangeKnown)
{
    QStringList changed;
    for (const char *field : {"nodeSelector", "affinity", "topologySpreadConstraints", "schedulingGates",
                              "runtimeClassName", "priorityClassName"}) {
        if (sent["spec"][field].ifSet() != admitted["spec"][field].ifSet())
            changed << field;
    }
    const auto isUsual = [](const Value &toleration) {
        return toleration["key"].string().startsWith("node.kubernetes.io/");
    };
    const auto countUnusual = [&](const Value &pod) {
        return std::ranges::count_if(pod["spec"]["tolerations"].list(), std::not_fn(isUsual));
    };
    if (countUnusual(sent) != countUnusual(admitted))
        changed << "tolerations";
    if (everyContainerOf(sent).size() != everyContainerOf(admitted).size())
        changed << "containers";
    if (isResourceChangeKnown)
        return changed;
    const auto limitsOf = [](const Value &pod) {
        return amountsFrom(pod["spec"]["containers"].item(0)["resources"]["limits"]);
    };
    if (podRequests(sent) != podRequests(admitted))
        changed << "resources.requests";
    if (limitsOf(sent) != limitsOf(admitted))
        changed << "resources.limits";
    return changed;
}

void noteAdmission(const Candidate &candidate, const Value &sent, const KubeClient::Admitted &admitted,
                   const QString &space, Objections &objections)
{
    for (const char *check : {"pod-security", "quota", "limit-range"})
        objections.withdraw(check, space, candidate);
    for (const QString &warning : admitted.warnings) {
        const QString check = checkBehind(warning);
        if (check == u"dry-run" || !objections.has(check, Objection::Effect::Remark, space, candidate))
            objections.add(objectionFromServer(Objection::Effect::Remark, warning), space, &candidate);
    }
    const bool isKnown = objections.has("limit-range", Objection::Effect::Changed, space, candidate);
    if (const QStringList changed = placementChanges(sent, admitted.object, isKnown); !changed.isEmpty()) {
        objections.add({"dry-run", Objection::Effect::Changed,
                        Tr::tr("the dry run comes back with other %1").arg(changed.join(", "))},
                       space, &candidate);
    }
}

/// Fails unless the error is about the object.
Result<void> noteRefusal(const Candidate &candidate, const Error &error, const QString &space, Objections &objections)
{
    const QString &said = error.message;
    const QString kind = candidate.object["kind"].string();
    const auto leaveUnchecked = [&](const QString &why) {
        objections.add({"dry-run", Objection::Effect::Unchecked, why}, space);
        return Result<void>();
    };
    if (error.code == u"forbidden" && said.contains(" cannot create resource "))
        return leaveUnchecked(Tr::tr("a dry run takes the right to create a %1").arg(kind));
    if (error.code == u"not-found")
        return leaveUnchecked(Tr::tr("a dry run needs the namespace and the kind %1 to exist").arg(kind));
    if (said.contains(R"(serviceaccount "default" not found)"))
        return leaveUnchecked(Tr::tr("a dry run needs the namespace's default service account to exist"));
    if (error.code != u"forbidden" && error.code != u"invalid" && !said.contains(" webhook "))
        return failure(error);
    const QString check = checkBehind(said);
    const bool isKnown = check != u"dry-run" && objections.has(check, Objection::Effect::Refused, space, candidate);
    // A pod that is there already needs no room in a quota.
    if (!isKnown && !(check == u"quota" && candidate.exists))
        objections.add(objectionFromServer(Objection::Effect::Refused, said), space, &candidate);
    return {};
}

} // namespace

Result<int> dryRunCandidates(const KubeClient &kube, const Candidates &candidates, const QString &space,
                             ClusterObjects &objects, Objections &objections, const Task &task)
{
    int accepted = 0;
    for (const Candidate &candidate : candidates) {
        if (!candidate.isMadeIn(space) || (candidate.maker == Candidate::Maker::Chart && !candidate.isPod()))
            continue;
        const Value sent = sendableForm(candidate, space, objects);
        if (const Result<KubeClient::Admitted> admitted = kube.dryRun(sent, task)) {
            ++accepted;
            noteAdmission(candidate, sent, *admitted, space, objections);
        } else if (const Result<void> noted = noteRefusal(candidate, admitted.error(), space, objections); !noted) {
            return failure(noted.error());
        }
    }
    return accepted;
}

} // namespace pw
