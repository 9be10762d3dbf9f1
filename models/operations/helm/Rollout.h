#pragma once

#include "operations/Operation.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// The applying half of the release's operations: sends the proposal's ReleaseChange and waits for the operator.
[[nodiscard]] Result<Outcome> rollOut(const KubeClient &kube, const Proposal &proposal, const ApplyOptions &options,
                                      const Task &task);

} // namespace pw
