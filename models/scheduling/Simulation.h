#pragma once

#include "scheduling/Outcome.h"
#include "scheduling/Workload.h"

namespace pw {

/// What happens to the cluster once the workload is placed. They take effect in this order.
struct Events {
    QStringList failedNodes;
    QStringList failedZones;
    std::vector<std::pair<QString, int>> scaledPools;
    QStringList deletedPools;
};

/// Places the workload as the scheduler and the cluster autoscaler would, lets the events happen, and does so again.
[[nodiscard]] Result<WhatIf> simulate(const std::vector<NodePool> &pools, const Workload &workload,
                                      const Events &events, const std::stop_token &stop = {});

/// The warning for taking this pool away, if it is the last that can run work; else empty.
QString lastPoolWarning(const std::vector<NodePool> &pools, const QStringList &removed);

} // namespace pw
