#pragma once

#include "operations/helm/Installation.h"
#include "operations/helm/Outlook.h"
#include "operations/helm/PodEvent.h"

namespace pw {

class ClusterObjects;
struct PendingRoom;

struct PendingPod {
    /// "namespace/name"
    QString name;
    QString instanceType;
    /// One sentence, then the reasons pool by pool.
    QString verdict;
    QStringList reasons;
    Outlook outlook = Outlook::Unclear;
    /// The pool that the verdict is about, if it is about one.
    QString pool;

    bool operator==(const PendingPod &) const = default;
};

struct PendingPods {
    std::vector<PendingPod> pods;
    /// A sentence for each thing that the user may not see, and that the answer therefore lacks.
    QStringList hidden;

    bool operator==(const PendingPods &) const = default;
};

/// What Pending pods are held against. Each is asked at most once, and only if a pod needs it.
struct PendingSources {
    /// Fails with "forbidden" if the user may not see the nodes.
    std::function<Result<PendingRoom>()> room;
    /// Those of a namespace, in any order; nothing if they are hidden.
    std::function<std::optional<PodEvents>(const QString &space)> events;
};

/// The operator's Pending pods, each with what holds it up: a gate, something that it names, its containers, or the
/// room on the live nodes and in the input's pools, which may have no node yet.
[[nodiscard]] Result<PendingPods> explainPendingPods(const KubeClient &kube, const Target &target, const Value &values,
                                                     const NodePools &pools, const Task &task);
/// The same for those of these pods that are Pending. `objects` looks up what they name.
[[nodiscard]] Result<PendingPods> explainPendingPods(const List &pods, const NodePools &pools,
                                                     const PendingSources &sources, ClusterObjects &objects);

} // namespace pw
