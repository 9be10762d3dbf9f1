#pragma once

#include "scheduling/Expander.h"
#include "scheduling/SimulatedCluster.h"

namespace pw {

/// One turn of the cluster autoscaler: one pool gets all the nodes that the Pending pods would fill there. The pods are
/// left to the scheduler. False if no pool would help.
bool scaleUp(SimulatedCluster &cluster, Expander expander, const std::stop_token &stop);

} // namespace pw
