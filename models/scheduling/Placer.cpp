#include "scheduling/Placer.h"

#include <algorithm>
#include <cmath>

namespace pw {

Cluster::Placer::Placer(Cluster &cluster, const PodNeedsPtr &pod)
    : m_cluster(cluster), m_group(cluster.surveyed(pod)), m_neighbours(cluster, *pod)
{
    for (size_t node = 0; node < cluster.m_nodes.size(); ++node)
        append(node);
    for (auto &[traits, queue] : m_queues)
        std::make_heap(queue.begin(), queue.end());
}

Cluster::Placer::Queue &Cluster::Placer::queueOf(size_t node)
{
    m_traits = {m_group.preference[node], m_group.softTaints[node]};
    m_neighbours.describe(node, m_traits);
    return m_queues[m_traits];
}

Cluster::Placer::Queue *Cluster::Placer::append(size_t node)
{
    const NodeState &state = m_cluster.m_nodes[node];
    if (m_group.preference[node] < 0 || state.isRemoved || !hasRoom(m_group, state))
        return nullptr;
    const double cpu = std::min((state.scoredUse[0] + m_group.scoredUse[0]) * state.inverseSize[0], 1.0);
    const double memory = std::min((state.scoredUse[1] + m_group.scoredUse[1]) * state.inverseSize[1], 1.0);
    // Least allocated and balanced allocation. The scheduler breaks ties by chance; here the emptier node wins.
    constexpr double tieBreak = 1e-6;
    Queue &queue = queueOf(node);
    queue.push_back({-50 * (cpu + memory + std::abs(cpu - memory)) - tieBreak * state.pods, node});
    return &queue;
}

int Cluster::Placer::bestNode()
{
    m_leaders.clear();
    for (const auto &[traits, queue] : m_queues) {
        if (!queue.empty() && !m_neighbours.blocks(queue.front().node))
            m_leaders.push_back(queue.front());
    }
    if (m_leaders.empty())
        return -1;
    // A plugin's score is scaled to run from 0 to 100 over the candidates, and then weighted.
    const auto addScaled = [this](double weight, const auto &raw) {
        const auto [lowest, highest] =
            std::ranges::minmax(m_leaders, {}, [&](const Candidate &each) { return raw(each.node); });
        const double least = raw(lowest.node);
        const double range = raw(highest.node) - least;
        for (Candidate &each : m_leaders)
            each.score += range > 0 ? weight * 100 * (raw(each.node) - least) / range : 0;
    };
    addScaled(-3, [this](size_t node) { return m_group.softTaints[node]; });
    addScaled(2, [this](size_t node) { return m_group.preference[node]; });
    addScaled(2, [this](size_t node) { return m_neighbours.attractionOf(node); });
    addScaled(2, [this](size_t node) { return m_neighbours.evennessOf(node); });
    return static_cast<int>(std::max_element(m_leaders.begin(), m_leaders.end())->node);
}

int Cluster::Placer::place()
{
    const int best = bestNode();
    if (best < 0)
        return best;
    const auto node = static_cast<size_t>(best);
    Queue &before = queueOf(node);
    std::pop_heap(before.begin(), before.end());
    before.pop_back();
    m_cluster.bind(pod(), best);
    m_neighbours.add(node);
    if (Queue *after = append(node))
        std::push_heap(after->begin(), after->end());
    return best;
}

} // namespace pw
