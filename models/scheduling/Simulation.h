#pragma once

#include "scheduling/Events.h"
#include "scheduling/Expander.h"
#include "scheduling/Outcome.h"
#include "scheduling/Workload.h"

namespace pw {

/// Places the workload as the scheduler and the cluster autoscaler would, lets the events happen, and does so again.
[[nodiscard]] Result<WhatIf> simulate(const NodePools &pools, const Workload &workload, const Events &events,
                                      const std::stop_token &stop = {}, Expander expander = Expander::LeastWaste);

} // namespace pw
