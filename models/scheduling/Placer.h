#pragma once

#include "scheduling/Neighbourhood.h"

namespace pw {

/// Finds kube-scheduler's choice for one replica of a pod after another, while nothing else in the cluster changes.
/// Nodes that differ only in how full they are form one queue, so a replica costs the logarithm of their number.
class Cluster::Placer {
public:
    Placer(Cluster &cluster, const PodNeedsPtr &pod);

    [[nodiscard]] const PodNeedsPtr &pod() const { return m_group.pod; }
    /// The node with the best score among those that pass every filter; -1 if there is none.
    [[nodiscard]] int bestNode();
    /// Binds a replica to that node, and gives it.
    int place();

private:
    struct Candidate {
        double score = 0;
        size_t node = 0;

        /// Of equals, the first node is the best.
        bool operator<(const Candidate &other) const
        {
            return score != other.score ? score < other.score : node > other.node;
        }
    };
    /// A heap.
    using Queue = std::vector<Candidate>;

    /// Null if the pod cannot go to the node, whatever its neighbours.
    Queue *append(size_t node);
    Queue &queueOf(size_t node);

    Cluster &m_cluster;
    const Group &m_group;
    Neighbourhood m_neighbours;
    std::map<std::vector<int>, Queue> m_queues;
    std::vector<int> m_traits;
    std::vector<Candidate> m_leaders;
};

} // namespace pw
