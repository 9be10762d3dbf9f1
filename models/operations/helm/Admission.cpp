#include "operations/helm/Admission.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/helm/Namespaces.h"
#include "operations/preflight/DryRun.h"
#include "operations/preflight/PodReferences.h"
#include "operations/preflight/PodSecurity.h"
#include "operations/preflight/ResourceLimits.h"

namespace pw {
namespace {

Candidates operatorsCandidates(const Analysis &analysis)
{
    const bool usesGateway = analysis.values().get("networking.gateway.enabled").isSet();
    Candidates candidates;
    for (const Scenario &scenario : analysis.everyScenario()) {
        if (scenario.object == (usesGateway ? Scenario::Object::Ingress : Scenario::Object::Route))
            continue;
        // A patch that fails is a finding already.
        if (const Result<Value> sent = analysis.sentObject(scenario))
            candidates.push_back(
                {.description = scenario.description(), .instanceType = scenario.instanceType, .object = *sent});
    }
    return candidates;
}

/// The object itself, and its pod if it has one.
void addChartCandidates(Candidates &candidates, const Value &manifest, bool exists, bool hasSamePod)
{
    candidates.push_back(
        {.maker = Candidate::Maker::Chart, .description = objectName(manifest), .object = manifest, .exists = exists});
    if (!QStringList{"Deployment", "DaemonSet", "Job"}.contains(manifest["kind"].string()))
        return;
    const Value pod = manifest["spec"]["template"].map().with("apiVersion", "v1").with("kind", "Pod");
    candidates.push_back({.maker = Candidate::Maker::Chart,
                          .description = Tr::tr("the pod of %1").arg(objectName(manifest)),
                          .object = inNamespace(pod, manifest["metadata"]["namespace"].display()),
                          .exists = exists && hasSamePod});
}

Candidates candidatesOf(const ReleaseChange &change, const HelmRequests &requests, const Analysis &analysis,
                        ClusterObjects &objects)
{
    Candidates candidates = operatorsCandidates(analysis);
    if (change.action == ReleaseChange::Action::UpdateConfigMaps)
        return candidates;
    for (const Value &manifest : requests.applied) {
        const Value old = requests.releasedFormOf(manifest);
        addChartCandidates(candidates, manifest, objects.live(apiPath(manifest)).value_or(old).isSet(),
                           old["spec"]["template"] == manifest["spec"]["template"]);
    }
    for (const Value &hook : requests.hooks)
        addChartCandidates(candidates, hook, objects.live(apiPath(hook)).value_or(Value()).isSet(), false);
    const Value record = Map{{"apiVersion", "v1"}, {"kind", "Secret"}};
    candidates.push_back({.maker = Candidate::Maker::Chart,
                          .description = Tr::tr("Helm's record of the revision"),
                          .object = inNamespace(record, change.before.target.kubernetesNamespace)});
    return candidates;
}

/// Whether something of the chart makes this Secret once it runs: a Job that is given its name, as in ingress-nginx,
/// or a certificate of cert-manager.
bool isSecretMadeLater(const QString &name, const Candidates &candidates)
{
    return std::ranges::any_of(candidates, [&](const Candidate &candidate) {
        const Value &spec = candidate.object["spec"];
        if (candidate.object["kind"] != "Job")
            return candidate.object["kind"] == "Certificate" && spec["secretName"].string() == name;
        const QStringList arguments = stringsOf(spec["template"]["spec"]["containers"].item(0)["args"]);
        return std::ranges::any_of(arguments,
                                   [&](const QString &argument) { return argument.section(u'=', -1) == name; });
    });
}

/// Holds the candidates against what one namespace has.
class NamespaceAdmission {
public:
    using enum Objection::Effect;

    struct Shared {
        const Candidates &candidates;
        /// With the chart's defaults.
        const Value &values;
        /// The release's namespace.
        const QString &home;
        ClusterObjects &objects;
        Objections &objections;
    };

    NamespaceAdmission(const Shared &shared, QString space) : m_shared(shared), m_space(std::move(space)) {}

    /// Gives whether the namespace may be there.
    bool run()
    {
        const std::optional<Value> space = m_shared.objects.live(apiPath("v1", "Namespace", {}, m_space));
        const bool isMissing = space && space->isAbsent();
        if (m_space != m_shared.home && (isMissing || (space && (*space)["status"]["phase"] == "Terminating"))) {
            const Objection objection{"namespace", Refused,
                                      isMissing ? Tr::tr("the namespace does not exist")
                                                : Tr::tr("the namespace is being deleted"),
                                      Tr::tr("Create it, or take it out of workloads.managedNamespaces.")};
            forEachPod([&](const Candidate &pod) { add({objection}, pod); });
            return false;
        }
        if (!space)
            leaveUnchecked("pod-security",
                           Tr::tr("you may not read the namespace, whose labels set its Pod Security level"));
        const Value labels = space.value_or(Value())["metadata"]["labels"];
        // A namespace that is about to be made has neither.
        const List ranges =
            isMissing ? List() : listed("LimitRange", "limit-range", Tr::tr("you may not list limit ranges"));
        const List quotas = isMissing ? List() : listed("ResourceQuota", "quota", Tr::tr("you may not list quotas"));
        forEachPod([&](const Candidate &pod) {
            add(podSecurityObjections(pod, labels, m_shared.values), pod);
            add(limitRangeObjections(pod.object, ranges), pod);
            if (!quotas.empty())
                add(quotaObjections(withDefaultResources(pod.object, ranges), pod.exists, quotas), pod);
            for (const BrokenReference &reference : brokenReferencesOf(pod.object, m_space, m_shared.objects))
                addReference(reference, pod);
        });
        countNewObjects(quotas);
        return true;
    }

private:
    void forEachPod(const std::function<void(const Candidate &)> &visit) const
    {
        for (const Candidate &candidate : m_shared.candidates) {
            if (candidate.isPod() && candidate.isMadeIn(m_space))
                visit(candidate);
        }
    }

    void add(const std::vector<Objection> &objections, const Candidate &candidate)
    {
        for (const Objection &objection : objections)
            m_shared.objections.add(objection, m_space, &candidate);
    }

    void leaveUnchecked(const QString &check, const QString &why)
    {
        m_shared.objections.add({check, Unchecked, why}, m_space);
    }

    List listed(const QString &kind, const QString &check, const QString &whyNot)
    {
        const std::optional<List> found = m_shared.objects.list(apiPath("v1", kind, m_space));
        if (!found)
            leaveUnchecked(check, whyNot);
        return found.value_or(List());
    }

    /// Names the key of the values that the name comes from.
    QString remedyFor(const ApiPath &path)
    {
        if (m_remedies.contains(path.kind + path.name))
            return m_remedies[path.kind + path.name];
        const QString word = path.kind == u"PersistentVolumeClaim" ? "claimName" : path.kind;
        QString place;
        walk(m_shared.values, [&](const Path &at, const Value &value) {
            if (!place.isEmpty() || !value.isString() || value.string() != path.name)
                return place.isEmpty();
            // Objects of several kinds may share a name, so the key, or the path of its patch, must speak of this kind.
            const QString context = at.text() + m_shared.values.at(at.parent())["path"].string();
            if (context.contains(word, Qt::CaseInsensitive))
                place = at.text();
            return false;
        });
        return m_remedies[path.kind + path.name] =
                   place.isEmpty() ? Tr::tr("Create it.") : Tr::tr("Create it, or change %1.").arg(place);
    }

    void addReference(const BrokenReference &reference, const Candidate &pod)
    {
        Objection objection = reference.objection;
        if (objection.effect == Unchecked)
            return leaveUnchecked(objection.check, objection.problem);
        const bool isSecret = reference.path.kind == u"Secret";
        if (isSecret && m_space == m_shared.home && isSecretMadeLater(reference.path.name, m_shared.candidates))
            return;
        objection.remedy = remedyFor(reference.path);
        // The operator copies Secrets to the namespaces that it manages. The chart labels those that it counts on.
        if (isSecret && m_space != m_shared.home && m_shared.objects.planned(reference.path) == Value()) {
            const Value original =
                m_shared.objects.planned(apiPath("v1", "Secret", m_shared.home, reference.path.name)).value_or(Value());
            if (original["metadata"]["labels"][syncLabel] == "true")
                return;
            if (original.isSet()) {
                objection.effect = Remark;
                objection.remedy = Tr::tr("The operator may not copy it from %1 unless it has the label %2=true.")
                                       .arg(m_shared.home, syncLabel);
            }
        }
        add({objection}, pod);
    }

    void countNewObjects(const List &quotas)
    {
        QMap<QString, std::vector<const Candidate *>> byResource;
        for (const Candidate &candidate : m_shared.candidates) {
            if (candidate.maker != Candidate::Maker::Chart || candidate.exists || candidate.isPod()
                || !candidate.isMadeIn(m_space))
                continue;
            const ApiPath path = apiPath(candidate.object);
            const QString group = path.apiVersion.section(u'/', -2, -2);
            byResource[m_shared.objects.resourceOf(path).plural + (group.isEmpty() ? QString() : u'.' + group)]
                .push_back(&candidate);
        }
        for (const auto &[resource, candidates] : byResource.asKeyValueRange()) {
            for (const Candidate *candidate : candidates)
                add(objectCountObjections(resource, static_cast<int>(candidates.size()), quotas), *candidate);
        }
    }

    static constexpr const char *syncLabel = "anyscale.com/sync-to-managed-namespaces";
    const Shared &m_shared;
    QString m_space;
    QHash<QString, QString> m_remedies;
};

QString serviceAccountLine(const Candidates &candidates, const HelmRequests &requests)
{
    QStringList names;
    for (const Candidate &candidate : candidates) {
        if (const Value &name = candidate.object["spec"]["serviceAccountName"];
            name.isSet() && !candidate.instanceType.isEmpty())
            names << name.display();
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return Tr::tr("Workloads use the namespace's default service account.");
    const bool isInChart = std::ranges::count(requests.applied, "ServiceAccount/" + names.front(), objectName) > 0;
    return (isInChart ? Tr::tr("The chart makes the workloads' service account %1.")
                      : Tr::tr("The workloads' service account %1 exists."))
        .arg(names.join(", "));
}

} // namespace

Result<Admission> Admission::foresee(const KubeClient &kube, const ReleaseChange &change, const HelmRequests &requests,
                                     const Analysis &analysis, ClusterObjects &objects, bool sendsDryRun,
                                     const Task &task)
{
    const Target &target = change.before.target;
    const Value values = merged(change.after.chartDefaults, change.after.values);
    const Candidates candidates = candidatesOf(change, requests, analysis, objects);
    Objections objections(candidates);
    const NamespaceAdmission::Shared shared{candidates, values, target.kubernetesNamespace, objects, objections};
    int accepted = 0;
    for (const QString &space : workloadNamespaces(target, values)) {
        if (!NamespaceAdmission(shared, space).run() || !sendsDryRun)
            continue;
        task.step(Tr::tr("Sending the previewed pods and ingresses as a dry run…"));
        const Result<int> count = dryRunCandidates(kube, candidates, space, objects, objections, task);
        if (!count)
            return failure(count.error());
        accepted += *count;
    }

    Admission admission{objections.verdicts(), objections.firstStop()};
    const auto passUnless = [&](const QStringList &checks, const QString &text) {
        if (std::ranges::none_of(checks, [&](const QString &check) { return objections.has(check); }))
            admission.verdicts.push_back({checks.front(), Verdict::Status::Ok, text});
    };
    passUnless({"service-account"}, serviceAccountLine(candidates, requests));
    passUnless({"pod-security"}, Tr::tr("No Pod Security label stands against the pods."));
    passUnless({"quota", "limit-range"}, Tr::tr("No quota or limit range stands against the pods."));
    passUnless({"references", "claim", "secret", "config-map", "priority-class", "runtime-class", "storage-class"},
               Tr::tr("No claim, Secret, ConfigMap or class that the pods name is missing."));
    if (accepted > 0)
        admission.verdicts.push_back(
            {"dry-run", Verdict::Status::Ok, Tr::tr("The cluster accepts %n previewed object(s).", nullptr, accepted)});
    return admission;
}

} // namespace pw
