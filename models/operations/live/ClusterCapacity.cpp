#include "operations/live/ClusterCapacity.h"

#include "base/Tr.h"
#include "remote/kube/KubeClient.h"

namespace pw {
namespace {

/// Says whether the user may see them.
template<class Kept>
Result<bool> appendListed(std::vector<std::shared_ptr<const Kept>> &kept, const KubeClient &kube, const ApiPath &path,
                          const Task &task)
{
    const KubeClient::ListSink sink{[&kept, before = kept.size()] { kept.resize(before); },
                                    [&kept](const Value &item) { kept.push_back(Kept::from(item)); }};
    return emptyOn(u"forbidden", kube.listInto(path, sink, task).map([](const QString &) { return true; }));
}

void addToNode(NodeLoad &load, const WatchedPod &pod, bool isOperators)
{
    load.requested += pod.requested;
    ++load.pods;
    load.isIdle = load.isIdle && pod.belongsToNode;
    if (isOperators)
        load.shares.push_back({pod.rayCluster, pod.requested});
    else
        load.shares.front().requested += pod.requested;
}

std::vector<PoolUsage> poolsAmong(const std::vector<NodeLoad> &nodes)
{
    QMap<QString, PoolUsage> pools;
    for (const NodeLoad &load : nodes) {
        PoolUsage &pool = pools[load.node->node.pool];
        pool.pool = load.node->node.pool;
        ++pool.nodes;
        pool.idleNodes += load.isIdle ? 1 : 0;
        pool.allocatable += load.allocatable;
        pool.requested += load.requested;
        for (const NodeLoad::Share &share : load.shares) {
            if (!share.rayCluster.isEmpty())
                pool.ray += share.requested;
        }
    }
    return {pools.begin(), pools.end()};
}

} // namespace

Result<ClusterContents> ClusterContents::read(const KubeClient &kube, const QStringList &namespaces, const Task &task)
{
    task.step(Tr::tr("Reading the nodes…"));
    ClusterContents contents{.namespaces = namespaces};
    const Result<bool> nodes = appendListed(contents.nodes, kube, apiPath("v1", "Node"), task);
    if (!nodes)
        return failure(nodes.error());
    const Result<bool> pods = appendListed(contents.pods, kube, apiPath("v1", "Pod") + unendedPodsQuery, task);
    if (!pods)
        return failure(pods.error());
    contents.seesNodes = *nodes;
    contents.seesAllPods = *pods;
    for (const QString &space : *pods ? QStringList() : namespaces) {
        const Result<bool> some =
            appendListed(contents.pods, kube, apiPath("v1", "Pod", space) + unendedPodsQuery, task);
        if (!some)
            return failure(some.error());
        if (!*some)
            contents.hiddenNamespaces << space;
    }
    return contents;
}

QStringList ClusterContents::hidden() const
{
    QStringList sentences;
    if (!seesNodes)
        sentences << Tr::tr("You may not list the nodes, so pools and their room are hidden.");
    else if (!seesAllPods)
        sentences << Tr::tr("You may not list the pods of all namespaces, so nodes are fuller than they seem.");
    if (!hiddenNamespaces.isEmpty())
        sentences << Tr::tr("You may not list the pods in %1, so they are left out.").arg(hiddenNamespaces.join(", "));
    return sentences;
}

ClusterCapacity ClusterCapacity::of(const ClusterContents &contents)
{
    ClusterCapacity capacity;
    QHash<QString, size_t> places;
    for (const WatchedNodePtr &node : contents.nodes) {
        places.insert(node->node.name, capacity.nodes.size());
        capacity.nodes.push_back(
            {.node = node,
             .allocatable = Usage::of(node->node.allocatable),
             .shares = {NodeLoad::Share()},
             .isIdle = contents.seesAllPods && node->isReady && node->node.pool != u"control-plane"});
    }
    QMap<std::pair<QString, QString>, RayCluster> clusters;
    for (const WatchedPodPtr &pod : contents.pods) {
        const bool isOperators = contents.isOperators(*pod);
        if (const auto place = places.constFind(pod->node); place != places.constEnd())
            addToNode(capacity.nodes[*place], *pod, isOperators);
        if (!isOperators)
            continue;
        RayCluster &cluster = clusters[{pod->rayCluster, pod->kubernetesNamespace}];
        cluster.name = pod->rayCluster;
        cluster.kubernetesNamespace = pod->kubernetesNamespace;
        ++cluster.pods;
        cluster.waitingPods += pod->isPending ? 1 : 0;
        if (!pod->node.isEmpty())
            cluster.requested += pod->requested;
    }
    capacity.pools = poolsAmong(capacity.nodes);
    capacity.rayClusters = {clusters.begin(), clusters.end()};
    return capacity;
}

Map ClusterCapacity::reply() const
{
    List poolReplies;
    for (const PoolUsage &pool : pools)
        poolReplies.emplace_back(Map{{"pool", pool.pool},
                                     {"nodes", pool.nodes},
                                     {"idleNodes", pool.idleNodes},
                                     {"allocatable", pool.allocatable.toValue()},
                                     {"requested", pool.requested.toValue()}});
    List clusterReplies;
    for (const RayCluster &cluster : rayClusters)
        clusterReplies.emplace_back(Map{{"name", cluster.name},
                                        {"namespace", cluster.kubernetesNamespace},
                                        {"pods", cluster.pods},
                                        {"waitingPods", cluster.waitingPods},
                                        {"requested", cluster.requested.toValue()}});
    return {{"pools", poolReplies}, {"rayClusters", clusterReplies}};
}

} // namespace pw
