#include "operations/helm/HeadBudget.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/helm/Namespaces.h"
#include "operations/preflight/Rights.h"
#include "yaml/YamlWriter.h"

namespace pw {

namespace {

class PlaceHeadBudget : public Operation {
public:
    PlaceHeadBudget(KubeClient kube, bool isWanted) : m_kube(std::move(kube)), m_isWanted(isWanted) {}

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        const Result<HeadBudget> budget = HeadBudget::read(m_kube, environment.target, task);
        if (!budget)
            return failure(budget.error());
        Proposal proposal{.title = budget->description(),
                          .changesNothing = budget->isInPlace == m_isWanted,
                          .confirmation = {m_isWanted ? Tr::tr("Restore") : Tr::tr("Remove")},
                          .reply = budget->reply(),
                          .payload = *budget};
        if (proposal.changesNothing)
            return proposal;
        const Result<Verdict> rights = reviewRights(apiPath(budget->manifest), task);
        if (!rights)
            return failure(rights.error());
        proposal.preflight = {*rights};
        const QString object = toYaml(budget->manifest);
        proposal.sections = {
            {"manifests", Tr::tr("Manifests"), m_isWanted ? unifiedDiff({}, object) : unifiedDiff(object, {})}};
        proposal.title = (m_isWanted ? Tr::tr("Restore the budget in “%1”?") : Tr::tr("Remove the budget in “%1”?"))
                             .arg(m_kube.context().name);
        proposal.notes << budget->description()
                       << (m_isWanted ? Tr::tr("Nodes with a head pod can then no longer be drained.")
                                      : Tr::tr("Draining a node then evicts its head pods, which ends their workloads. "
                                               "The next deploy restores the budget."));
        return proposal;
    }

    [[nodiscard]] Result<Verdict> reviewRights(const ApiPath &budget, const Task &task) const
    {
        ClusterObjects objects(m_kube, task);
        RightsReview review(m_kube, objects, budget.kubernetesNamespace, task);
        review.need(m_isWanted ? QStringList{"create", "patch"} : QStringList{"delete"}, budget);
        return objects.checkAnswered().and_then([&] { return review.verdict(Tr::tr("You may change the budget.")); });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        auto budget = std::any_cast<HeadBudget>(proposal.payload);
        budget.isInPlace = m_isWanted;
        Outcome outcome{budget.description(), budget.reply()};
        if (proposal.changesNothing)
            return outcome;
        if (m_isWanted)
            return m_kube.apply(budget.manifest, task).map([&](const Value &) { return outcome; });
        return m_kube.remove(apiPath(budget.manifest), task).map([&] { return outcome; });
    }

    KubeClient m_kube;
    bool m_isWanted;
};

} // namespace

Result<HeadBudget> HeadBudget::read(const KubeClient &kube, const Target &target, const Task &task)
{
    const Result<Installation> installation = Installation::read(kube, target, task);
    if (const Result<void> exists = installation.and_then(&Installation::checkExists); !exists)
        return failure(exists.error());
    const Release &release = installation->deployed();
    const auto found = std::ranges::find_if(release.manifests, [](const Value &each) {
        return each["kind"] == "PodDisruptionBudget"
               && (each["spec"]["selector"]["matchLabels"]["ray-node-type"] == "head"
                   || objectName(each).contains("head"));
    });
    if (found == release.manifests.end())
        return failure(
            "no-budget",
            Tr::tr("The release has no disruption budget for head pods, so none holds up a cluster upgrade."));
    // Without these marks, the next upgrade would refuse to take the object over.
    const Value helmsMarks =
        Map{{"metadata", Map{{"labels", Map{{"app.kubernetes.io/managed-by", "Helm"}}},
                             {"annotations", Map{{"meta.helm.sh/release-name", release.name},
                                                 {"meta.helm.sh/release-namespace", release.kubernetesNamespace}}}}}};
    HeadBudget budget{merged(inNamespace(*found, release.kubernetesNamespace), helmsMarks)};
    return kube.find(apiPath(budget.manifest), task)
        .and_then([&](const Value &live) {
            budget.isInPlace = live.isSet();
            return VisiblePods::read(kube, target, release.values, task);
        })
        .map([&](const VisiblePods &visible) {
            budget.hidden = visible.hidden;
            budget.protectedPods = static_cast<int>(std::ranges::count_if(
                visible.pods, [](const Value &pod) { return pod["metadata"]["labels"]["ray-node-type"] == "head"; }));
            return budget;
        });
}

QString HeadBudget::description() const
{
    const QString state =
        (isInPlace
             ? Tr::tr("The budget %1 is in place, and protects %n head pod(s).", nullptr, protectedPods)
             : Tr::tr("The budget %1 is removed, which leaves %n head pod(s) unprotected.", nullptr, protectedPods))
            .arg(manifest["metadata"]["name"].display());
    return (state + u' ' + hidden).trimmed();
}

Map HeadBudget::reply() const
{
    return {
        {"inPlace", isInPlace}, {"headPods", protectedPods}, {"object", manifest}, {"hidden", Value(hidden).ifSet()}};
}

OperationPtr ops::placeHeadBudget(const KubeClient &kube, bool isWanted)
{
    return std::make_shared<PlaceHeadBudget>(kube, isWanted);
}

} // namespace pw
