#pragma once

#include "operations/helm/Installation.h"

namespace pw {

struct PendingPod {
    /// "namespace/name"
    QString name;
    QString instanceType;
    /// One sentence, then the reasons pool by pool.
    QString verdict;
    QStringList reasons;
};

struct PendingPods {
    std::vector<PendingPod> pods;
    /// A sentence for each thing that the user may not see, and that the answer therefore lacks.
    QStringList hidden;
};

/// The operator's Pending pods, each with what holds it up: a gate, something that it names, its containers, or the
/// room on the live nodes and in the input's pools, which may have no node yet.
[[nodiscard]] Result<PendingPods> explainPendingPods(const KubeClient &kube, const Target &target, const Value &values,
                                                     const NodePools &pools, const Task &task);

} // namespace pw
