#include "scheduling/SimulatedCluster.h"

#include "base/Tr.h"
#include "scheduling/Placer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pw {

using PodOwner = WorkloadPod::Owner;

SimulatedCluster::SimulatedCluster(NodePools startingPools, const Workload &workload)
    : pools(std::move(startingPools)), m_workload(workload)
{
    for (const WorkloadPod &pod : workload.pods) {
        if (pod.owner == PodOwner::DaemonSet && pod.boundTo.isEmpty())
            m_daemonSets.push_back(&pod);
        else
            pods.push_back({pod});
        if (pod.owner == PodOwner::DaemonSet)
            m_nodesWithListedDaemons << pod.boundTo;
        if (pod.owner == PodOwner::RayHead && m_head == nullptr)
            m_head = &pods[pods.size() - 2];
    }
    for (const NodePool &pool : pools) {
        for (int index = 0; index < pool.count; ++index)
            addNode(pool, {}, NodeState::Running);
    }
    for (Pod &pod : pods) {
        if (const int node = pod.node < 0 ? nodeNamed(pod.spec.boundTo) : -1; node >= 0)
            place(pod, node);
        else if (pod.node < 0 && !pod.spec.boundTo.isEmpty())
            outcome.notes << Tr::tr("The node %1 is in no pool, so the pods that name it are scheduled anew.")
                                 .arg(pod.spec.boundTo);
    }
}

std::vector<int> SimulatedCluster::liveNodesOf(const NodePool &pool) const
{
    std::vector<int> live;
    for (int index = 0; index < nodes.size(); ++index) {
        if (!nodes.isRemoved(index) && nodes.node(index).pool == pool.name)
            live.push_back(index);
    }
    return live;
}

const NodePool &SimulatedCluster::poolOf(int node) const
{
    return *std::ranges::find(pools, nodes.node(node).pool, &NodePool::name);
}

int SimulatedCluster::sizeOf(const NodePool &pool) const
{
    const QHash<QString, int> counts = m_tallies.value(pool.name).liveByZone;
    return std::accumulate(counts.begin(), counts.end(), 0);
}

QStringList SimulatedCluster::zonesByNeed(const NodePool &pool) const
{
    const QHash<QString, int> counts = m_tallies.value(pool.name).liveByZone;
    QStringList zones = pool.zones.isEmpty() ? QStringList{{}} : pool.zones;
    zones.removeIf([this](const QString &zone) { return failedZones.contains(zone); });
    std::ranges::stable_sort(zones, {}, [&](const QString &zone) { return counts.value(zone); });
    return zones;
}

int SimulatedCluster::addNode(const NodePool &pool, const QString &zone, NodeState state)
{
    PoolTally &tally = m_tallies[pool.name];
    // Imported nodes beyond the pool's count are gone, and a new node is not one of them.
    const int skipped = std::max(static_cast<int>(pool.knownNodes.size()) - pool.count, 0);
    const int number = tally.made < pool.count ? tally.made : tally.made + skipped;
    const Node node = pool.node(number, zone);
    if (number < pool.knownNodes.size())
        return enter(pool, node, state, -1);
    if (!tally.modelByZone.contains(node.zone()))
        tally.modelByZone.insert(node.zone(), nodes.size());
    return enter(pool, node, state, tally.modelByZone[node.zone()]);
}

int SimulatedCluster::addMadeNode(const NodePool &pool, Node node, const QString &zone)
{
    node.name = pool.name + u'-' + QString::number(m_tallies[pool.name].made);
    while (m_nodeIndexes.contains(node.name))
        node.name += "-new";
    node.labels = node.labels.map().with(hostnameLabel, node.name).with(zoneLabel, Value(zone).ifSet());
    return enter(pool, node, NodeState::Added, -1);
}

Amounts SimulatedCluster::daemonLoadOn(const Node &node) const
{
    Amounts load;
    for (const WorkloadPod *daemon : m_daemonSets) {
        if (daemon->needs->selects(node) && daemon->needs->toleratesTaintsOf(node))
            addAmounts(load, daemon->needs->requests);
    }
    return load;
}

int SimulatedCluster::enter(const NodePool &pool, const Node &node, NodeState state, int model)
{
    PoolTally &tally = m_tallies[pool.name];
    // Where the node's own DaemonSet pods are listed, they are counted instead of the pool's figure.
    const bool listsDaemons = !pool.knownNodes.empty() && m_nodesWithListedDaemons.contains(node.name);
    const int index = nodes.addNode(node, listsDaemons ? node.allocatable : pool.roomOn(node), model);
    ++tally.made;
    ++tally.liveByZone[node.zone()];
    m_records.push_back({.state = state, .podsBefore = pods.size()});
    m_nodeIndexes.insert(node.name, index);
    addDaemonPods(index);
    return index;
}

void SimulatedCluster::addDaemonPods(int node)
{
    const Node &host = nodes.node(node);
    for (const WorkloadPod *daemon : m_daemonSets) {
        if (!daemon->needs->selects(host) || !daemon->needs->toleratesTaintsOf(host))
            continue;
        Pod &pod = pods.emplace_back(Pod{*daemon});
        pod.spec.name += u'-' + host.name;
        const Obstacles obstacles = daemon->needs->obstaclesOn(host, nodes.freeOn(node));
        if (obstacles.empty() || obstacles.front().kind == Obstacle::Kind::Cordon)
            place(pod, node);
        else
            pod.wait = obstacles.front().text;
    }
}

void SimulatedCluster::withdrawNode()
{
    for (; pods.size() > m_records.back().podsBefore; pods.pop_back())
        unplace(pods.back());
    const Node &node = nodes.node(nodes.size() - 1);
    PoolTally &tally = m_tallies[node.pool];
    --tally.made;
    --tally.liveByZone[node.zone()];
    if (tally.modelByZone.value(node.zone(), -1) == nodes.size() - 1)
        tally.modelByZone.remove(node.zone());
    m_nodeIndexes.remove(node.name);
    m_records.pop_back();
    nodes.dropLastNode();
}

void SimulatedCluster::retire(int node, NodeState state)
{
    if (nodes.isRemoved(node))
        return;
    for (Pod &pod : pods) {
        if (pod.node != node)
            continue;
        evict(pod);
        if (state == NodeState::Failed && pod.spec.owner == PodOwner::StatefulSet)
            pod.wait = Tr::tr("A StatefulSet makes no new pod until the old one, or its failed Node, is deleted.");
    }
    nodes.setRemoved(node, true);
    --m_tallies[nodes.node(node).pool].liveByZone[nodes.node(node).zone()];
    setState(node, state);
}

bool SimulatedCluster::isUnscheduled(const Pod &pod) const
{
    return pod.node < 0 && !pod.isGone && pod.wait.isEmpty() && !lacksHead(pod);
}

bool SimulatedCluster::lacksHead(const Pod &pod) const
{
    return pod.spec.owner == PodOwner::RayHead && m_head->node < 0;
}

void SimulatedCluster::place(Pod &pod, int node)
{
    pod.node = node;
    nodes.bind(pod.spec.needs, node);
}

void SimulatedCluster::unplace(Pod &pod)
{
    if (pod.node >= 0)
        nodes.unbind(pod.spec.needs, std::exchange(pod.node, -1));
}

bool SimulatedCluster::tryToPlace(Pod &pod)
{
    const int node = nodes.bestNode(pod.spec.needs);
    if (node >= 0)
        place(pod, node);
    return node >= 0;
}

bool SimulatedCluster::schedule(const std::stop_token &stop)
{
    bool hasPlaced = false;
    // Pending pods are tried again as long as any finds a place, since one can open the way for another.
    for (bool progressed = true; std::exchange(progressed, false);) {
        QSet<const PodNeeds *> stuck;
        std::optional<Cluster::Placer> placer;
        for (Pod &pod : pods) {
            if (!isUnscheduled(pod) || stuck.contains(pod.spec.needs.get()) || stop.stop_requested())
                continue;
            if (!placer || placer->pod() != pod.spec.needs)
                placer.emplace(nodes, pod.spec.needs);
            pod.node = placer->place();
            if (pod.node >= 0)
                progressed = true;
            else
                stuck << pod.spec.needs.get();
        }
        hasPlaced = hasPlaced || progressed;
    }
    return hasPlaced;
}

void SimulatedCluster::evict(Pod &pod)
{
    unplace(pod);
    pod.wasEvicted = true;
    pod.isGone = pod.spec.owner == PodOwner::None || pod.spec.owner == PodOwner::DaemonSet;
    if (pod.spec.owner == PodOwner::None)
        outcome.lost << pod.spec.name;
    if (pod.isGone && pod.spec.needs->labels["ray-node-type"] == "head")
        outcome.warnings << Tr::tr("The head pod %1 is lost, which ends its Ray cluster.").arg(pod.spec.name);
    if (&pod == m_head)
        endWorkers();
}

void SimulatedCluster::endWorkers()
{
    for (Pod &pod : pods) {
        if (pod.spec.owner != PodOwner::RayHead)
            continue;
        unplace(pod);
        pod.isGone = true;
        outcome.lost << pod.spec.name;
    }
}

const DisruptionBudget *SimulatedCluster::budgetHolding(const Pod &pod) const
{
    const auto found = std::ranges::find_if(m_workload.budgets, [&](const DisruptionBudget &budget) {
        return budget.pods.matches(*pod.spec.needs) && isSpent(budget);
    });
    return found == m_workload.budgets.end() ? nullptr : &*found;
}

bool SimulatedCluster::hasBudget(const Pod &pod) const
{
    return std::ranges::any_of(m_workload.budgets,
                               [&](const DisruptionBudget &budget) { return budget.pods.matches(*pod.spec.needs); });
}

bool SimulatedCluster::isSpent(const DisruptionBudget &budget) const
{
    double wanted = 0;
    double running = 0;
    for (const Pod &pod : pods) {
        const bool counts = !pod.isGone && budget.pods.matches(*pod.spec.needs);
        wanted += counts ? 1 : 0;
        running += counts && pod.node >= 0 ? 1 : 0;
    }
    const auto amount = [&](const Value &value) {
        return value.isString() ? std::ceil(wanted * QString(value.string()).remove(u'%').toDouble() / 100)
                                : value.number();
    };
    return running
           <= (budget.maxUnavailable.isNil() ? amount(budget.minAvailable) : wanted - amount(budget.maxUnavailable));
}

} // namespace pw
