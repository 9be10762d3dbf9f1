#pragma once

#include "scheduling/NodePool.h"
#include "scheduling/machines/MachineSizes.h"

// The labels and taints that a platform puts on a pool's nodes by itself. `size` is null if it is not in the catalogue.
namespace pw {

Map platformLabels(const NodePool &pool, const MachineSize *size);
/// As `key=value:Effect`.
List platformTaints(const NodePool &pool, const MachineSize *size);
/// GKE taints a GPU pool only in a cluster that has a pool without GPUs.
NodePools withGkeGpuTaints(NodePools pools);

} // namespace pw
