#pragma once

#include "scheduling/Cluster.h"

namespace pw {

/// What the pods that are bound mean for one more pod: host ports, affinity, anti-affinity and spread.
class Cluster::Neighbourhood {
public:
    Neighbourhood(Cluster &cluster, const PodNeeds &pod);

    [[nodiscard]] bool blocks(size_t node) const;
    [[nodiscard]] Obstacles obstaclesOn(size_t node) const;
    /// Higher is better.
    [[nodiscard]] double attractionOf(size_t node) const;
    [[nodiscard]] double evennessOf(size_t node) const;
    /// Appends numbers that are equal for nodes that it treats alike. They change only for a node that gets a replica.
    void describe(size_t node, std::vector<int> &traits) const;
    /// Takes note of one more replica of the pod.
    void add(size_t node);

private:
    using Counted = std::function<bool(const PodNeeds &)>;

    /// How many pods of some kind each domain has, such as each zone.
    struct Tally {
        const Domains *domains = nullptr;
        std::vector<int> counts;
        /// The nodes whose pods count; empty for all.
        std::vector<bool> eligible;
        bool countsReplicas = false;

        /// -1 for a node that is in no domain.
        [[nodiscard]] int near(size_t node) const;
        /// Gives the domain that has got them, or -1.
        int add(size_t node, int pods);
    };

    /// A node passes if its tally is within these bounds.
    struct Bound {
        size_t tally = 0;
        Obstacle obstacle;
        int least = -1;
        int most = 0;
    };

    struct Spread {
        size_t bound = 0;
        /// The domains that have an eligible node.
        std::vector<int> domains;
        bool lacksDomains = false;
        int skew = 0;
        int fewest = 0;
        qsizetype domainsWithFewest = 0;
    };

    size_t tally(const QString &topologyKey, const Counted &counts, std::vector<bool> eligible = {});
    void blockOccupied(const PodNeeds::Term &term, const Counted &counts, const QString &text);
    void checkPorts();
    void checkAffinity();
    [[nodiscard]] std::vector<bool> eligibleFor(const PodNeeds::Term &spread) const;
    void checkSpread(const PodNeeds::Term &term);
    void findFewest(Spread &spread);
    [[nodiscard]] bool breaks(const Bound &bound, size_t node) const;

    Cluster &m_cluster;
    const PodNeeds &m_pod;
    std::vector<Tally> m_tallies;
    std::vector<Bound> m_bounds;
    std::vector<size_t> m_affinityBounds;
    std::vector<Spread> m_spreads;
    /// Tallies, with their weights.
    std::vector<std::pair<size_t, int>> m_attractions;
    std::vector<size_t> m_softSpreads;
};

} // namespace pw
