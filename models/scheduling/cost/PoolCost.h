#pragma once

#include "scheduling/NodePool.h"

namespace pw {

/// What a pool costs for an hour, by the prices that it has.
struct PoolCost {
    QString pool;
    /// Both are unknown where its nodes differ.
    QString size;
    Usd node;
    int nodes = 0;
    Usd now;
    Usd least;
    /// For a provisioner, the most that its limits allow at the dearest rate among its sizes.
    Usd most;
    /// A provisioner without limits.
    bool isUnbounded = false;

    static PoolCost of(const NodePool &pool);
    static std::vector<PoolCost> allOf(const NodePools &pools);
    /// Unknown where one of them is.
    static PoolCost sumOf(const std::vector<PoolCost> &costs);

    /// "$12.29", "no limit" or "unknown".
    [[nodiscard]] QString mostText() const;
};

} // namespace pw
