#pragma once

#include "remote/kube/KubeClient.h"

namespace pw {

/// Creates the namespace unless it is there. Someone who may not read namespaces is taken to have theirs.
[[nodiscard]] Result<void> ensureNamespace(const KubeClient &kube, const QString &name, const Task &task);

} // namespace pw
