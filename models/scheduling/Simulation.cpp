#include "scheduling/Simulation.h"

#include "base/Tr.h"
#include "scheduling/Cluster.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <deque>

namespace pw {
namespace {

using NodeState = WhatIf::NodeView::State;
using PodOwner = WorkloadPod::Owner;

class Simulator {
public:
    Simulator(std::vector<NodePool> pools, const Workload &workload, const std::stop_token &stop)
        : m_pools(std::move(pools)), m_workload(workload), m_stop(stop)
    {
        for (const WorkloadPod &pod : workload.pods) {
            if (pod.owner == PodOwner::DaemonSet && pod.boundTo.isEmpty())
                m_daemonSets.push_back(&pod);
            else
                m_pods.push_back({pod});
            if (pod.owner == PodOwner::RayHead && m_head == nullptr)
                m_head = &m_pods[m_pods.size() - 2];
        }
        for (const NodePool &pool : m_pools) {
            for (int index = 0; index < pool.count; ++index)
                settle(addNode(pool, {}), NodeState::Running);
        }
        for (Tracked &pod : m_pods) {
            if (const int node = pod.node < 0 ? nodeNamed(pod.spec.boundTo) : -1; node >= 0)
                place(pod, node);
            else if (pod.node < 0 && !pod.spec.boundTo.isEmpty())
                m_outcome.notes << Tr::tr("The node %1 is in no pool, so the pods that name it are scheduled anew.")
                                       .arg(pod.spec.boundTo);
        }
        schedule();
    }

    Result<void> apply(const Events &events)
    {
        for (const QString &name : events.failedNodes) {
            if (nodeNamed(name) < 0)
                return unknown(Tr::tr("There is no node “%1”.").arg(name), m_nodeIndexes.keys());
            fail(nodeNamed(name));
        }
        for (const QString &zone : events.failedZones) {
            if (Result<void> failed = failZone(zone); !failed)
                return failed;
        }
        std::vector<std::pair<QString, int>> resized = events.scaledPools;
        for (const QString &name : events.deletedPools)
            resized.emplace_back(name, -1);
        for (const auto &[name, count] : resized) {
            const auto pool = std::ranges::find(m_pools, name, &NodePool::name);
            if (pool == m_pools.end()) {
                QStringList names;
                std::ranges::transform(m_pools, std::back_inserter(names), &NodePool::name);
                return unknown(Tr::tr("There is no pool “%1”.").arg(name), names);
            }
            resize(*pool, count);
        }
        if (const QString warning = lastPoolWarning(m_pools, events.deletedPools); !warning.isEmpty())
            m_outcome.warnings.prepend(warning);
        schedule();
        return {};
    }

    WhatIf finish()
    {
        holdBackPartialSlices();
        for (int index = 0; index < m_cluster.size(); ++index)
            m_outcome.nodes.push_back(
                {m_cluster.node(index), m_states[static_cast<size_t>(index)], m_cluster.freeOn(index), {}});
        QHash<const PodNeeds *, QStringList> reasons;
        for (const Tracked &pod : m_pods) {
            const PodNeedsPtr &needs = pod.spec.needs;
            if (!reasons.contains(needs.get()))
                m_outcome.notes << needs->unmodelled;
            QStringList &shared = reasons[needs.get()];
            if (pod.node >= 0)
                m_outcome.nodes[static_cast<size_t>(pod.node)].pods.push_back(
                    {pod.spec.name, pod.spec.group, pod.wasEvicted, needs->requests});
            else if (!pod.isGone && lacksHead(pod))
                m_outcome.pending.push_back(
                    {pod.spec.name, {Tr::tr("Workers are asked for only once their head runs.")}});
            else if (!pod.isGone)
                m_outcome.pending.push_back({pod.spec.name, !pod.wait.isEmpty() ? QStringList{pod.wait}
                                                            : shared.isEmpty()  ? shared = whyPending(needs)
                                                                                : shared});
        }
        for (const NodePool &pool : m_pools) {
            if (m_added.contains(pool.name))
                m_outcome.addedNodes.emplace_back(pool.name, m_added[pool.name]);
        }
        m_outcome.notes << m_workload.notes;
        m_outcome.notes.removeDuplicates();
        return m_outcome;
    }

private:
    struct Tracked {
        WorkloadPod spec;
        int node = -1;
        bool wasEvicted = false;
        bool isGone = false;
        /// Why it is not even offered to the scheduler.
        QString wait;
    };

    static tl::unexpected<Error> unknown(const QString &message, QStringList names)
    {
        constexpr int mostNamed = 12;
        names.sort();
        names.removeDuplicates();
        return failure("usage", message, Tr::tr("Use one of: %1.").arg(names.mid(0, mostNamed).join(", ")));
    }

    [[nodiscard]] int nodeNamed(const QString &name) const { return m_nodeIndexes.value(name, -1); }

    [[nodiscard]] std::vector<int> liveNodesOf(const NodePool &pool) const
    {
        std::vector<int> nodes;
        for (int index = 0; index < m_cluster.size(); ++index) {
            if (!m_cluster.isRemoved(index) && m_cluster.node(index).pool == pool.name)
                nodes.push_back(index);
        }
        return nodes;
    }

    /// Adds a node with its DaemonSet pods. It is on trial until settle(), and can be taken back with withdraw().
    int addNode(const NodePool &pool, const QString &zone)
    {
        const int made = m_made.value(pool.name);
        const Node node =
            pool.node(made < pool.count ? made
                                        : made + static_cast<int>(pool.knownNodes.size())
                                              - std::min(pool.count, static_cast<int>(pool.knownNodes.size())),
                      zone);
        // Where the node's own DaemonSet pods are listed, they are counted instead of the pool's figure.
        const bool listsDaemons = !pool.knownNodes.empty() && std::ranges::any_of(m_pods, [&](const Tracked &pod) {
            return pod.spec.owner == PodOwner::DaemonSet && pod.spec.boundTo == node.name;
        });
        const int index = m_cluster.addNode(node, listsDaemons ? node.allocatable : pool.roomOn(node));
        for (const WorkloadPod *daemon : m_daemonSets) {
            if (!daemon->needs->selects(node) || !daemon->needs->toleratesTaintsOf(node))
                continue;
            Tracked &pod = m_pods.emplace_back(Tracked{*daemon});
            pod.spec.name += u'-' + node.name;
            const Obstacles obstacles = daemon->needs->obstaclesOn(node, m_cluster.freeOn(index));
            if (obstacles.empty() || obstacles.front().kind == Obstacle::Kind::Cordon)
                place(pod, index);
            else
                pod.wait = obstacles.front().text;
        }
        return index;
    }

    void settle(int node, NodeState state)
    {
        m_states.push_back(state);
        m_nodeIndexes.insert(m_cluster.node(node).name, node);
        ++m_made[m_cluster.node(node).pool];
    }

    void withdraw(size_t podsBefore)
    {
        for (; m_pods.size() > podsBefore; m_pods.pop_back()) {
            if (m_pods.back().node >= 0)
                m_cluster.unbind(m_pods.back().spec.needs, m_pods.back().node);
        }
        m_cluster.dropLastNode();
    }

    void place(Tracked &pod, int node)
    {
        pod.node = node;
        m_cluster.bind(pod.spec.needs, node);
    }

    bool tryToPlace(Tracked &pod)
    {
        const int node = m_cluster.bestNode(pod.spec.needs);
        if (node >= 0)
            place(pod, node);
        return node >= 0;
    }

    /// Pending pods are tried again as long as any finds a place, since one can open the way for another.
    void schedule()
    {
        for (bool progressed = true; progressed && !m_stop.stop_requested();) {
            progressed = false;
            QSet<const PodNeeds *> stuck;
            // By index: a new node brings its DaemonSet pods.
            for (size_t index = 0; index < m_pods.size() && !m_stop.stop_requested(); ++index) {
                Tracked &pod = m_pods[index];
                if (pod.node >= 0 || pod.isGone || !pod.wait.isEmpty() || stuck.contains(pod.spec.needs.get())
                    || lacksHead(pod))
                    continue;
                if (tryToPlace(pod) || scaleUpFor(pod))
                    progressed = true;
                else
                    stuck << pod.spec.needs.get();
            }
        }
    }

    /// Only a Pending pod adds a node, and only one that it would fit. Of several pools, the one that wastes least.
    bool scaleUpFor(Tracked &pod)
    {
        constexpr int lowestPriorityServed = -10;
        std::vector<const NodePool *> pools;
        for (const NodePool &pool : m_pools) {
            if (pool.autoscales && std::ssize(liveNodesOf(pool)) + nodesWantedWith(pod) <= pool.maxCount
                && pod.spec.needs->spec["priority"].number() >= lowestPriorityServed)
                pools.push_back(&pool);
        }
        std::ranges::stable_sort(pools, {}, [](const NodePool *pool) {
            return std::pair(pool->pattern.allocatable["cpu"], pool->pattern.allocatable["memory"]);
        });
        for (const NodePool *pool : pools) {
            for (const QString &zone : zonesByNeed(*pool)) {
                const size_t podsBefore = m_pods.size();
                const int node = addNode(*pool, zone);
                if (m_cluster.bestNode(pod.spec.needs) == node) {
                    settle(node, NodeState::Added);
                    place(pod, node);
                    ++m_added[pool->name];
                    return true;
                }
                withdraw(podsBefore);
            }
        }
        return false;
    }

    [[nodiscard]] bool lacksHead(const Tracked &pod) const
    {
        return pod.spec.owner == PodOwner::RayHead && m_head->node < 0;
    }

    /// A pool of TPU hosts grows by a whole slice or not at all.
    [[nodiscard]] qsizetype nodesWantedWith(const Tracked &pod) const
    {
        const auto waitsToo = [&](const Tracked &other) {
            return other.spec.slice == pod.spec.slice && other.node < 0;
        };
        return pod.spec.slice.isEmpty() ? 1 : std::ranges::count_if(m_pods, waitsToo);
    }

    void holdBackPartialSlices()
    {
        QSet<QString> partial;
        for (const Tracked &pod : m_pods) {
            if (pod.node < 0 && !pod.spec.slice.isEmpty())
                partial << pod.spec.slice;
        }
        for (Tracked &pod : m_pods) {
            if (pod.node >= 0 && partial.contains(pod.spec.slice)) {
                m_cluster.unbind(pod.spec.needs, std::exchange(pod.node, -1));
                pod.wait = Tr::tr("A TPU slice runs whole or not at all.");
            }
        }
    }

    void endWorkers()
    {
        for (Tracked &pod : m_pods) {
            if (pod.spec.owner != PodOwner::RayHead)
                continue;
            if (pod.node >= 0)
                m_cluster.unbind(pod.spec.needs, std::exchange(pod.node, -1));
            pod.isGone = true;
            m_outcome.lost << pod.spec.name;
        }
    }

    /// The zones that work, emptiest first.
    [[nodiscard]] QStringList zonesByNeed(const NodePool &pool) const
    {
        QHash<QString, int> counts;
        for (const int node : liveNodesOf(pool))
            ++counts[m_cluster.node(node).zone()];
        QStringList zones = pool.zones.isEmpty() ? QStringList{{}} : pool.zones;
        zones.removeIf([this](const QString &zone) { return m_failedZones.contains(zone); });
        std::ranges::stable_sort(zones, {}, [&](const QString &zone) { return counts.value(zone); });
        return zones;
    }

    void evict(Tracked &pod)
    {
        m_cluster.unbind(pod.spec.needs, std::exchange(pod.node, -1));
        pod.wasEvicted = true;
        pod.isGone = pod.spec.owner == PodOwner::None || pod.spec.owner == PodOwner::DaemonSet;
        if (pod.spec.owner == PodOwner::None)
            m_outcome.lost << pod.spec.name;
        if (pod.isGone && pod.spec.needs->labels["ray-node-type"] == "head")
            m_outcome.warnings << Tr::tr("The head pod %1 is lost, which ends its Ray cluster.").arg(pod.spec.name);
        if (&pod == m_head)
            endWorkers();
    }

    void retire(int node, NodeState state)
    {
        for (Tracked &pod : m_pods) {
            if (pod.node != node)
                continue;
            evict(pod);
            if (state == NodeState::Failed && pod.spec.owner == PodOwner::StatefulSet)
                pod.wait = Tr::tr("A StatefulSet makes no new pod until the old one, or its failed Node, is deleted.");
        }
        m_cluster.removeNode(node);
        m_states[static_cast<size_t>(node)] = state;
    }

    void fail(int node)
    {
        retire(node, NodeState::Failed);
        m_outcome.notes << Tr::tr("Pods leave a failed node after about 350 seconds. Disruption budgets give no "
                                  "protection, and nothing moves back.");
    }

    Result<void> failZone(const QString &zone)
    {
        QStringList zones;
        for (const NodePool &pool : m_pools)
            zones << pool.zones;
        if (!zones.contains(zone))
            return unknown(Tr::tr("There is no zone “%1”.").arg(zone), zones);
        m_failedZones << zone;
        for (int node = 0; node < m_cluster.size(); ++node) {
            if (m_cluster.node(node).zone() == zone)
                fail(node);
        }
        return {};
    }

    /// A count of -1 deletes the pool.
    void resize(NodePool &pool, int count)
    {
        const std::vector<int> nodes = liveNodesOf(pool);
        for (auto present = std::ssize(nodes); present < count && !zonesByNeed(pool).isEmpty(); ++present)
            settle(addNode(pool, zonesByNeed(pool).first()), NodeState::Running);
        pool.autoscales = pool.autoscales && count >= 0;
        const std::vector<int> leaving(nodes.begin() + std::clamp<qsizetype>(count, 0, std::ssize(nodes)), nodes.end());
        for (const int node : leaving)
            m_cluster.cordon(node);
        const bool ignoresBudgets = pool.platform->kind == Platform::Kind::Eks && count >= 0;
        if (ignoresBudgets && !leaving.empty())
            m_outcome.notes << Tr::tr("Lowering the size of an EKS node group does not honour disruption budgets.");
        for (const int node : leaving) {
            if (ignoresBudgets || drain(node))
                retire(node, NodeState::Removed);
        }
    }

    /// Evicts one pod at a time, as a drain does, so that a budget sees each replacement.
    bool drain(int node)
    {
        bool isDrained = true;
        for (Tracked &pod : m_pods) {
            if (pod.node != node || pod.spec.owner == PodOwner::DaemonSet)
                continue;
            const auto blocking = std::ranges::find_if(m_workload.budgets, [&](const DisruptionBudget &budget) {
                return budget.pods.matches(*pod.spec.needs) && isSpent(budget);
            });
            if (blocking != m_workload.budgets.end()) {
                m_outcome.warnings << Tr::tr("The drain of %1 is blocked: the disruption budget %2 does not let the "
                                             "pod %3 go. The node stays, cordoned.")
                                          .arg(m_cluster.node(node).name, blocking->name, pod.spec.name);
                m_states[static_cast<size_t>(node)] = NodeState::Blocked;
                isDrained = false;
                continue;
            }
            evict(pod);
            if (!pod.isGone)
                tryToPlace(pod);
        }
        return isDrained;
    }

    [[nodiscard]] bool isSpent(const DisruptionBudget &budget) const
    {
        double wanted = 0;
        double running = 0;
        for (const Tracked &pod : m_pods) {
            const bool counts = !pod.isGone && budget.pods.matches(*pod.spec.needs);
            wanted += counts ? 1 : 0;
            running += counts && pod.node >= 0 ? 1 : 0;
        }
        const auto amount = [&](const Value &value) {
            return value.isString() ? std::ceil(wanted * QString(value.string()).remove(u'%').toDouble() / 100)
                                    : value.number();
        };
        return running <= (budget.maxUnavailable.isNil() ? amount(budget.minAvailable)
                                                         : wanted - amount(budget.maxUnavailable));
    }

    QStringList whyPending(const PodNeedsPtr &needs)
    {
        // Nodes differ in how much is free; the first stands for all that lack the same thing.
        QMap<QString, std::pair<int, QString>> tally;
        for (int index = 0; const Obstacles &obstacles : m_cluster.obstacles(needs)) {
            for (const Obstacle &each : m_cluster.isRemoved(index++) ? Obstacles() : obstacles) {
                auto &[count, text] = tally[each.kind == Obstacle::Kind::Resource ? each.subject : each.text];
                text = count++ == 0 ? each.text : text;
            }
        }
        QStringList reasons;
        for (const auto &[count, text] : std::as_const(tally))
            reasons << Tr::tr("%n node(s): %1", nullptr, count).arg(text);
        if (reasons.isEmpty())
            reasons << Tr::tr("There are no nodes.");
        for (const NodePool &pool : m_pools) {
            const Obstacles onNew = needs->obstaclesOn(pool.pattern, pool.roomOn(pool.pattern));
            if (pool.autoscales && std::ssize(liveNodesOf(pool)) >= pool.maxCount)
                reasons << Tr::tr("The pool %1 is at its maximum size.").arg(pool.name);
            else if (pool.autoscales && !onNew.empty())
                reasons << Tr::tr("A new node in %1 would not help. %2").arg(pool.name, onNew.front().text);
        }
        return reasons;
    }

    std::vector<NodePool> m_pools;
    const Workload &m_workload;
    const std::stop_token &m_stop;
    Cluster m_cluster;
    /// A deque, so that a pod stays where it is while others are added.
    std::deque<Tracked> m_pods;
    /// Of the Ray cluster whose workers are here, if any.
    const Tracked *m_head = nullptr;
    std::vector<const WorkloadPod *> m_daemonSets;
    std::vector<NodeState> m_states;
    QHash<QString, int> m_nodeIndexes;
    QHash<QString, int> m_made;
    QHash<QString, int> m_added;
    QStringList m_failedZones;
    WhatIf m_outcome;
};

} // namespace

Result<WhatIf> simulate(const std::vector<NodePool> &pools, const Workload &workload, const Events &events,
                        const std::stop_token &stop)
{
    Simulator simulator(pools, workload, stop);
    return simulator.apply(events).map([&] { return simulator.finish(); });
}

QString lastPoolWarning(const std::vector<NodePool> &pools, const QStringList &removed)
{
    const auto remains = [&](const NodePool &pool) { return !pool.isControlPlane && !removed.contains(pool.name); };
    if (removed.isEmpty() || std::ranges::any_of(pools, remains))
        return {};
    return Tr::tr(
               "Deleting %1 removes the last worker pool. The cluster can then run nothing: every pod stays Pending, "
               "including DNS and the operator. Add another pool first.")
        .arg(removed.join(", "));
}

} // namespace pw
