#pragma once

#include "operations/helm/ReleaseChange.h"

// Helm puts back what its manifests say. These do the rest of what a plan promises.
namespace pw {

/// Before Helm: restores the objects in which a field was swapped for another, such as `valueFrom` for `value`. Helm
/// would add the one beside the other, and the server would refuse that.
[[nodiscard]] Result<void> undoSwappedFields(const KubeClient &kube, const ReleaseChange &change, const Task &task);

/// After Helm: takes away the fields that were added by hand, and the fields and objects that a failed revision left.
[[nodiscard]] Result<void> removeLeftovers(const KubeClient &kube, const ReleaseChange &change, const Task &task);

} // namespace pw
