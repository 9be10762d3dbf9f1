#pragma once

#include "operations/Operation.h"
#include "operations/helm/Installation.h"

namespace pw {

/// The release's PodDisruptionBudget for head pods. While it stands, no node with a head pod can be drained, so
/// a cluster upgrade hangs. It is restored from the release itself, so nothing has to be remembered.
struct HeadBudget {
    /// As Helm would create it.
    Value manifest;
    bool isInPlace = false;
    int protectedPods = 0;
    /// Says which pods were not counted; empty if all were.
    QString hidden;

    /// Fails with "no-budget" if the release has none.
    [[nodiscard]] static Result<HeadBudget> read(const KubeClient &kube, const Target &target, const Task &task);
    [[nodiscard]] QString description() const;
    [[nodiscard]] Map reply() const;
};

namespace ops {

/// Restores the budget, or removes it.
OperationPtr placeHeadBudget(const KubeClient &kube, bool isWanted);

} // namespace ops

} // namespace pw
