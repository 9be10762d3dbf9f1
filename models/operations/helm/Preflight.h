#pragma once

#include "operations/helm/ReleaseChange.h"

namespace pw {

/// Adds to the proposal whether the user may make the change, and whether the cluster has what the release and its
/// workloads will need. A question that the user may not ask is answered Unknown. With `isStrict`, a pod that would be
/// refused or could not start becomes the proposal's refusal.
[[nodiscard]] Result<void> addPreflight(Proposal &proposal, const KubeClient &kube, const ReleaseChange &change,
                                        const ReleaseOptions &options, const Task &task);

} // namespace pw
