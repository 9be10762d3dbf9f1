#pragma once

#include "chart/objects/PodResources.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/nodes/Platform.h"

namespace pw {

/// Cores, memory and accelerators.
Amounts advertisedCapacity(const MachineSize &size);

struct AllocatableEstimate {
    /// With the least memory that nodes of the cloud are known to report.
    Amounts amounts;
    Quantity optimisticMemory;
};

/// Each tier is a width, and what is reserved for each unit within it.
double tiered(double amount, std::initializer_list<std::pair<double, double>> tiers);

/// What the kubelet leaves for pods, by the provider's published formula. `size` may be null, and
/// `maxPods` 0 for the provider's default.
AllocatableEstimate estimateAllocatable(const Platform &platform, const MachineSize *size, const Amounts &capacity,
                                        int maxPods);

} // namespace pw
