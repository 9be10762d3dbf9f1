#pragma once

#include "scheduling/Workload.h"
#include "scheduling/cost/MachineMarket.h"

namespace pw {

/// One pod of one workload.
struct WantedPod {
    size_t kind = 0;
    size_t workload = 0;
};

/// What all plans for some workloads have in common.
struct PlanSetting {
    const Platform *platform = nullptr;
    Amounts daemonSets;
    MachineMarket market;
    /// In the order in which they are made.
    std::vector<WantedPod> pods;
    /// Names that a new pool cannot have.
    QStringList takenNames;
};

/// Pools for some kinds of pods. The setting must outlive it.
class PoolPlan {
public:
    /// The kinds are those of the setting's market, with any further selectors.
    PoolPlan(const PlanSetting &setting, std::vector<PodKind> kinds);

    /// Adds the cheapest nodes for so many pods of each kind. With `isApart`, no two kinds share one.
    void addNodesFor(const std::vector<int> &counts, bool isApart);
    /// The scheduler spreads pods rather than packs them, so it may need more nodes than a packing has. This adds them,
    /// until it places all workloads together and each by itself. It gives up, with false, once the price reaches
    /// `limit`.
    bool addNodesUntilAllRun(double limit, const std::stop_token &stop);
    /// Lets the pools grow to the workloads' most, and adds empty ones for the kinds that have none.
    void addHeadroom();

    /// By the market's prices.
    [[nodiscard]] double price() const;
    [[nodiscard]] NodePools pools() const;
    [[nodiscard]] const std::vector<PodKind> &kinds() const { return m_kinds; }

private:
    struct Pool {
        size_t bin = 0;
        Map labels;
        int nodes = 0;
        int spareNodes = 0;
    };

    Pool &poolFor(size_t bin, const Map &labels);
    /// By kind; empty if there is none. Without a workload, it is for all together.
    [[nodiscard]] std::vector<int> pendingOn(const NodePools &pools, std::optional<size_t> workload,
                                             const std::stop_token &stop) const;

    const PlanSetting *m_setting;
    std::vector<PodKind> m_kinds;
    std::vector<PackingItem> m_items;
    std::vector<Pool> m_pools;
};

/// The pods, each named after its place, with their needs by kind.
Workload workloadOf(const std::vector<WantedPod> &pods, const std::vector<PodKind> &kinds, PodNeedsPtr PodKind::*needs,
                    std::optional<size_t> workload = {});

} // namespace pw
