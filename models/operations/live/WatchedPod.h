#pragma once

#include "scheduling/Usage.h"
#include "scheduling/nodes/PodNeeds.h"

#include <QDateTime>

namespace pw {

/// What is kept of a live pod. Thousands are, so it is small, and is worked out once for each change of the pod.
struct WatchedPod {
    QString name;
    QString kubernetesNamespace;
    QString uid;
    /// Empty while it has none.
    QString node;
    bool isPending = false;
    bool isReady = false;
    /// As kubectl shows it: "Running", "CrashLoopBackOff", "Terminating".
    QString state;
    int restarts = 0;
    QDateTime created;
    /// A DaemonSet's or a static pod, which does not keep its node from being idle.
    bool belongsToNode = false;
    Usage requested;
    PodNeedsPtr needs;

    /// These are empty for a pod that is not Ray's. The role is "head" or "worker".
    QString rayCluster;
    QString role;
    QString instanceType;
    QByteArray packedObject;

    static std::shared_ptr<const WatchedPod> from(const Value &pod);
    /// "namespace/name"
    [[nodiscard]] QString key() const { return kubernetesNamespace + u'/' + name; }
    /// The whole of a Ray pod but for its managedFields, secrets included; absent for any other. Parsed on each call.
    [[nodiscard]] Value object() const;
};

using WatchedPodPtr = std::shared_ptr<const WatchedPod>;
using WatchedPods = std::vector<WatchedPodPtr>;

struct WatchedNode {
    /// With its pool.
    Node node;
    bool isReady = false;
    QDateTime created;

    static std::shared_ptr<const WatchedNode> from(const Value &manifest);
    /// It is not Ready, and so new that this is no fault.
    [[nodiscard]] bool isStarting() const;
};

using WatchedNodePtr = std::shared_ptr<const WatchedNode>;

/// The query for the pods that have not ended.
inline const QString unendedPodsQuery =
    QStringLiteral("?fieldSelector=status.phase%21%3DSucceeded%2Cstatus.phase%21%3DFailed");

} // namespace pw
