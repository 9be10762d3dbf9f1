#pragma once

#include "operations/helm/HelmRequests.h"

namespace pw {

/// What the cluster will make of the pods and other objects that follow from a change.
struct Admission {
    Verdicts verdicts;
    /// The first line about an object that would be refused or could not start; empty if there is none.
    QString firstStop;

    /// Only reads, unless it `sendsDryRun`.
    [[nodiscard]] static Result<Admission> foresee(const KubeClient &kube, const ReleaseChange &change,
                                                   const HelmRequests &requests, const Analysis &analysis,
                                                   ClusterObjects &objects, bool sendsDryRun, const Task &task);
};

} // namespace pw
