#pragma once

#include "operations/helm/Installation.h"

namespace pw {

/// The release's PodDisruptionBudget for head pods. While it stands, no node with a head pod can be drained, so
/// a cluster upgrade hangs. It is restored from the release itself, so nothing has to be remembered.
struct HeadBudget {
    /// As Helm would create it.
    Value manifest;
    bool isInPlace = false;
    int protectedPods = 0;

    /// Fails with "no-budget" if the release has none.
    [[nodiscard]] static Result<HeadBudget> read(const KubeClient &kube, const Target &target, const Task &task);
    /// Removes or restores it, and gives the new state.
    [[nodiscard]] Result<HeadBudget> putInPlace(bool wanted, const KubeClient &kube, const Task &task) const;

    [[nodiscard]] QString description() const;
    /// What removing or restoring it means.
    static QString consequence(bool restores);
};

} // namespace pw
