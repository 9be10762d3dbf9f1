#pragma once

#include "operations/azure/Job.h"
#include "remote/kube/KubeConfig.h"

namespace pw {

enum class Verification {
    Static,
    /// Launches a real workspace, which takes minutes and costs money.
    Functional,
};

/// Runs `anyscale cloud verify` against Azure's control plane, with `cluster` as kubectl's current context.
/// Fails with "verify-failed" unless it passes.
[[nodiscard]] Result<void> verifyCloud(const CloudResource &resource, Verification kind,
                                       const std::optional<KubeContext> &cluster, const Task &task);

/// Runs `anyscale job submit` in the file's folder, which is what its working_dir starts from. Unlike the other
/// steps, each call makes something new. Gives the job's ID, if the program names one.
[[nodiscard]] Result<QString> submitJob(const QString &cloudId, const QString &file, const Task &task);

} // namespace pw
