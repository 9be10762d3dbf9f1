#include "scheduling/Cluster.h"

#include "scheduling/Neighbourhood.h"

#include <algorithm>
#include <cmath>

namespace pw {
namespace {

/// Adds a score that is scaled to run from 0 to 100 over the candidates, times its plugin's weight.
template<class Raw>
void addScaled(std::vector<double> &scores, const std::vector<size_t> &candidates, const std::vector<Raw> &raw,
               double weight)
{
    if (raw.empty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(candidates, {}, [&](size_t node) { return raw[node]; });
    const double range = raw[highest] - raw[lowest];
    for (size_t index = 0; range > 0 && index < candidates.size(); ++index)
        scores[index] += weight * 100 * (raw[candidates[index]] - raw[lowest]) / range;
}

} // namespace

int Cluster::addNode(Node node, const Amounts &room)
{
    NodeState state;
    for (const auto &[resource, amount] : room.asKeyValueRange()) {
        const size_t number = resourceNumber(resource);
        state.free.resize(std::max(state.free.size(), number + 1));
        state.free[number] = amount.milli();
    }
    for (size_t axis = 0; const char *resource : {"cpu", "memory"}) {
        state.scoredUse.at(axis) =
            static_cast<double>((node.allocatable.value(resource) - room.value(resource)).milli());
        state.inverseSize.at(axis++) = 1 / std::max(static_cast<double>(node.allocatable.value(resource).milli()), 1.0);
    }
    state.node = std::move(node);
    m_nodes.push_back(std::move(state));
    m_domains.clear();
    return size() - 1;
}

void Cluster::dropLastNode()
{
    m_nodes.pop_back();
    m_domains.clear();
    for (auto &[needs, group] : m_groups) {
        group.preference.resize(std::min(group.preference.size(), m_nodes.size()));
        group.softTaints.resize(group.preference.size());
    }
}

void Cluster::cordon(int index)
{
    m_nodes[static_cast<size_t>(index)].node.isCordoned = true;
    for (auto &[needs, group] : m_groups) {
        if (index < std::ssize(group.preference) && !needs->accepts(node(index)))
            group.preference[static_cast<size_t>(index)] = -1;
    }
}

size_t Cluster::resourceNumber(const QString &name)
{
    if (!m_resources.contains(name))
        m_resources << name;
    return static_cast<size_t>(m_resources.indexOf(name));
}

Cluster::Group &Cluster::groupOf(const PodNeedsPtr &pod)
{
    Group &group = m_groups[pod.get()];
    if (group.pod)
        return group;
    group.pod = pod;
    for (const auto &[resource, amount] : pod->requests.asKeyValueRange())
        group.demands.emplace_back(resourceNumber(resource), amount.milli());
    group.scoredUse = {static_cast<double>(pod->requests.value("cpu", Quantity::fromMilli(100)).milli()),
                       static_cast<double>(pod->requests.value("memory", Quantity::fromMebibytes(200)).milli())};
    if (!pod->antiAffinity.empty() || !pod->preferences.empty())
        m_demandingGroups.push_back(&group);
    return group;
}

void Cluster::account(const PodNeedsPtr &pod, int node, int change)
{
    Group &group = groupOf(pod);
    NodeState &state = m_nodes[static_cast<size_t>(node)];
    for (const auto &[number, amount] : group.demands) {
        state.free.resize(std::max(state.free.size(), number + 1));
        state.free[number] = (Quantity::fromMilli(state.free[number]) - Quantity::fromMilli(change * amount)).milli();
    }
    for (size_t axis = 0; axis < state.scoredUse.size(); ++axis)
        state.scoredUse.at(axis) += change * group.scoredUse.at(axis);
    state.pods += change;
    if ((group.countOnNode[node] += change) == 0)
        group.countOnNode.erase(node);
}

Amounts Cluster::freeOn(int index) const
{
    Amounts amounts;
    for (qsizetype number = 0; const qint64 milli : m_nodes[static_cast<size_t>(index)].free)
        amounts.insert(m_resources[number++], Quantity::fromMilli(std::max<qint64>(milli, 0)));
    return amounts;
}

const std::vector<int> &Cluster::domainsOf(const QString &topologyKey)
{
    std::vector<int> &domains = m_domains[topologyKey];
    QHash<QString, int> numbers;
    for (size_t index = domains.size(); index < m_nodes.size(); ++index) {
        const Value &label = m_nodes[index].node.labels[topologyKey];
        if (!label.isAbsent() && !numbers.contains(label.display()))
            numbers.insert(label.display(), static_cast<int>(numbers.size()));
        domains.push_back(label.isAbsent() ? -1 : numbers[label.display()]);
    }
    return domains;
}

bool Cluster::hasRoom(const Group &group, const NodeState &state)
{
    return std::ranges::all_of(group.demands, [&](const auto &demand) {
        return demand.first < state.free.size() && demand.second <= state.free[demand.first];
    });
}

Cluster::Group &Cluster::surveyed(const PodNeedsPtr &pod)
{
    Group &group = groupOf(pod);
    for (size_t index = group.preference.size(); index < m_nodes.size(); ++index) {
        const Node &candidate = m_nodes[index].node;
        int weight = 0;
        for (const PodNeeds::NodeTerm &term : pod->preferredNodeTerms)
            weight += term.matches(candidate) ? term.weight : 0;
        group.preference.push_back(pod->accepts(candidate) ? weight : -1);
        group.softTaints.push_back(static_cast<int>(std::ranges::count_if(
            candidate.taints, [&](const Taint &taint) { return !pod->tolerates(taint, candidate); })));
    }
    return group;
}

int Cluster::bestNode(const PodNeedsPtr &pod)
{
    const Group &group = surveyed(pod);
    const Neighbourhood neighbours(*this, *pod);
    std::vector<size_t> candidates;
    std::vector<double> scores;
    candidates.reserve(m_nodes.size());
    scores.reserve(m_nodes.size());
    bool hasSoftTaints = false;
    for (size_t index = 0; index < m_nodes.size(); ++index) {
        const NodeState &state = m_nodes[index];
        if (group.preference[index] < 0 || state.isRemoved || neighbours.blocks(index) || !hasRoom(group, state))
            continue;
        const double cpu = std::min((state.scoredUse[0] + group.scoredUse[0]) * state.inverseSize[0], 1.0);
        const double memory = std::min((state.scoredUse[1] + group.scoredUse[1]) * state.inverseSize[1], 1.0);
        // Least allocated and balanced allocation. The scheduler breaks ties by chance; here the emptier node wins.
        constexpr double tieBreak = 1e-6;
        scores.push_back(-50 * (cpu + memory + std::abs(cpu - memory)) - tieBreak * state.pods);
        candidates.push_back(index);
        hasSoftTaints = hasSoftTaints || group.softTaints[index] > 0;
    }
    if (candidates.empty())
        return -1;
    if (hasSoftTaints)
        addScaled(scores, candidates, group.softTaints, -3);
    if (!pod->preferredNodeTerms.empty())
        addScaled(scores, candidates, group.preference, 2);
    addScaled(scores, candidates, neighbours.attraction, 2);
    addScaled(scores, candidates, neighbours.evenness, 2);
    return static_cast<int>(candidates[static_cast<size_t>(std::ranges::max_element(scores) - scores.begin())]);
}

std::vector<Obstacles> Cluster::obstacles(const PodNeedsPtr &pod)
{
    const Neighbourhood neighbours(*this, *surveyed(pod).pod);
    std::vector<Obstacles> found;
    for (int index = 0; index < size(); ++index) {
        Obstacles &here = found.emplace_back(pod->obstaclesOn(node(index), freeOn(index)));
        std::ranges::copy(neighbours.obstaclesOn(static_cast<size_t>(index)), std::back_inserter(here));
    }
    return found;
}

} // namespace pw
