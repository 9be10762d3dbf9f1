#pragma once

#include "operations/live/WatchedPod.h"

namespace pw {

class KubeClient;
class Task;

struct NodeLoad {
    /// A Ray pod of the operator's, or all other pods together, which have no Ray cluster.
    struct Share {
        QString rayCluster;
        Usage requested;
    };

    WatchedNodePtr node;
    Usage allocatable;
    Usage requested;
    std::vector<Share> shares;
    int pods = 0;
    /// It is Ready, could run work and has only the pods that every node has. Never while some pods are hidden.
    bool isIdle = false;
    /// Invalid unless it was seen to become idle.
    QDateTime idleSince;
};

struct PoolUsage {
    QString pool;
    int nodes = 0;
    int idleNodes = 0;
    Usage allocatable;
    Usage requested;
    /// The part of `requested` that the operator's Ray pods take.
    Usage ray;
};

struct RayCluster {
    QString name;
    QString kubernetesNamespace;
    int pods = 0;
    int waitingPods = 0;
    /// By the pods that have a node.
    Usage requested;
};

/// The nodes and the pods that have not ended, as far as the user may see them.
struct ClusterContents {
    std::vector<WatchedNodePtr> nodes;
    WatchedPods pods;
    /// Those that the operator manages. Ray pods elsewhere are another operator's, and count as other pods.
    QStringList namespaces;
    bool seesNodes = true;
    bool seesAllPods = true;
    /// Those of `namespaces` whose pods may not be listed either.
    QStringList hiddenNamespaces;

    [[nodiscard]] static Result<ClusterContents> read(const KubeClient &kube, const QStringList &namespaces,
                                                      const Task &task);
    [[nodiscard]] bool isOperators(const WatchedPod &pod) const
    {
        return !pod.rayCluster.isEmpty() && namespaces.contains(pod.kubernetesNamespace);
    }
    /// A sentence for each thing that is left out.
    [[nodiscard]] QStringList hidden() const;
};

/// What pods request of the nodes, which is what the scheduler goes by. It is not what they use.
struct ClusterCapacity {
    /// Each in the order of names.
    std::vector<NodeLoad> nodes;
    std::vector<PoolUsage> pools;
    std::vector<RayCluster> rayClusters;

    static ClusterCapacity of(const ClusterContents &contents);
    /// `pools` and `rayClusters`.
    [[nodiscard]] Map reply() const;
};

} // namespace pw
