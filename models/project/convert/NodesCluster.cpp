#include "project/convert/NodesCluster.h"

#include "scheduling/Workload.h"

namespace pw {

Result<Cluster> clusterOf(const NodesFile &file)
{
    Cluster cluster;
    QHash<QString, int> indexes;
    const auto add = [&](const Node &node) { indexes.insert(node.name, cluster.addNode(node, node.allocatable)); };
    for (const Value &manifest : file.nodes)
        add(Node::fromManifest(manifest).value());
    for (const NodePool &pool : file.nodes.empty() ? file.pools : NodePools()) {
        for (int index = 0; index < pool.count; ++index)
            add(pool.node(index));
    }
    return Workload::fromManifests(file.pods).map([&](const Workload &running) {
        for (const WorkloadPod &pod : running.pods) {
            if (indexes.contains(pod.boundTo))
                cluster.bind(pod.needs, indexes[pod.boundTo]);
        }
        return std::move(cluster);
    });
}

} // namespace pw
