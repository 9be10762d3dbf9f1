#pragma once

#include "scheduling/SimulatedCluster.h"

namespace pw {

/// One round of Karpenter, or of GKE's compute classes: nodes are made to measure for the Pending pods, which are then
/// placed on them. False if none is placed.
bool provision(SimulatedCluster &cluster, const std::stop_token &stop);

/// Adds a node that holds these pods of a provisioner's node and costs less than it. -1 if there is none.
int addCheaperNode(SimulatedCluster &cluster, int node, const std::vector<SimulatedCluster::Pod *> &pods);

} // namespace pw
