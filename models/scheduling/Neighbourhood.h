#pragma once

#include "scheduling/Cluster.h"

namespace pw {

/// What the pods that are bound mean for one more pod: host ports, affinity, anti-affinity and spread.
class Cluster::Neighbourhood {
public:
    Neighbourhood(Cluster &cluster, const PodNeeds &pod);

    [[nodiscard]] bool blocks(size_t node) const { return !m_blocked.empty() && m_blocked[node] != 0; }
    [[nodiscard]] Obstacles obstaclesOn(size_t node) const;

    /// Higher is better. Empty where the pod has no such preference.
    std::vector<double> attraction;
    std::vector<double> evenness;

private:
    using Counts = std::vector<int>;

    /// Adds up the pods of the groups that `counts` accepts, by the domain of their node.
    Counts countByDomain(const QString &topologyKey, const std::function<bool(const PodNeeds &)> &counts,
                         const std::vector<bool> &eligible = {});
    void block(const Obstacle &obstacle, const std::function<bool(size_t)> &applies);
    void blockOccupied(const PodNeeds::Term &term, const std::function<bool(const PodNeeds &)> &counts,
                       const QString &text);
    void attract(const PodNeeds::Term &term, int weight, const std::function<bool(const PodNeeds &)> &counts);
    void checkPorts();
    void checkAffinity();
    void checkSpread(const PodNeeds::Term &term);

    Cluster &m_cluster;
    const PodNeeds &m_pod;
    size_t m_size;
    std::vector<char> m_blocked;
    std::vector<std::pair<Obstacle, std::vector<bool>>> m_obstacles;
};

} // namespace pw
