#pragma once

#include "operations/helm/ReleaseChange.h"
#include "operations/preflight/Rights.h"

namespace pw {

/// The objects that a change touches, each in its namespace, and the requests that Helm makes for them.
struct HelmRequests {
    List applied;
    /// What Helm compares `applied` with.
    List released;
    List deleted;
    /// Only those that run for this action.
    List hooks;

    static HelmRequests of(const ReleaseChange &change);

    /// Absent for an object that is new to the release.
    [[nodiscard]] Value releasedFormOf(const Value &manifest) const;
    [[nodiscard]] Result<Verdict> reviewRights(const KubeClient &kube, const ReleaseChange &change,
                                               ClusterObjects &objects, const Task &task) const;
};

} // namespace pw
