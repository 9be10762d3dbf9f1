#include "operations/helm/Preflight.h"

#include "base/Tr.h"
#include "base/Tree.h"

#include <QRegularExpression>

namespace pw {
namespace {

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
        const std::array<std::pair<const char *, Question>, 7> questions{
            {{"server-version", &PreflightRun::serverVersion},
             {"rights", &PreflightRun::rights},
             {"namespace", &PreflightRun::namespaceIsThere},
             {"service-account", &PreflightRun::serviceAccount},
             {"traffic", &PreflightRun::traffic},
             {"gpu-plugin", &PreflightRun::gpuPlugin},
             {"owner", &PreflightRun::owner}}};
        Verdicts verdicts;
        for (const auto &[check, question] : questions) {
            Result<Verdict> verdict = (this->*question)();
            if (!verdict && verdict.error().code != u"forbidden")
                return failure(verdict.error());
            verdicts.push_back(verdict ? *verdict : answer(Unknown, verdict.error().message));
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
            if (usesGateway() && QVersionNumber::fromString(version.mid(1)) < QVersionNumber(1, 30))
                return answer(Warning, Tr::tr("Kubernetes is %1, but Envoy Gateway needs 1.30 or later.").arg(version));
            return answer(Ok, Tr::tr("Kubernetes %1 answers.").arg(version));
        });
    }

    /// What Helm will ask for, as the attributes of access reviews.
    [[nodiscard]] List neededRights() const
    {
        List rights;
        const auto need = [&](const Value &manifest, const char *verb) {
            // A kind that the cluster does not serve yet could have any name.
            const ApiResource resource = m_kube.resourceOf(apiPath(manifest), m_task).value_or(ApiResource{"*"});
            const Value right =
                Map{{"verb", verb},
                    {"group", manifest["apiVersion"].string().section(u'/', -2, -2)},
                    {"resource", resource.plural},
                    {"namespace",
                     !resource.isNamespaced ? Value() : inNamespace(manifest, m_namespace)["metadata"]["namespace"]}};
            if (std::ranges::count(rights, right) == 0)
                rights.push_back(right);
        };
        for (const char *verb : {"create", "update"})
            need(Map{{"apiVersion", "v1"}, {"kind", "Secret"}}, verb);
        const List &released = m_installation.deployed().manifests;
        for (const Value &manifest : m_manifests) {
            const auto old = std::ranges::find(released, objectName(manifest), objectName);
            need(manifest, old == released.end() ? "create" : *old == manifest ? "get" : "patch");
        }
        return rights;
    }

    [[nodiscard]] Result<Verdict> rights() const
    {
        QStringList missing;
        for (const Value &right : neededRights()) {
            const Result<Value> review = m_kube.create(Map{{"apiVersion", "authorization.k8s.io/v1"},
                                                           {"kind", "SelfSubjectAccessReview"},
                                                           {"spec", Map{{"resourceAttributes", right}}}},
                                                       m_task);
            if (!review)
                return failure(review.error());
            if (!(*review)["status"]["allowed"].toBool())
                missing << right["verb"].string() + u' ' + right["resource"].string();
        }
        return missing.isEmpty()
                   ? answer(Ok, Tr::tr("You may change everything that the release holds."))
                   : answer(Failed, Tr::tr("These rights are missing: %1. Ask the cluster's administrator for them.")
                                        .arg(missing.join(", ")));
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

    [[nodiscard]] Result<Verdict> serviceAccount() const
    {
        const QString name = m_analysis.values().get("workloads.serviceAccount.name").display();
        if (name.isEmpty())
            return answer(Ok, Tr::tr("Workloads use the namespace's default service account."));
        if (isInChart("ServiceAccount", name))
            return answer(Ok, Tr::tr("The chart makes the workloads' service account %1.").arg(name));
        return m_kube.find(apiPath("v1", "ServiceAccount", m_namespace, name), m_task).map([&](const Value &found) {
            return found.isSet()
                       ? answer(Ok, Tr::tr("The workloads' service account %1 exists.").arg(name))
                       : answer(Warning, Tr::tr("There is no service account %1, so no workload pod can be created. "
                                                "Create it, or change workloads.serviceAccount.name.")
                                             .arg(name));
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
        const Result<List> nodes = m_kube.list(apiPath("v1", "Node"), m_task);
        if (!nodes)
            return failure(nodes.error());
        if (std::ranges::any_of(*nodes, [](const Value &node) {
                return node["status"]["allocatable"][gpuResource].display().toInt() > 0;
            }))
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

} // namespace

Result<Verdicts> preflight(const KubeClient &kube, const Installation &installation, const Analysis &analysis,
                           const List &manifests, const Task &task)
{
    task.step(Tr::tr("Checking the cluster…"));
    return PreflightRun(kube, installation, analysis, manifests, task).run();
}

Result<Verdicts> dryRunPreviews(const KubeClient &kube, const QString &kubernetesNamespace, const Analysis &analysis,
                                const Task &task)
{
    task.step(Tr::tr("Sending the previewed pods and ingresses as a dry run…"));
    const bool usesGateway = analysis.values().get("networking.gateway.enabled").isSet();
    Verdicts verdicts;
    int accepted = 0;
    for (const Scenario &scenario : analysis.everyScenario()) {
        const Result<Value> sent = analysis.sentObject(scenario);
        const bool isMade = scenario.object != (usesGateway ? Scenario::Object::Ingress : Scenario::Object::Route);
        if (!isMade || !sent)
            continue;
        // Under the model's own name it could clash with a real object.
        const Value object =
            withValue(withValue(*sent, {"metadata", "name"}, {}), {"metadata", "generateName"}, "podwright-dry-run-");
        const Result<KubeClient::Admitted> reply = kube.dryRun(inNamespace(object, kubernetesNamespace), task);
        if (reply) {
            ++accepted;
        } else if (reply.error().code == u"not-found") {
            verdicts.push_back(
                {"dry-run", Verdict::Status::Unknown,
                 Tr::tr("The dry run needs the namespace and the kinds to exist. %1").arg(reply.error().message)});
            break;
        } else if (reply.error().code == u"forbidden" || reply.error().code == u"invalid") {
            verdicts.push_back({"dry-run", Verdict::Status::Warning,
                                analysis.redactor().masked(
                                    Tr::tr("Dry run of %1: %2").arg(scenario.description(), reply.error().message))});
        } else {
            return failure(reply.error());
        }
    }
    if (accepted > 0)
        verdicts.push_back(
            {"dry-run", Verdict::Status::Ok, Tr::tr("The cluster accepts %n previewed object(s).", nullptr, accepted)});
    return verdicts;
}

} // namespace pw
