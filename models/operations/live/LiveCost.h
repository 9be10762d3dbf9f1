#pragma once

#include "operations/live/ClusterCapacity.h"
#include "scheduling/machines/Prices.h"

namespace pw {

/// What the nodes that run now cost for an hour.
struct LiveCost {
    /// In the order of the capacity's nodes.
    std::vector<Usd> nodes;
    Usd all;
    Usd idle;
    QString caption;

    /// Where the prices have no region, that of the nodes counts.
    static LiveCost of(const ClusterCapacity &capacity, const Prices &prices, const PriceList &own);
};

} // namespace pw
