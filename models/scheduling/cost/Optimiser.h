#pragma once

#include "chart/analysis/Analysis.h"
#include "scheduling/WorkloadSpec.h"
#include "scheduling/cost/MachineMarket.h"

namespace pw {

/// The cheapest pools for some workloads that run at the same time, each at its least size.
struct Optimum {
    /// The nodes of one size that a pool has while the workloads run.
    struct PoolUse {
        QString pool;
        QString size;
        int nodes = 0;
        Usd usdPerHour = 0;
    };

    /// With their prices.
    NodePools pools;
    /// The types that the workloads use, and any other that changes, by name.
    Map instanceTypes;
    Usd usdPerHour;
    /// The same with the price on demand where that on spot is not known, which is never more.
    double mostUsdPerHour = 0;
    /// Today's pools that the workloads can run on, which the new ones would replace.
    NodePools replaced;
    /// What these cost while they run the workloads, if need be with more nodes than they may have.
    Usd todayUsdPerHour;
    std::vector<PoolUse> todaysUse;
    std::vector<PoolUse> proposedUse;
    QStringList notes;

    [[nodiscard]] Usd leastSaving() const { return plus(todayUsdPerHour, -mostUsdPerHour); }
    [[nodiscard]] Usd saving() const { return plus(todayUsdPerHour, times(usdPerHour, -1)); }
};

/// The scheduler's model places all of the workloads on the answer. It fails where a pod has no priced machine.
[[nodiscard]] Result<Optimum> optimise(const Analysis &analysis, const std::vector<ComputeConfig> &workloads,
                                       const NodePools &today, const Prices &prices,
                                       const OptimiserOptions &options = {}, const std::stop_token &stop = {});

} // namespace pw
