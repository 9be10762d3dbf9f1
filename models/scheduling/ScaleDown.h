#pragma once

#include "scheduling/SimulatedCluster.h"

namespace pw {

/// Removes the nodes that the cluster autoscaler would, or Karpenter's consolidation in its pools. The outcome names
/// them, and says why each other node of an autoscaling pool stays.
void scaleDown(SimulatedCluster &cluster, const std::stop_token &stop);

} // namespace pw
