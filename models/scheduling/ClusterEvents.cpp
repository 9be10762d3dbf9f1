#include "scheduling/ClusterEvents.h"

#include "base/Tr.h"
#include "scheduling/OtherSize.h"

#include <algorithm>

namespace pw {
namespace {

using NodeState = SimulatedCluster::NodeState;

tl::unexpected<Error> unknownTarget(const QString &message, QStringList names)
{
    constexpr int mostNamed = 12;
    names.sort();
    names.removeDuplicates();
    return failure("usage", message, Tr::tr("Use one of: %1.").arg(names.mid(0, mostNamed).join(", ")));
}

class EventPlayer {
public:
    explicit EventPlayer(SimulatedCluster &cluster) : m_cluster(cluster) {}

    Result<void> failNode(const QString &name)
    {
        if (m_cluster.nodeNamed(name) < 0)
            return unknownTarget(Tr::tr("There is no node “%1”.").arg(name), m_cluster.nodeNames());
        fail(m_cluster.nodeNamed(name));
        return {};
    }

    Result<void> failZone(const QString &zone)
    {
        QStringList zones;
        for (const NodePool &pool : m_cluster.pools)
            zones << pool.zones;
        if (!zones.contains(zone))
            return unknownTarget(Tr::tr("There is no zone “%1”.").arg(zone), zones);
        m_cluster.failedZones << zone;
        for (int node = 0; node < m_cluster.nodes.size(); ++node) {
            if (m_cluster.nodes.node(node).zone() == zone)
                fail(node);
        }
        return {};
    }

    Result<void> reclaim(const QString &name)
    {
        return poolNamed(name).and_then([&](NodePool *pool) -> Result<void> {
            if (!pool->mayBeSpot())
                return failure("usage", Tr::tr("%1 is not a spot pool.").arg(name));
            for (const int node : m_cluster.liveNodesOf(*pool)) {
                if (pool->isSpot || m_cluster.nodes.node(node).isSpot())
                    m_cluster.retire(node, NodeState::Reclaimed);
            }
            m_cluster.poolsWithoutSpot << name;
            pool->autoscales = pool->autoscales && pool->provisioner != nullptr;
            m_cluster.outcome.notes
                << Tr::tr("The cloud takes back the spot nodes of %1, whatever disruption budgets say, "
                          "and is taken to have no others.")
                       .arg(name);
            return {};
        });
    }

    Result<void> add(const QString &size, int count)
    {
        return newPoolOfSize(m_cluster.pools, size, count).map([&](const NodePool &pool) { start(pool); });
    }

    /// As an admin would: the new pool is up before the old one is drained.
    Result<void> replace(const QString &name, const QString &size)
    {
        return fixedPoolNamed(name)
            .and_then([&](const NodePool *old) {
                return successorOfSize(m_cluster.pools, *old, size, m_cluster.sizeOf(*old));
            })
            .and_then([&](const NodePool &successor) {
                start(successor);
                return remove(name);
            });
    }

    Result<void> scale(const QString &name, int count)
    {
        return fixedPoolNamed(name).map([&](const NodePool *pool) {
            const bool ignoresBudgets = pool->platform->usesScalingGroups();
            if (ignoresBudgets && count < m_cluster.sizeOf(*pool))
                m_cluster.outcome.notes << Tr::tr(
                    "Lowering the size of an EKS node group does not honour disruption budgets.");
            growTo(*pool, count);
            shrinkTo(*pool, count, ignoresBudgets);
        });
    }

    Result<void> remove(const QString &name)
    {
        return poolNamed(name).map([&](NodePool *pool) {
            pool->autoscales = false;
            shrinkTo(*pool, 0, false);
        });
    }

private:
    Result<NodePool *> poolNamed(const QString &name)
    {
        const auto pool = std::ranges::find(m_cluster.pools, name, &NodePool::name);
        if (pool != m_cluster.pools.end())
            return &*pool;
        QStringList names;
        std::ranges::transform(m_cluster.pools, std::back_inserter(names), &NodePool::name);
        return unknownTarget(Tr::tr("There is no pool “%1”.").arg(name), names);
    }

    Result<NodePool *> fixedPoolNamed(const QString &name)
    {
        Result<NodePool *> pool = poolNamed(name);
        if (pool && (*pool)->provisioner)
            return failure("usage",
                           Tr::tr("The provisioner %1 chooses the size and number of its nodes itself.").arg(name));
        return pool;
    }

    void fail(int node)
    {
        m_cluster.retire(node, NodeState::Failed);
        m_cluster.outcome.notes << Tr::tr("Pods leave a failed node after about 350 seconds. Disruption budgets give "
                                          "no protection, and nothing moves back.");
    }

    void start(const NodePool &pool) { growTo(m_cluster.pools.emplace_back(pool), pool.count); }

    void growTo(const NodePool &pool, int count)
    {
        while (m_cluster.sizeOf(pool) < count && !m_cluster.zonesByNeed(pool).isEmpty())
            m_cluster.addNode(pool, m_cluster.zonesByNeed(pool).first(), NodeState::Running);
    }

    void shrinkTo(const NodePool &pool, int count, bool ignoresBudgets)
    {
        const std::vector<int> nodes = m_cluster.liveNodesOf(pool);
        const std::vector<int> leaving(nodes.begin() + std::min<qsizetype>(count, std::ssize(nodes)), nodes.end());
        for (const int node : leaving)
            m_cluster.nodes.cordon(node);
        for (const int node : leaving) {
            if (ignoresBudgets || drain(node))
                m_cluster.retire(node, NodeState::Removed);
        }
    }

    /// Evicts one pod at a time, as a drain does, so that a budget sees each replacement.
    bool drain(int node)
    {
        bool isDrained = true;
        for (SimulatedCluster::Pod &pod : m_cluster.pods) {
            if (pod.node != node || pod.spec.owner == WorkloadPod::Owner::DaemonSet)
                continue;
            if (const DisruptionBudget *budget = m_cluster.budgetHolding(pod)) {
                m_cluster.outcome.warnings << Tr::tr("The drain of %1 is blocked: the disruption budget %2 does not "
                                                     "let the pod %3 go. The node stays, cordoned.")
                                                  .arg(m_cluster.nodes.node(node).name, budget->name, pod.spec.name);
                m_cluster.setState(node, NodeState::Blocked);
                isDrained = false;
                continue;
            }
            m_cluster.evict(pod);
            if (!pod.isGone)
                m_cluster.tryToPlace(pod);
        }
        return isDrained;
    }

    SimulatedCluster &m_cluster;
};

} // namespace

Result<void> applyEvents(SimulatedCluster &cluster, const Events &events)
{
    EventPlayer player(cluster);
    Result<void> played;
    const auto play = [&](const auto &targets, const auto &apply) {
        for (const auto &target : targets) {
            if (played)
                played = apply(target);
        }
    };
    play(events.failedNodes, [&](const QString &node) { return player.failNode(node); });
    play(events.failedZones, [&](const QString &zone) { return player.failZone(zone); });
    play(events.reclaimedPools, [&](const QString &pool) { return player.reclaim(pool); });
    play(events.addedPools, [&](const auto &added) { return player.add(added.first, added.second); });
    play(events.replacedPools, [&](const auto &replaced) { return player.replace(replaced.first, replaced.second); });
    play(events.scaledPools, [&](const auto &scaled) { return player.scale(scaled.first, scaled.second); });
    play(events.deletedPools, [&](const QString &pool) { return player.remove(pool); });
    if (const QString warning = lastPoolWarning(cluster.pools, events.deletedPools); !warning.isEmpty())
        cluster.outcome.warnings.prepend(warning);
    return played;
}

} // namespace pw
