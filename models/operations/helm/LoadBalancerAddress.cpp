#include "operations/helm/LoadBalancerAddress.h"

#include "base/Names.h"
#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "chart/values/KeyCatalogue.h"
#include "operations/helm/Namespaces.h"

namespace pw {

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

Result<QString> LoadBalancerProbe::findHostname(const KubeClient &kube, std::chrono::seconds limit,
                                                const Task &task) const
{
    if (const QString problem = names::albGroupProblem(group); !problem.isEmpty())
        return failure("usage", Tr::tr("“%1” is not the name of an ingress group.").arg(group), problem);
    if (const Result<void> made = ensureNamespace(kube, kubernetesNamespace, task); !made)
        return failure(made.error());
    const ApiPath path = apiPath(ingress());
    QString hostname;
    task.step(Tr::tr("Waiting for the load balancer's hostname…"));
    const Result<bool> found = kube.apply(ingress(), task).and_then([&](const Value &) {
        return task.poll(limit, [&] {
            return kube.get(path, task).map([&](const Value &live) {
                hostname = live["status"]["loadBalancer"]["ingress"].item(0)["hostname"].string();
                return !hostname.isEmpty();
            });
        });
    });
    // Also after a failed request: its reply may have been lost.
    task.step(Tr::tr("Deleting the temporary ingress…"));
    const Result<void> removed = kube.remove(path, task.unstoppable());
    const QString leftover =
        removed ? QString()
                : Tr::tr("If the ingress podwright-address-probe is still in the namespace %1, delete it.")
                      .arg(kubernetesNamespace);
    if (!found)
        return failure(found.error().code, found.error().message, (found.error().hint + u' ' + leftover).trimmed());
    if (!*found)
        return failure(
            "timeout",
            Tr::tr("The ingress got no hostname within %n second(s).", nullptr, static_cast<int>(limit.count())),
            (Tr::tr("Check that the AWS Load Balancer Controller runs and serves the class %1.").arg(ingressClass)
             + u' ' + leftover)
                .trimmed());
    if (!removed)
        task.log(leftover);
    return hostname;
}

void storeIngressAddress(LayerEdit &edit, const QString &hostname)
{
    edit.assign(pathInLayout({"networking", "ingress", "address"}, edit.layout()), hostname);
}

} // namespace pw
