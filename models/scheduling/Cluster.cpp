#include "scheduling/Cluster.h"

#include "scheduling/Placer.h"

#include <algorithm>

namespace pw {

int Cluster::addNode(Node node, const Amounts &room, int model)
{
    NodeState state{.model = model};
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
    return size() - 1;
}

void Cluster::dropLastNode()
{
    m_nodes.pop_back();
    for (auto &[key, domains] : m_domains)
        domains.ofNode.resize(std::min(domains.ofNode.size(), m_nodes.size()));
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

const Cluster::Domains &Cluster::domainsOf(const QString &topologyKey)
{
    Domains &domains = m_domains[topologyKey];
    for (size_t index = domains.ofNode.size(); index < m_nodes.size(); ++index) {
        const Node &member = m_nodes[index].node;
        const Value label = topologyKey == nodeNameKey ? Value(member.name) : member.labels[topologyKey];
        const QString name = label.display();
        if (domains.numbers.contains(name))
            domains.isShared = true;
        else if (!label.isAbsent())
            domains.numbers.insert(name, static_cast<int>(domains.numbers.size()));
        domains.ofNode.push_back(label.isAbsent() ? -1 : domains.numbers[name]);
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
        if (const auto model = static_cast<size_t>(m_nodes[index].model);
            model < index && !pod->selectsByName && !candidate.isCordoned && !m_nodes[model].node.isCordoned) {
            group.preference.push_back(group.preference[model]);
            group.softTaints.push_back(group.softTaints[model]);
            continue;
        }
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
    return Placer(*this, pod).bestNode();
}

int Cluster::firstNode(const PodNeedsPtr &pod, int from)
{
    const Group &group = surveyed(pod);
    const Neighbourhood neighbours(*this, *pod);
    for (auto index = static_cast<size_t>(from); index < m_nodes.size(); ++index) {
        const NodeState &state = m_nodes[index];
        if (group.preference[index] >= 0 && !state.isRemoved && !neighbours.blocks(index) && hasRoom(group, state))
            return static_cast<int>(index);
    }
    return -1;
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
