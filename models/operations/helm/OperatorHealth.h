#pragma once

#include "project/Target.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// How the Deployments of the operator's release are doing.
struct OperatorHealth {
    bool isReady = false;
    /// "anyscale-operator: 1 of 1 ready"
    QStringList deployments;
    /// For those that are not ready: what their pods' states, the events and the logs say. Secrets are masked.
    QStringList causes;

    [[nodiscard]] static Result<OperatorHealth> read(const KubeClient &kube, const Target &target, const Task &task);
};

/// Waits until every Deployment of the release has rolled out and is Ready. Without a release of that name, as
/// under Argo CD, it waits for the Deployment anyscale-operator. Fails with "not-ready" and the causes.
[[nodiscard]] Result<void> waitForOperator(const KubeClient &kube, const Target &target, std::chrono::seconds limit,
                                           const Task &task);

} // namespace pw
