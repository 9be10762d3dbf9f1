#pragma once

#include "operations/preflight/ClusterObjects.h"
#include "operations/preflight/Objections.h"

namespace pw {

/// Sends the namespace's candidates as server-side dry runs, so that admission policies and webhooks answer too.
/// Adds only what `objections` does not say yet, and withdraws what the server disproves. Gives how many it accepts.
[[nodiscard]] Result<int> dryRunCandidates(const KubeClient &kube, const Candidates &candidates, const QString &space,
                                           ClusterObjects &objects, Objections &objections, const Task &task);

} // namespace pw
