#include "scheduling/Neighbourhood.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {

int Cluster::Neighbourhood::Tally::near(size_t node) const
{
    const int domain = domains->ofNode[node];
    return domain < 0 ? -1 : counts[static_cast<size_t>(domain)];
}

int Cluster::Neighbourhood::Tally::add(size_t node, int pods)
{
    const int domain = eligible.empty() || eligible[node] ? domains->ofNode[node] : -1;
    if (domain >= 0)
        counts[static_cast<size_t>(domain)] += pods;
    return domain;
}

Cluster::Neighbourhood::Neighbourhood(Cluster &cluster, const PodNeeds &pod) : m_cluster(cluster), m_pod(pod)
{
    checkPorts();
    checkAffinity();
    for (const PodNeeds::Term &term : pod.antiAffinity) {
        blockOccupied(
            term, [&](const PodNeeds &other) { return term.matches(other); },
            Tr::tr("The pod's anti-affinity keeps it from a pod with the same %1."));
    }
    for (const PodNeeds::Term &term : pod.preferences)
        m_attractions.emplace_back(tally(term.topologyKey, [&](const PodNeeds &other) { return term.matches(other); }),
                                   term.weight);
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
                m_attractions.emplace_back(tally(term.topologyKey, isThatGroup), term.weight);
        }
    }
}

size_t Cluster::Neighbourhood::tally(const QString &topologyKey, const Counted &counts, std::vector<bool> eligible)
{
    const Domains &domains = m_cluster.domainsOf(topologyKey);
    Tally &made = m_tallies.emplace_back(Tally{.domains = &domains,
                                               .counts = std::vector<int>(static_cast<size_t>(domains.numbers.size())),
                                               .eligible = std::move(eligible),
                                               .countsReplicas = counts(m_pod)});
    for (const auto &[needs, group] : m_cluster.m_groups) {
        if (group.countOnNode.empty() || !counts(*needs))
            continue;
        for (const auto &[node, count] : group.countOnNode)
            made.add(static_cast<size_t>(node), count);
    }
    return m_tallies.size() - 1;
}

void Cluster::Neighbourhood::blockOccupied(const PodNeeds::Term &term, const Counted &counts, const QString &text)
{
    m_bounds.push_back({.tally = tally(term.topologyKey, counts),
                        .obstacle = {Obstacle::Kind::Neighbours, term.topologyKey, text.arg(term.topologyKey)}});
}

void Cluster::Neighbourhood::checkPorts()
{
    for (const PodNeeds::HostPort &port : m_pod.hostPorts) {
        const auto takesIt = [&](const PodNeeds &other) {
            return std::ranges::any_of(other.hostPorts,
                                       [&](const PodNeeds::HostPort &theirs) { return port.clashesWith(theirs); });
        };
        const QString text = Tr::tr("The host port %1/%2 is taken.").arg(port.number).arg(port.protocol);
        m_bounds.push_back({.tally = tally(nodeNameKey, takesIt), .obstacle = {Obstacle::Kind::Port, {}, text}});
    }
}

void Cluster::Neighbourhood::checkAffinity()
{
    // Only a pod that meets all of the terms counts for any.
    const auto meetsAll = [this](const PodNeeds &other) {
        return std::ranges::all_of(m_pod.affinity, [&](const PodNeeds::Term &term) { return term.matches(other); });
    };
    // The first of a group that keeps together may go anywhere.
    bool isFirst = meetsAll(m_pod);
    for (const PodNeeds::Term &term : m_pod.affinity) {
        const QString &key = term.topologyKey;
        const QString text = Tr::tr("The pod's affinity needs a matching pod with the same %1, and there is none.");
        m_affinityBounds.push_back(m_bounds.size());
        m_bounds.push_back({.tally = tally(key, meetsAll),
                            .obstacle = {Obstacle::Kind::Neighbours, key, text.arg(key)},
                            .most = std::numeric_limits<int>::max()});
        isFirst = isFirst && std::ranges::none_of(m_tallies.back().counts, [](int count) { return count > 0; });
    }
    for (const size_t bound : m_affinityBounds)
        m_bounds[bound].least = isFirst ? 0 : 1;
}

std::vector<bool> Cluster::Neighbourhood::eligibleFor(const PodNeeds::Term &spread) const
{
    const bool honoursAffinity = spread.spec["nodeAffinityPolicy"] != "Ignore";
    const bool honoursTaints = spread.spec["nodeTaintsPolicy"] == "Honor";
    const size_t size = m_cluster.m_nodes.size();
    std::vector<bool> eligible(size, true);
    for (const PodNeeds::Term &other : m_pod.spread) {
        const std::vector<int> &domains = m_cluster.domainsOf(other.topologyKey).ofNode;
        for (size_t node = 0; node < size && other.weight == spread.weight; ++node)
            eligible[node] = eligible[node] && domains[node] >= 0;
    }
    const std::vector<int> &accepted = m_cluster.m_groups.at(&m_pod).preference;
    for (size_t node = 0; node < size; ++node) {
        const NodeState &state = m_cluster.m_nodes[node];
        eligible[node] = eligible[node] && !state.isRemoved
                         && (accepted[node] >= 0
                             || ((!honoursAffinity || m_pod.selects(state.node))
                                 && (!honoursTaints || m_pod.toleratesTaintsOf(state.node))));
    }
    return eligible;
}

void Cluster::Neighbourhood::checkSpread(const PodNeeds::Term &term)
{
    const bool isEmptySelector = term.pods && term.pods->terms.empty();
    const size_t counted = tally(
        term.topologyKey,
        [&](const PodNeeds &other) { return !isEmptySelector && !other.isTerminating && term.matches(other); },
        eligibleFor(term));
    if (term.weight > 0) {
        m_softSpreads.push_back(counted);
        return;
    }
    constexpr double mostSkew = 1e6;
    Spread spread{.bound = m_bounds.size(),
                  .skew = static_cast<int>(std::clamp(term.spec["maxSkew"].number(), 0.0, mostSkew))
                          - (term.matches(m_pod) ? 1 : 0)};
    const Tally &pods = m_tallies[counted];
    std::vector<bool> isListed(pods.counts.size());
    for (size_t node = 0; node < pods.eligible.size(); ++node) {
        const int domain = pods.domains->ofNode[node];
        if (pods.eligible[node] && !isListed[static_cast<size_t>(domain)]) {
            isListed[static_cast<size_t>(domain)] = true;
            spread.domains.push_back(domain);
        }
    }
    spread.lacksDomains = static_cast<double>(spread.domains.size()) < std::max(term.spec["minDomains"].number(), 1.0);
    const QString text = Tr::tr("The pod's topology spread over %1 does not allow it here.").arg(term.topologyKey);
    m_bounds.push_back(
        {.tally = counted, .obstacle = {Obstacle::Kind::Neighbours, term.topologyKey, text}, .least = 0});
    findFewest(m_spreads.emplace_back(std::move(spread)));
}

void Cluster::Neighbourhood::findFewest(Spread &spread)
{
    Bound &bound = m_bounds[spread.bound];
    const auto countIn = [&](int domain) { return m_tallies[bound.tally].counts[static_cast<size_t>(domain)]; };
    if (!spread.lacksDomains) {
        spread.fewest = countIn(std::ranges::min(spread.domains, {}, countIn));
        spread.domainsWithFewest = std::ranges::count(spread.domains, spread.fewest, countIn);
    }
    bound.most = spread.fewest + spread.skew;
}

void Cluster::Neighbourhood::add(size_t node)
{
    for (Spread &spread : m_spreads) {
        const Tally &pods = m_tallies[m_bounds[spread.bound].tally];
        if (pods.countsReplicas && pods.eligible[node] && pods.near(node) == spread.fewest)
            --spread.domainsWithFewest;
    }
    for (Tally &pods : m_tallies)
        pods.add(node, pods.countsReplicas ? 1 : 0);
    for (Spread &spread : m_spreads) {
        if (spread.domainsWithFewest <= 0)
            findFewest(spread);
    }
    for (const size_t bound : m_affinityBounds)
        m_bounds[bound].least = 1;
}

bool Cluster::Neighbourhood::breaks(const Bound &bound, size_t node) const
{
    const int near = m_tallies[bound.tally].near(node);
    return near < bound.least || near > bound.most;
}

bool Cluster::Neighbourhood::blocks(size_t node) const
{
    return std::ranges::any_of(m_bounds, [&](const Bound &bound) { return breaks(bound, node); });
}

Obstacles Cluster::Neighbourhood::obstaclesOn(size_t node) const
{
    Obstacles found;
    for (const Bound &bound : m_bounds) {
        if (breaks(bound, node))
            found.push_back(bound.obstacle);
    }
    return found;
}

double Cluster::Neighbourhood::attractionOf(size_t node) const
{
    double sum = 0;
    for (const auto &[counted, weight] : m_attractions)
        sum += weight * std::max(m_tallies[counted].near(node), 0);
    return sum;
}

double Cluster::Neighbourhood::evennessOf(size_t node) const
{
    double sum = 0;
    for (const size_t counted : m_softSpreads) {
        const int near = m_tallies[counted].near(node);
        sum -= near < 0 ? m_cluster.size() : near;
    }
    return sum;
}

void Cluster::Neighbourhood::describe(size_t node, std::vector<int> &traits) const
{
    for (const Tally &pods : m_tallies)
        traits.push_back(pods.domains->isShared ? pods.domains->ofNode[node] : pods.near(node));
}

} // namespace pw
