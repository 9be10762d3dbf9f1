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

/// Runs `anyscale cloud verify` for this resource alone, on this cluster and in the operator's namespace.
/// Fails with "verify-failed" unless it passes.
[[nodiscard]] Result<void> verifyCloud(const CloudResource &resource, Verification kind, const KubeContext &cluster,
                                       const QString &kubernetesNamespace, const Task &task);

/// Runs `anyscale job submit` in the file's folder, which is what its working_dir starts from. Unlike the other
/// steps, each call makes something new. Gives the job's ID, if the program names one.
[[nodiscard]] Result<QString> submitJob(const CloudResource &resource, const QString &file, const Task &task);

namespace ops {

/// The functional verification. It first waits for the operator and verifies the resource.
OperationPtr launchWorkspace(const CloudResource &resource, const KubeClient &kube);
/// For a job that has been saved in this file.
OperationPtr submitJob(const CloudResource &resource, const QString &file);

} // namespace ops

} // namespace pw
