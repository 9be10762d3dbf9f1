#pragma once

#include "scheduling/NodePool.h"
#include "scheduling/cost/Packing.h"
#include "scheduling/cost/PodKind.h"

namespace pw {

struct MachineSize;

/// The sizes that are left out unless they are asked for.
struct OptimiserOptions {
    bool allowsBurstable = false;
    bool allowsMetal = false;
};

/// The priced machines that at least one of some pods can run on.
struct MachineMarket {
    struct Machine {
        const MachineSize *size = nullptr;
        bool isSpot = false;
    };

    std::vector<Machine> machines;
    /// One for each machine. Where no spot price is known, the price on demand serves to choose by.
    std::vector<PackingBin> bins;

    /// `daemonSets` is the room to leave on each node.
    static MachineMarket of(const std::vector<PodKind> &kinds, const Platform &platform, Provider cloud,
                            const Prices &prices, const Amounts &daemonSets, const OptimiserOptions &options);
};

} // namespace pw
