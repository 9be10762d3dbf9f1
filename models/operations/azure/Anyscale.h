#pragma once

#include "operations/Operation.h"
#include "operations/azure/Job.h"
#include "remote/kube/KubeClient.h"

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

namespace ops {

/// The functional verification. With a cluster, it first waits for the operator and verifies the resource.
OperationPtr launchWorkspace(const CloudResource &resource, const std::optional<KubeClient> &kube);
/// For a job that has been saved in this file.
OperationPtr submitJob(const CloudResource &resource, const QString &file);

} // namespace ops

} // namespace pw
