#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/azure/AgentPool.h"
#include "operations/azure/Capacity.h"
#include "operations/azure/WhatIf.h"
#include "scheduling/NodePool.h"

namespace pw {

/// The node pools of an AKS cluster, with the sizes and quotas of its region.
struct AksPools {
    std::vector<AgentPool> pools;
    Capacity capacity;
    /// Why sizes or quotas are missing, if they are.
    QString capacityProblem;
};

/// What creating, changing or deleting one pool would do.
struct PoolPlan {
    enum class Action { Create, Change, Delete };

    Action action = Action::Create;
    ArmId cluster;
    AgentPool pool;
    ArmChanges changes;
    /// The effect on the instance types and on the quota.
    QStringList notes;

    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString details() const;
};

[[nodiscard]] Result<AksPools> readAksPools(const ArmClient &arm, const ArmId &cluster, const Task &task);
/// The pools as the project keeps them, for fit and what-if.
[[nodiscard]] Result<NodePools> projectPoolsOf(const std::vector<AgentPool> &pools, const Capacity &capacity);

/// Asks for Azure's what-if, and works out which instance types gain or lose their last pool. Changes nothing.
[[nodiscard]] Result<PoolPlan> planPool(const ArmClient &arm, const ArmId &cluster, const AksPools &present,
                                        PoolPlan::Action action, const AgentPool &pool, const Analysis &analysis,
                                        const Task &task);
/// Fails with "stale-plan" if someone else has made or changed the pool meanwhile.
[[nodiscard]] Result<void> applyPool(const ArmClient &arm, const PoolPlan &plan, const Task &task);

} // namespace pw
