#include "operations/setup/ClusterFacts.h"

#include "base/Tr.h"
#include "operations/helm/ClusterImport.h"

#include <QRegularExpression>

namespace pw {
namespace {

Provider providerOfNode(const Value &node)
{
    const QString marks =
        node["spec"]["providerID"].string() + u' ' + node["metadata"]["labels"].map().keys().join(u' ');
    const auto has = [&](const char *scheme, const char *label) {
        return marks.startsWith(scheme) || marks.contains(label);
    };
    return has("azure:", "kubernetes.azure.com/") ? Provider::Azure
           : has("aws:", "eks.amazonaws.com/")    ? Provider::Aws
           : has("gce:", "cloud.google.com/gke-") ? Provider::Gcp
                                                  : Provider::Generic;
}

void learnFromNodes(ClusterFacts &facts, const NodesFile &nodes)
{
    facts.pools = nodes.pools;
    for (const Value &node : nodes.nodes) {
        const Value &labels = node["metadata"]["labels"];
        if (facts.provider == Provider::Generic)
            facts.provider = providerOfNode(node);
        if (facts.region.isEmpty())
            facts.region = labels["topology.kubernetes.io/region"].display();
        if (const QString zone = labels[zoneLabel].display(); !zone.isEmpty() && !facts.zones.contains(zone))
            facts.zones << zone;
        facts.gpus += node["status"]["allocatable"][gpuResource].display().toInt();
        facts.hasKarpenter = facts.hasKarpenter || labels["karpenter.sh/nodepool"].isSet();
    }
    facts.zones.sort();
}

} // namespace

Result<ClusterFacts> ClusterFacts::examine(const KubeClient &kube, const Task &task)
{
    ClusterFacts facts{kube.context()};
    const auto listAll = [&](const char *apiVersion, const char *kind) {
        return emptyOn(u"forbidden", kube.list(apiPath(apiVersion, kind), task));
    };
    return emptyOn(u"forbidden", readNodes(kube, task, NodePods::Sample))
        .and_then([&](const NodesFile &nodes) {
            learnFromNodes(facts, nodes);
            return listAll("karpenter.sh/v1", "NodePool");
        })
        .and_then([&](const List &pools) {
            facts.hasKarpenter = facts.hasKarpenter || !pools.empty();
            return listAll("networking.k8s.io/v1", "IngressClass");
        })
        .and_then([&](const List &classes) {
            for (const Value &each : classes) {
                facts.ingressClasses << each["metadata"]["name"].string();
                facts.hasLoadBalancerController =
                    facts.hasLoadBalancerController || each["spec"]["controller"] == "ingress.k8s.aws/alb";
            }
            return listAll("gateway.networking.k8s.io/v1", "Gateway");
        })
        .and_then([&](const List &gateways) {
            facts.gateways = gateways;
            return emptyOn(u"forbidden", Release::ofOperators(kube, operatorName, task));
        })
        .map([&](const std::vector<Release> &releases) {
            for (const Release &release : releases)
                facts.operators << release.kubernetesNamespace + u'/' + release.name;
            return facts;
        });
}

void ClusterFacts::fillIn(Setup &setup) const
{
    static const QRegularExpression unfit("[^A-Za-z0-9_-]+");
    const bool isAnotherCluster = std::exchange(setup.examined, context.name) != context.name;
    setup.hasKarpenter = hasKarpenter;
    if (!isAnotherCluster)
        return;
    setup.chooseProvider(resourceSpelling(provider));
    setup.resource.region = region;
    AccessSpec named;
    named.takeContext(context);
    // The context's name may say more than the cluster's: the account, or the project.
    setup.cluster = context.name.contains(named.cluster) && !named.owner.isEmpty() ? context.name : named.cluster;
    setup.profile = named.profile;
    setup.resource.name = QString(named.cluster).replace(unfit, "-");
    setup.resource.zones = zones.join(", ");
    setup.forgetAccess();
    if (!gateways.empty()) {
        setup.chooseTraffic(Setup::Traffic::Gateway);
        setup.gatewayName = gateways.front()["metadata"]["name"].string();
        setup.gatewayNamespace = gateways.front()["metadata"]["namespace"].string();
    } else if (hasLoadBalancerController) {
        setup.chooseTraffic(Setup::Traffic::LoadBalancer);
    }
}

QString ClusterFacts::summary() const
{
    QStringList lines{Tr::tr("Found %n node pool(s).", nullptr, static_cast<int>(pools.size())),
                      Tr::tr("Nodes offer %n GPU(s).", nullptr, gpus)};
    if (!zones.isEmpty())
        lines << Tr::tr("The zones are %1.").arg(zones.join(", "));
    if (hasKarpenter)
        lines << Tr::tr("Karpenter makes nodes.");
    if (!ingressClasses.isEmpty())
        lines << Tr::tr("Ingress classes: %1.").arg(ingressClasses.join(", "));
    if (!gateways.empty())
        lines << Tr::tr("There is a gateway, %1.").arg(gateways.front()["metadata"]["name"].string());
    if (ingressClasses.isEmpty() && gateways.empty())
        lines << Tr::tr("There is no ingress controller or gateway yet.");
    if (!operators.isEmpty())
        lines << Tr::tr("The operator is installed already, as %1: to change it, import from the cluster instead.")
                     .arg(operators.join(", "));
    return lines.join(u' ') + u' ' + Tr::tr("Add any pool that has no node now.");
}

} // namespace pw
