#pragma once

#include "checks/Finding.h"
#include "scheduling/Fit.h"

namespace pw {

/// What a pod of the type needs and a node of the pool lacks, each with a remedy where there is a plain one.
std::vector<Fact> missingOn(const NodePool &pool, const Node &node, const InstanceType &type, const PodNeeds &pod);

} // namespace pw
