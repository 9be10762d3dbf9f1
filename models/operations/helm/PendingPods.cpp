#include "operations/helm/PendingPods.h"

#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "operations/helm/ClusterImport.h"
#include "project/convert/NodesCluster.h"
#include "scheduling/Fit.h"

namespace pw {
namespace {

void explainStartingPod(PendingPod &pending, const Value &pod)
{
    pending.verdict =
        Tr::tr("It is on the node %1, and its containers have not started yet.").arg(pod["spec"]["nodeName"].string());
    for (const char *group : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value &container : pod["status"][group].list()) {
            if (const Value &state = container["state"]["waiting"]; state.isSet())
                pending.reasons << (container["name"].string() + ": " + state["reason"].string() + u' '
                                    + state["message"].string())
                                       .trimmed();
        }
    }
}

void explainUnscheduledPod(PendingPod &pending, const Value &pod, Cluster &cluster,
                           const std::vector<PoolFitter> &pools)
{
    const auto needs = std::make_shared<const PodNeeds>(pod);
    const std::vector<Obstacles> obstacles = cluster.obstacles(needs);
    QStringList suitable;
    for (const PoolFitter &pool : pools) {
        const FitAccount account = pool.explain(*needs);
        QStringList reasons = account.reasons;
        if (account.fit.fits()) {
            suitable << pool.pool().name;
            for (int index = 0; index < cluster.size() && reasons.isEmpty(); ++index) {
                if (std::ranges::count(pool.pool().knownNodes, cluster.node(index).name, &Node::name) > 0)
                    std::ranges::transform(obstacles[static_cast<size_t>(index)], std::back_inserter(reasons),
                                           &Obstacle::text);
            }
        }
        if (!reasons.isEmpty())
            pending.reasons << pool.pool().name + ": " + reasons.join(u' ');
    }
    pending.reasons << needs->unmodelled;
    if (const auto free = std::ranges::find_if(obstacles, &Obstacles::empty); free != obstacles.end())
        pending.verdict = Tr::tr("It fits the node %1 now, so it should be scheduled shortly.")
                              .arg(cluster.node(static_cast<int>(free - obstacles.begin())).name);
    else if (!suitable.isEmpty())
        pending.verdict =
            Tr::tr("No node has room now, but it fits a new node of %1. Scale that pool, or wait for the autoscaler.")
                .arg(suitable.join(", "));
    else
        pending.verdict = Tr::tr("It fits no known pool, even on an empty node.");
    for (const Value &condition : pod["status"]["conditions"].list()) {
        if (condition["type"] == "PodScheduled" && condition["message"].isSet())
            pending.reasons << Tr::tr("The scheduler says: %1").arg(condition["message"].string());
    }
}

} // namespace

Result<std::vector<PendingPod>> explainPendingPods(const KubeClient &kube, const Target &target, const Value &values,
                                                   const NodePools &pools, const Task &task)
{
    Result<List> pods = workloadPods(kube, target, values, task);
    if (!pods)
        return failure(pods.error());
    std::erase_if(*pods, [](const Value &pod) { return pod["status"]["phase"] != "Pending"; });
    std::vector<PendingPod> explained;
    if (pods->empty())
        return explained;
    const Result<NodesFile> nodes = readNodes(kube, task);
    Result<Cluster> cluster = nodes.and_then(clusterOf);
    if (!cluster)
        return failure(cluster.error());
    const std::vector<PoolFitter> fitters = workerPools(withImportedPools(pools, nodes->pools));
    for (const Value &pod : *pods) {
        const Value &metadata = pod["metadata"];
        PendingPod &pending =
            explained.emplace_back(PendingPod{metadata["namespace"].string() + u'/' + metadata["name"].string(),
                                              metadata["annotations"][annotations::instanceType].string(),
                                              {},
                                              {}});
        pod["spec"]["nodeName"].isSet() ? explainStartingPod(pending, pod)
                                        : explainUnscheduledPod(pending, pod, *cluster, fitters);
    }
    return explained;
}

} // namespace pw
