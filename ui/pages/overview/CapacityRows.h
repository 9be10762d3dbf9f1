#pragma once

#include "itemmodels/TableRow.h"
#include "scheduling/NodePool.h"

namespace pw {

struct ClusterCapacity;

/// A pool's name, a bar of its nodes against the most that it may have, and those figures.
std::vector<TableRow> describedCapacityRows(const NodePools &pools);
/// The same with what pods request now. Described pools that have no node are listed too.
std::vector<TableRow> liveCapacityRows(const ClusterCapacity &capacity, const NodePools &pools);

} // namespace pw
