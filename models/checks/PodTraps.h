#pragma once

#include "base/Value.h"

#include <optional>

namespace pw {

/// Something in a pod that the API server takes, but that keeps the pod from working.
struct PodTrap {
    const char *rule = nullptr;
    /// In the pod.
    Path path;
    QString message;
};

/// A proxy without exceptions, and ports that Azure's identity proxy takes.
std::vector<PodTrap> trapsInRayPod(const Value &pod);

/// For the container at this place in a pod.
std::optional<PodTrap> proxyTrapIn(const Value &pod, const Path &container);

} // namespace pw
