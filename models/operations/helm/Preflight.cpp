#include "operations/helm/Preflight.h"

#include "base/Tr.h"
#include "operations/helm/Admission.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// What the release needs of the cluster as a whole.
class PreflightRun {
public:
    using enum Verdict::Status;

    PreflightRun(const KubeClient &kube, const Installation &installation, const Analysis &analysis,
                 const List &manifests, const Task &task)
        : m_kube(kube), m_installation(installation), m_namespace(installation.target.kubernetesNamespace),
          m_analysis(analysis), m_manifests(manifests), m_task(task)
    {}

    Result<Verdicts> run()
    {
        using Question = Result<Verdict> (PreflightRun::*)() const;
        const std::vector<std::tuple<const char *, Question, QString>> questions{
            {"server-version", &PreflightRun::serverVersion, Tr::tr("you may not read the version of Kubernetes.")},
            {"namespace", &PreflightRun::namespaceIsThere, Tr::tr("you may not read whether the namespace exists.")},
            {"traffic", &PreflightRun::traffic, Tr::tr("you may not read the ingress class or the gateway.")},
            {"gpu-plugin", &PreflightRun::gpuPlugin,
             Tr::tr("you may not list nodes and DaemonSets to find a GPU device plugin.")},
            {"owner", &PreflightRun::owner, {}}};
        Verdicts verdicts;
        for (const auto &[check, question, whyNot] : questions) {
            Result<Verdict> verdict = (this->*question)();
            if (!verdict && verdict.error().code != u"forbidden")
                return failure(verdict.error());
            verdicts.push_back(verdict ? *verdict : answer(Unknown, Tr::tr("Not checked: %1").arg(whyNot)));
            verdicts.back().check = check;
        }
        return verdicts;
    }

private:
    static Verdict answer(Verdict::Status status, const QString &text) { return {{}, status, text}; }

    [[nodiscard]] bool usesGateway() const { return m_analysis.values().get("networking.gateway.enabled").isSet(); }

    [[nodiscard]] bool isInChart(const char *kind, const QString &name) const
    {
        return std::ranges::any_of(m_manifests,
                                   [&](const Value &manifest) { return objectName(manifest) == kind + (u'/' + name); });
    }

    [[nodiscard]] Result<Verdict> serverVersion() const
    {
        return m_kube.get("/version", m_task).map([this](const Value &reply) {
            const QString &version = reply["gitVersion"].string();
            if (usesGateway() && QVersionNumber::fromString(version.mid(1)) < QVersionNumber(1, 33))
                return answer(
                    Warning, Tr::tr("Kubernetes is %1, but the supported releases of Envoy Gateway need 1.33 or later.")
                                 .arg(version));
            return answer(Ok, Tr::tr("Kubernetes %1 answers.").arg(version));
        });
    }

    [[nodiscard]] Result<Verdict> namespaceIsThere() const
    {
        return m_kube.find(apiPath("v1", "Namespace", {}, m_namespace), m_task).map([this](const Value &found) {
            if (found["status"]["phase"] == "Terminating")
                return answer(Failed,
                              Tr::tr("The namespace %1 is being deleted. Wait until it is gone.").arg(m_namespace));
            return answer(
                Ok, (found.isSet() ? Tr::tr("The namespace %1 exists.") : Tr::tr("The namespace %1 will be created."))
                        .arg(m_namespace));
        });
    }

    [[nodiscard]] Result<Verdict> gateway() const
    {
        const Value route = m_analysis.preview({.object = Scenario::Object::Route}).value_or(Preview()).object;
        const Value &parent = route["spec"]["parentRefs"].item(0);
        const QString space = parent["namespace"].isSet() ? parent["namespace"].display() : m_namespace;
        const QString name = parent["name"].display();
        return m_kube.find(apiPath("gateway.networking.k8s.io/v1", "Gateway", space, name), m_task)
            .map([&](const Value &found) {
                return found.isSet() ? answer(Ok, Tr::tr("The gateway %1/%2 exists.").arg(space, name))
                                     : answer(Warning, Tr::tr("There is no gateway %1/%2, so workloads cannot be "
                                                              "reached. Install it, or name another.")
                                                           .arg(space, name));
            });
    }

    [[nodiscard]] Result<Verdict> traffic() const
    {
        if (usesGateway())
            return gateway();
        const Value ingress = m_analysis.preview({.object = Scenario::Object::Ingress}).value_or(Preview()).object;
        const QString name = ingress["spec"]["ingressClassName"].display();
        if (isInChart("IngressClass", name))
            return answer(Ok, Tr::tr("The chart makes the ingress class %1.").arg(name));
        return m_kube.list(apiPath("networking.k8s.io/v1", "IngressClass"), m_task).map([&](const List &classes) {
            const bool exists = std::ranges::count(classes, "IngressClass/" + name, objectName) > 0;
            return exists
                       ? answer(Ok, Tr::tr("The ingress class %1 exists.").arg(name))
                       : answer(Warning, Tr::tr("There is no ingress class %1, so workloads cannot be reached. Install "
                                                "its controller, or set networking.ingress.classNameOverride.")
                                             .arg(name));
        });
    }

    [[nodiscard]] Result<Verdict> gpuPlugin() const
    {
        const auto wantsGpu = [](const InstanceType &type) {
            return type.shape().value_or(Shape()).devices.contains(gpuResource);
        };
        if (std::ranges::none_of(m_analysis.instanceTypes(), wantsGpu))
            return answer(Ok, Tr::tr("No instance type needs a GPU."));
        const Result<List> nodes = m_kube.list(apiPath("v1", "Node"), m_task, [](const Value &node) {
            return node["status"]["allocatable"][gpuResource].display().toInt() > 0 ? node["metadata"]["name"]
                                                                                    : Value();
        });
        if (!nodes)
            return failure(nodes.error());
        if (!nodes->empty())
            return answer(Ok, Tr::tr("Nodes offer GPUs, so the device plugin runs."));
        // GPU pools are often scaled to zero.
        return m_kube.list(apiPath("apps/v1", "DaemonSet"), m_task).map([](const List &daemonSets) {
            static const QRegularExpression plugin("(nvidia|gpu).*(device-)?plugin");
            const auto found =
                std::ranges::find_if(daemonSets, [](const Value &each) { return objectName(each).contains(plugin); });
            return found != daemonSets.end()
                       ? answer(Ok, Tr::tr("The GPU device plugin is installed as %1.").arg(objectName(*found)))
                       : answer(Warning, Tr::tr("No node offers GPUs and no device plugin was found, so GPU pods would "
                                                "stay Pending. Install NVIDIA's device plugin."));
        });
    }

    [[nodiscard]] Result<Verdict> owner() const
    {
        if (!m_installation.owner.isEmpty())
            return answer(Warning,
                          Tr::tr("The release is managed by: %1. It will undo this change.").arg(m_installation.owner));
        return answer(Ok, m_installation.exists() ? Tr::tr("Helm alone manages the release.")
                                                  : Tr::tr("The release is new."));
    }

    const KubeClient &m_kube;
    const Installation &m_installation;
    const QString &m_namespace;
    const Analysis &m_analysis;
    const List &m_manifests;
    const Task &m_task;
};

/// As they will stand while the change is made and afterwards.
void announceObjects(ClusterObjects &objects, const HelmRequests &requests)
{
    for (const Value &manifest : requests.deleted)
        objects.announce(apiPath(manifest), {});
    for (const List *manifests : {&requests.hooks, &requests.applied}) {
        for (const Value &manifest : *manifests)
            objects.announce(apiPath(manifest), manifest);
    }
}

} // namespace

Result<void> addPreflight(Proposal &proposal, const KubeClient &kube, const ReleaseChange &change,
                          const ReleaseOptions &options, const Task &task)
{
    task.step(Tr::tr("Checking the cluster…"));
    const HelmRequests requests = HelmRequests::of(change);
    ClusterObjects objects(kube, task);
    announceObjects(objects, requests);
    const Result<Verdict> rights = requests.reviewRights(kube, change, objects, task);
    if (!rights)
        return failure(rights.error());
    proposal.preflight.push_back(*rights);
    if (change.action == ReleaseChange::Action::Uninstall)
        return objects.checkAnswered();

    const AnalysisPtr analysis = analysisOf(change.after, OperatorConfig::among(change.after.manifests));
    const Result<Verdicts> general = PreflightRun(kube, change.before, *analysis, change.after.manifests, task).run();
    const Result<Admission> admission = general.and_then([&](const Verdicts &) {
        return Admission::foresee(kube, change, requests, *analysis, objects, options.sendsDryRun, task);
    });
    if (!admission)
        return failure(admission.error());
    const Redactor redactor = change.redactor();
    for (const Verdicts *verdicts : {&*general, &admission->verdicts}) {
        for (const Verdict &verdict : *verdicts)
            proposal.preflight.push_back({verdict.check, verdict.status, redactor.masked(verdict.text)});
    }
    if (options.isStrict && !proposal.refusal && !admission->firstStop.isEmpty())
        proposal.refusal = {"preflight", Tr::tr("--strict stops here. %1").arg(redactor.masked(admission->firstStop))};
    return objects.checkAnswered();
}

} // namespace pw
