#pragma once

#include "chart/analysis/Analysis.h"
#include "scheduling/NodePool.h"
#include "scheduling/nodes/PodNeeds.h"

namespace pw {

struct WorkloadPod {
    /// Who, if anyone, makes the pod again when it is gone. A Ray head is listed right before its workers.
    enum class Owner { None, Controller, StatefulSet, DaemonSet, RayHead };

    QString name;
    /// The Deployment, Job or node group that it belongs to.
    QString group;
    Owner owner = Owner::None;
    PodNeedsPtr needs;
    /// For a pod that runs already.
    QString boundTo;
    /// The pods of one multi-host TPU slice share this name, and run all or none.
    QString slice;
    /// It belongs to a job, and so ends by itself.
    bool finishes = false;
};

struct DisruptionBudget {
    QString name;
    PodNeeds::Term pods;
    Value minAvailable;
    Value maxUnavailable;
};

struct Workload {
    /// A DaemonSet is one entry here.
    std::vector<WorkloadPod> pods;
    std::vector<DisruptionBudget> budgets;
    QStringList notes;

    /// Manifests or Lists of them.
    [[nodiscard]] static Result<Workload> fromManifests(const List &documents);
};

/// The objects in documents that may be Lists.
List manifestsIn(const List &documents);

/// Refuses a pod whose scheduling fields the API server would refuse.
[[nodiscard]] Result<PodNeedsPtr> checkedPodNeeds(const Value &pod);

} // namespace pw
