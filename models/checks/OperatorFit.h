#pragma once

#include "checks/Report.h"
#include "scheduling/Fit.h"

namespace pw {

/// Whether the operator's own pod and its hook find a node.
void checkOperatorFit(Report &report, const std::vector<PoolFitter> &pools);

} // namespace pw
