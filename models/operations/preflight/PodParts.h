#pragma once

#include "base/Value.h"

namespace pw {

/// A pod's containers, and then its init containers.
inline List everyContainerOf(const Value &pod)
{
    List containers = pod["spec"]["containers"].list();
    std::ranges::copy(pod["spec"]["initContainers"].list(), std::back_inserter(containers));
    return containers;
}

} // namespace pw
