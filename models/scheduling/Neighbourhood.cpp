#include "scheduling/Neighbourhood.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {

Cluster::Neighbourhood::Neighbourhood(Cluster &cluster, const PodNeeds &pod)
    : m_cluster(cluster), m_pod(pod), m_size(cluster.m_nodes.size())
{
    checkPorts();
    checkAffinity();
    for (const PodNeeds::Term &term : pod.antiAffinity) {
        blockOccupied(
            term, [&](const PodNeeds &other) { return term.matches(other); },
            Tr::tr("The pod's anti-affinity keeps it from a pod with the same %1."));
    }
    for (const PodNeeds::Term &term : pod.preferences)
        attract(term, term.weight, [&](const PodNeeds &other) { return term.matches(other); });
    for (const PodNeeds::Term &term : pod.spread)
        checkSpread(term);
    // Anti-affinity and preferences bind both ways.
    for (const Group *group : cluster.m_demandingGroups) {
        const auto isThatGroup = [&](const PodNeeds &other) { return &other == group->pod.get(); };
        for (const PodNeeds::Term &term : group->pod->antiAffinity) {
            if (term.matches(pod) && group->pod.get() != &pod)
                blockOccupied(term, isThatGroup,
                              Tr::tr("A pod with the same %1 has an anti-affinity against this one."));
        }
        for (const PodNeeds::Term &term : group->pod->preferences) {
            if (term.matches(pod))
                attract(term, term.weight, isThatGroup);
        }
    }
}

Cluster::Neighbourhood::Counts
Cluster::Neighbourhood::countByDomain(const QString &topologyKey, const std::function<bool(const PodNeeds &)> &counts,
                                      const std::vector<bool> &eligible)
{
    const std::vector<int> &domains = m_cluster.domainsOf(topologyKey);
    Counts sums(m_size);
    for (const auto &[needs, group] : m_cluster.m_groups) {
        if (group.countOnNode.empty() || !counts(*needs))
            continue;
        for (const auto &[index, count] : group.countOnNode) {
            const auto node = static_cast<size_t>(index);
            if (domains[node] >= 0 && (eligible.empty() || eligible[node]))
                sums[static_cast<size_t>(domains[node])] += count;
        }
    }
    // From domains back to nodes; -1 for a node that is in none.
    Counts byNode(m_size);
    std::ranges::transform(domains, byNode.begin(),
                           [&](int domain) { return domain < 0 ? -1 : sums[static_cast<size_t>(domain)]; });
    return byNode;
}

void Cluster::Neighbourhood::block(const Obstacle &obstacle, const std::function<bool(size_t)> &applies)
{
    m_blocked.resize(m_size);
    std::vector<bool> &nodes = m_obstacles.emplace_back(obstacle, m_size).second;
    for (size_t node = 0; node < m_size; ++node) {
        if (applies(node)) {
            nodes[node] = true;
            m_blocked[node] = 1;
        }
    }
}

void Cluster::Neighbourhood::blockOccupied(const PodNeeds::Term &term,
                                           const std::function<bool(const PodNeeds &)> &counts, const QString &text)
{
    const Counts near = countByDomain(term.topologyKey, counts);
    block({Obstacle::Kind::Neighbours, term.topologyKey, text.arg(term.topologyKey)},
          [&](size_t node) { return near[node] > 0; });
}

void Cluster::Neighbourhood::attract(const PodNeeds::Term &term, int weight,
                                     const std::function<bool(const PodNeeds &)> &counts)
{
    const Counts near = countByDomain(term.topologyKey, counts);
    attraction.resize(m_size);
    for (size_t node = 0; node < m_size; ++node)
        attraction[node] += weight * std::max(near[node], 0);
}

void Cluster::Neighbourhood::checkPorts()
{
    for (const PodNeeds::HostPort &port : m_pod.hostPorts) {
        std::vector<bool> taken(m_size);
        for (const auto &[needs, group] : m_cluster.m_groups) {
            if (std::ranges::none_of(needs->hostPorts,
                                     [&](const PodNeeds::HostPort &other) { return port.clashesWith(other); }))
                continue;
            for (const auto &[node, count] : group.countOnNode)
                taken[static_cast<size_t>(node)] = true;
        }
        block({Obstacle::Kind::Port, {}, Tr::tr("The host port %1/%2 is taken.").arg(port.number).arg(port.protocol)},
              [&](size_t node) { return taken[node]; });
    }
}

void Cluster::Neighbourhood::checkAffinity()
{
    // Only a pod that meets all of the terms counts for any.
    const auto meetsAll = [this](const PodNeeds &other) {
        return std::ranges::all_of(m_pod.affinity, [&](const PodNeeds::Term &term) { return term.matches(other); });
    };
    std::vector<Counts> near;
    for (const PodNeeds::Term &term : m_pod.affinity)
        near.push_back(countByDomain(term.topologyKey, meetsAll));
    const auto hasNone = [](const Counts &counts) {
        return std::ranges::none_of(counts, [](int count) { return count > 0; });
    };
    // The first of a group that keeps together may go anywhere.
    const int least = std::ranges::all_of(near, hasNone) && meetsAll(m_pod) ? 0 : 1;
    for (size_t index = 0; index < near.size(); ++index) {
        const QString &key = m_pod.affinity[index].topologyKey;
        block({Obstacle::Kind::Neighbours, key,
               Tr::tr("The pod's affinity needs a matching pod with the same %1, and there is none.").arg(key)},
              [&](size_t node) { return near[index][node] < least; });
    }
}

void Cluster::Neighbourhood::checkSpread(const PodNeeds::Term &term)
{
    const bool honoursAffinity = term.spec["nodeAffinityPolicy"] != "Ignore";
    const bool honoursTaints = term.spec["nodeTaintsPolicy"] == "Honor";
    std::vector<bool> eligible(m_size, true);
    for (const PodNeeds::Term &other : m_pod.spread) {
        const std::vector<int> &domains = m_cluster.domainsOf(other.topologyKey);
        for (size_t node = 0; node < m_size && other.weight == term.weight; ++node)
            eligible[node] = eligible[node] && domains[node] >= 0;
    }
    const std::vector<int> &accepted = m_cluster.m_groups.at(&m_pod).preference;
    for (size_t node = 0; node < m_size; ++node) {
        const NodeState &state = m_cluster.m_nodes[node];
        eligible[node] = eligible[node] && !state.isRemoved
                         && (accepted[node] >= 0
                             || ((!honoursAffinity || m_pod.selects(state.node))
                                 && (!honoursTaints || m_pod.toleratesTaintsOf(state.node))));
    }
    const bool isEmptySelector = term.pods && term.pods->terms.empty();
    const Counts near = countByDomain(
        term.topologyKey,
        [&](const PodNeeds &other) { return !isEmptySelector && !other.isTerminating && term.matches(other); },
        eligible);
    if (term.weight > 0) {
        evenness.resize(m_size);
        for (size_t node = 0; node < m_size; ++node)
            evenness[node] -= near[node] < 0 ? static_cast<double>(m_size) : near[node];
        return;
    }
    const std::vector<int> &domains = m_cluster.domainsOf(term.topologyKey);
    std::vector<bool> isCounted(m_size);
    int fewest = std::numeric_limits<int>::max();
    for (size_t node = 0; node < m_size; ++node) {
        if (eligible[node]) {
            isCounted[static_cast<size_t>(domains[node])] = true;
            fewest = std::min(fewest, near[node]);
        }
    }
    if (static_cast<double>(std::count(isCounted.begin(), isCounted.end(), true))
        < std::max(term.spec["minDomains"].number(), 1.0))
        fewest = 0;
    const double most = fewest + term.spec["maxSkew"].number() - (term.matches(m_pod) ? 1 : 0);
    block({Obstacle::Kind::Neighbours, term.topologyKey,
           Tr::tr("The pod's topology spread over %1 does not allow it here.").arg(term.topologyKey)},
          [&](size_t node) { return near[node] < 0 || near[node] > most; });
}

Obstacles Cluster::Neighbourhood::obstaclesOn(size_t node) const
{
    Obstacles found;
    for (const auto &[obstacle, nodes] : m_obstacles) {
        if (nodes[node])
            found.push_back(obstacle);
    }
    return found;
}

} // namespace pw
