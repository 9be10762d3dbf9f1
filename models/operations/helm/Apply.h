#pragma once

#include "operations/helm/Plan.h"

namespace pw {

struct ApplyOptions {
    bool waits = true;
    /// For Helm, and again for the operator to be Ready.
    std::chrono::seconds timeout = std::chrono::minutes(5);
};

/// Makes exactly the planned change, and gives the release's revision after it (0 once it is uninstalled).
/// Fails with "stale-plan" if the release or its ConfigMaps have changed since the plan was made.
[[nodiscard]] Result<int> applyPlan(const KubeClient &kube, const Plan &plan, const ApplyOptions &options,
                                    const Task &task);

/// The failure "stale-plan", for this reason.
Error stalePlan(const QString &reason);

} // namespace pw
