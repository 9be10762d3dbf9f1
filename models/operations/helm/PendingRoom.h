#pragma once

#include "operations/helm/PendingPods.h"
#include "scheduling/Cluster.h"
#include "scheduling/Fit.h"

namespace pw {

/// The live nodes with their pods.
struct PendingRoom {
    Cluster cluster;
    /// As those nodes show them.
    NodePools pools;
    /// By pool: how many of its nodes are new and not Ready yet.
    QHash<QString, int> startingNodes;
};

/// Why the scheduler last failed to place it; empty if it has not.
QString schedulersWordOn(const Value &pod);

/// What the cluster autoscaler or Karpenter last decided about a pod.
struct AutoscalerWord {
    enum class Kind { None, Grows, AtMost, Refuses, Failed };

    Kind kind = Kind::None;
    QString message;

    static AutoscalerWord in(const PodEvents &events);
    /// Fills in the verdict, and says whether there is one.
    bool explain(PendingPod &pending) const;
};

/// Tells pods without a node why they have none. Room that it gives to one pod is gone for the next.
class RoomJudge {
public:
    /// `described` are the environment's pools, which know their ranges and may have no node yet.
    RoomJudge(PendingRoom room, const NodePools &described);

    void explain(PendingPod &pending, const Value &pod, const AutoscalerWord &autoscaler);

private:
    /// What is the same for all pods with one spec.
    struct Prospects {
        std::vector<std::pair<const NodePool *, Fit>> suitable;
        QStringList reasons;
        /// Whether the pools that it does not fit are sure not to take it.
        bool isCertain = true;
    };

    const Prospects &prospectsOf(const Value &pod, const PodNeedsPtr &needs, bool hasRoom);
    void explainGrowth(PendingPod &pending, const Prospects &prospects, const AutoscalerWord &autoscaler);
    void explainFullNodes(PendingPod &pending, const Prospects &prospects, const AutoscalerWord &autoscaler);
    /// Promises the pod its share of a new node, unless the pool's promises would pass this many nodes.
    bool promise(const NodePool &pool, const Fit &fit, double mostNodes);
    [[nodiscard]] int liveNodesOf(const QString &pool) const;

    PendingRoom m_room;
    bool m_knowsEveryPool;
    std::vector<PoolFitter> m_fitters;
    QHash<QString, Prospects> m_prospects;
    QHash<QString, double> m_promisedNodes;
};

} // namespace pw
