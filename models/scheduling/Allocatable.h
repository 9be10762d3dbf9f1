#pragma once

#include "chart/objects/PodResources.h"
#include "scheduling/MachineSizes.h"
#include "scheduling/Platform.h"

namespace pw {

struct AllocatableEstimate {
    /// With the least memory that nodes of the cloud are known to report.
    Amounts amounts;
    Quantity optimisticMemory;
};

/// What the kubelet leaves for pods, by the provider's published formula. `size` may be null, and
/// `maxPods` 0 for the provider's default.
AllocatableEstimate estimateAllocatable(const Platform &platform, const MachineSize *size, const Amounts &capacity,
                                        int maxPods);

} // namespace pw
