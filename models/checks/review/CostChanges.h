#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Surroundings.h"

namespace pw {

/// Something whose price for an hour a change moves.
struct CostChange {
    /// A pool, an instance type or a workload.
    QString subject;
    /// Such as "the pool at most" or "one pod".
    QString measure;
    Usd before;
    Usd after;

    /// "$1.536 (+$0.768)"
    [[nodiscard]] QString afterText() const;
    [[nodiscard]] QString sentence() const;
};

struct CostChanges {
    std::vector<CostChange> changes;
    /// Where the prices are from. Empty if neither side has pools and prices, and so nothing was compared.
    QString caption;

    /// A side without pools has those of the other. Incomplete if stopped.
    static CostChanges between(const Analysis &before, const Surroundings &earlier, const Analysis &after,
                               const Surroundings &later, const std::stop_token &stop = {});
};

/// What each pool costs now and at most, where that differs. One that is not there costs nothing.
std::vector<CostChange> poolCostChanges(const NodePools &before, const NodePools &after);

} // namespace pw
