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

/// The operator's Pending pods, each explained against the live nodes and against the input's pools, which may
/// have no node yet.
[[nodiscard]] Result<std::vector<PendingPod>> explainPendingPods(const KubeClient &kube, const Target &target,
                                                                 const Value &values, const NodePools &pools,
                                                                 const Task &task);

} // namespace pw
