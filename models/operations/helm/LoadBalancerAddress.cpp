#include "operations/helm/LoadBalancerAddress.h"

#include "base/LineDiff.h"
#include "base/Names.h"
#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "operations/helm/Namespaces.h"
#include "yaml/YamlWriter.h"

namespace pw {

namespace {

QString hostnameOfIngress(const Value &ingress)
{
    return ingress["status"]["loadBalancer"]["ingress"].item(0)["hostname"].string();
}

Result<QString> probedHostname(const LoadBalancerProbe &probe, const KubeClient &kube, bool isTemporary,
                               std::chrono::seconds limit, const Task &task)
{
    if (const Result<void> made = ensureNamespace(kube, probe.kubernetesNamespace, task); !made)
        return failure(made.error());
    const ApiPath path = apiPath(probe.ingress());
    QString hostname;
    task.step(Tr::tr("Waiting for the load balancer's hostname…"));
    const Result<bool> found = kube.apply(probe.ingress(), task).and_then([&](const Value &) {
        return task.poll(limit, [&] {
            return kube.get(path, task).map([&](const Value &live) {
                hostname = hostnameOfIngress(live);
                return !hostname.isEmpty();
            });
        });
    });
    if (found.value_or(false) && !isTemporary)
        return hostname;
    // Also after a failed request: its reply may have been lost.
    task.step(Tr::tr("Deleting the temporary ingress…"));
    const Result<void> removed = kube.remove(path, task.unstoppable());
    const QString leftover =
        removed ? QString()
                : Tr::tr("If the ingress podwright-address-probe is still in the namespace %1, delete it.")
                      .arg(probe.kubernetesNamespace);
    if (!found)
        return failure(found.error().code, found.error().message, (found.error().hint + u' ' + leftover).trimmed());
    if (!*found)
        return failure(
            "timeout",
            Tr::tr("The ingress got no hostname within %n second(s).", nullptr, static_cast<int>(limit.count())),
            (Tr::tr("Check that the AWS Load Balancer Controller runs and serves the class %1.").arg(probe.ingressClass)
             + u' ' + leftover)
                .trimmed());
    if (!removed)
        task.log(leftover);
    return hostname;
}

class FindLoadBalancer : public Operation {
public:
    FindLoadBalancer(KubeClient kube, QString group, QString scheme, bool isTemporary)
        : m_kube(std::move(kube)), m_group(std::move(group)), m_scheme(std::move(scheme)), m_isTemporary(isTemporary)
    {}

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        LoadBalancerProbe probe =
            LoadBalancerProbe::of(Analysis(environment.values), environment.target.kubernetesNamespace);
        probe.group = m_group.isEmpty() ? probe.group : m_group;
        probe.scheme = m_scheme.isEmpty() ? probe.scheme : m_scheme;
        if (const QString problem = names::albGroupProblem(probe.group); !problem.isEmpty())
            return failure("usage", Tr::tr("“%1” is not the name of an ingress group.").arg(probe.group), problem);
        Proposal proposal{.writeBack = Tr::tr("The load balancer's hostname goes into %1."), .payload = probe};
        const Value kept = m_kube.find(apiPath(probe.ingress()), task).value_or(Value());
        const Value &notes = kept["metadata"]["annotations"];
        if (!hostnameOfIngress(kept).isEmpty() && notes[annotations::albPrefix + "group.name"] == probe.group
            && notes[annotations::albPrefix + "scheme"] == probe.scheme) {
            proposal.title = Tr::tr("The load balancer's hostname is %1.").arg(hostnameOfIngress(kept));
            proposal.changesNothing = true;
            proposal.reply = {{"hostname", hostnameOfIngress(kept)}};
            return proposal;
        }
        proposal.title = (m_isTemporary ? Tr::tr("A temporary ingress is created in the namespace %1 of “%2”. Its "
                                                 "group must be the one that your ingress patch sets.")
                                        : Tr::tr("An ingress without traffic is created in the namespace %1 of “%2”. "
                                                 "It stays, so that the load balancer keeps its hostname."))
                             .arg(probe.kubernetesNamespace, m_kube.context().name);
        if (m_isTemporary)
            proposal.warnings << Tr::tr("If the group has no other ingress, its load balancer goes with this one, and "
                                        "the next has another hostname. --keep prevents that.");
        proposal.confirmation = {Tr::tr("Create the ingress")};
        proposal.sections = {{"manifests", Tr::tr("Manifests"), unifiedDiff({}, toYaml(probe.ingress()))}};
        return proposal;
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options, const Task &task) const override
    {
        return (proposal.changesNothing
                    ? proposal.reply["hostname"].string()
                    : probedHostname(std::any_cast<const LoadBalancerProbe &>(proposal.payload), m_kube, m_isTemporary,
                                     options.timeout.value_or(std::chrono::minutes(5)), task))
            .map([](const QString &hostname) {
                return Outcome{.text = Tr::tr("The load balancer's hostname is %1.").arg(hostname),
                               .reply = {{"hostname", hostname}},
                               .values = {{Path{"networking", "ingress", "address"}, hostname}}};
            });
    }

    KubeClient m_kube;
    QString m_group;
    QString m_scheme;
    bool m_isTemporary;
};

} // namespace

LoadBalancerProbe LoadBalancerProbe::of(const Analysis &analysis, const QString &kubernetesNamespace)
{
    LoadBalancerProbe probe{kubernetesNamespace};
    const Value patched = analysis.preview({.object = Scenario::Object::Ingress}).value_or(Preview()).object;
    const Value &notes = patched["metadata"]["annotations"];
    if (const Value &group = notes[annotations::albPrefix + "group.name"]; group.isSet()) {
        probe.group = group.display();
        const Value &scheme = notes[annotations::albPrefix + "scheme"];
        probe.scheme = scheme.isSet() ? scheme.display() : probe.scheme;
    }
    if (const Value &name = analysis.values().get("networking.ingress.classNameOverride"); name.isSet())
        probe.ingressClass = name.display();
    return probe;
}

Value LoadBalancerProbe::ingress() const
{
    const QString &prefix = annotations::albPrefix;
    const Map notes{
        {prefix + "group.name", group},
        {prefix + "scheme", scheme},
        {prefix + "target-type", "ip"},
        {prefix + "actions.none", R"({"type":"fixed-response","fixedResponseConfig":{"statusCode":"404"}})"}};
    const Value backend = Map{{"service", Map{{"name", "none"}, {"port", Map{{"name", "use-annotation"}}}}}};
    // A host of its own, so that it takes no traffic from the rest of the group.
    const Value rule =
        Map{{"host", "podwright-probe.invalid"},
            {"http", Map{{"paths", List{Map{{"path", "/"}, {"pathType", "Prefix"}, {"backend", backend}}}}}}};
    return Map{{"apiVersion", "networking.k8s.io/v1"},
               {"kind", "Ingress"},
               {"metadata",
                Map{{"name", "podwright-address-probe"}, {"namespace", kubernetesNamespace}, {"annotations", notes}}},
               {"spec", Map{{"ingressClassName", ingressClass}, {"rules", List{rule}}}}};
}

OperationPtr ops::findLoadBalancer(const KubeClient &kube, const QString &group, const QString &scheme,
                                   bool isTemporary)
{
    return std::make_shared<FindLoadBalancer>(kube, group, scheme, isTemporary);
}

} // namespace pw
