#pragma once

#include "scheduling/Events.h"
#include "scheduling/SimulatedCluster.h"

namespace pw {

/// Lets nodes fail, and pools come, change and go. Pods that lose their node may be left Pending.
[[nodiscard]] Result<void> applyEvents(SimulatedCluster &cluster, const Events &events);

} // namespace pw
