#pragma once

#include "scheduling/Cluster.h"
#include "scheduling/Outcome.h"
#include "scheduling/Workload.h"

#include <QSet>

#include <deque>

namespace pw {

/// Pools with their nodes, and a workload's pods on them: what the scheduler, the autoscaler and the events of a
/// simulation work on. The workload must outlive it.
class SimulatedCluster {
public:
    using NodeState = WhatIf::NodeView::State;

    struct Pod {
        WorkloadPod spec;
        int node = -1;
        bool wasEvicted = false;
        bool isGone = false;
        /// Why it is not even offered to the scheduler.
        QString wait;
    };

    /// With the pools' nodes, and the pods that name one of them.
    SimulatedCluster(NodePools startingPools, const Workload &workload);

    /// -1 if there is none.
    [[nodiscard]] int nodeNamed(const QString &name) const { return m_nodeIndexes.value(name, -1); }
    [[nodiscard]] QStringList nodeNames() const { return m_nodeIndexes.keys(); }
    [[nodiscard]] std::vector<int> liveNodesOf(const NodePool &pool) const;
    [[nodiscard]] const NodePool &poolOf(int node) const;
    [[nodiscard]] int sizeOf(const NodePool &pool) const;
    /// The pool's zones that work, emptiest first. A pool without zones has one, with no name.
    [[nodiscard]] QStringList zonesByNeed(const NodePool &pool) const;
    [[nodiscard]] NodeState stateOf(int node) const { return m_records[static_cast<size_t>(node)].state; }
    void setState(int node, NodeState state) { m_records[static_cast<size_t>(node)].state = state; }

    /// With its DaemonSet pods.
    int addNode(const NodePool &pool, const QString &zone, NodeState state);
    /// The same for a node that a provisioner has chosen. It gets its name here.
    int addMadeNode(const NodePool &pool, Node node, const QString &zone);
    /// What the workload's DaemonSets would take on such a node.
    [[nodiscard]] Amounts daemonLoadOn(const Node &node) const;
    /// Takes back the newest node, which must hold only its DaemonSet pods.
    void withdrawNode();
    /// Evicts the node's pods, whatever their budgets say, and takes it out.
    void retire(int node, NodeState state);

    /// Whether the scheduler is looking for a node for it.
    [[nodiscard]] bool isUnscheduled(const Pod &pod) const;
    [[nodiscard]] bool lacksHead(const Pod &pod) const;
    void place(Pod &pod, int node);
    void unplace(Pod &pod);
    bool tryToPlace(Pod &pod);
    /// Places what fits on the nodes that there are. False if that is nothing.
    bool schedule(const std::stop_token &stop);
    void evict(Pod &pod);
    /// Null if no budget is against the pod's eviction.
    [[nodiscard]] const DisruptionBudget *budgetHolding(const Pod &pod) const;
    [[nodiscard]] bool hasBudget(const Pod &pod) const;

    NodePools pools;
    Cluster nodes;
    /// A deque, so that a pod stays where it is while others are added.
    std::deque<Pod> pods;
    QStringList failedZones;
    /// Provisioners that get no more spot machines.
    QStringList poolsWithoutSpot;
    /// The nodes that the autoscaler has added.
    QHash<QString, int> addedByPool;
    /// What has been noted on the way.
    WhatIf outcome;

private:
    struct NodeRecord {
        NodeState state = NodeState::Running;
        size_t podsBefore = 0;
    };

    struct PoolTally {
        int made = 0;
        QHash<QString, int> liveByZone;
        /// The first node that was made from the pattern.
        QHash<QString, int> modelByZone;
    };

    int enter(const NodePool &pool, const Node &node, NodeState state, int model);
    void addDaemonPods(int node);
    void endWorkers();
    [[nodiscard]] bool isSpent(const DisruptionBudget &budget) const;

    const Workload &m_workload;
    /// Of the Ray cluster whose workers are here, if any.
    const Pod *m_head = nullptr;
    std::vector<const WorkloadPod *> m_daemonSets;
    QSet<QString> m_nodesWithListedDaemons;
    std::vector<NodeRecord> m_records;
    QHash<QString, int> m_nodeIndexes;
    QHash<QString, PoolTally> m_tallies;
};

} // namespace pw
