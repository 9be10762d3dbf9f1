#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/Operation.h"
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

enum class PoolAction { Create, Change, Delete };

[[nodiscard]] Result<AksPools> readAksPools(const ArmClient &arm, const ArmId &cluster, const Task &task);
/// The pools as the project keeps them, for fit and what-if.
[[nodiscard]] Result<NodePools> projectPoolsOf(const std::vector<AgentPool> &pools, const Capacity &capacity);

namespace ops {

/// Its proposal has Azure's what-if, and says which instance types gain or lose their last pool.
OperationPtr changePool(const ArmClient &arm, const ArmId &cluster, const AksPools &present, PoolAction action,
                        const AgentPool &pool);

} // namespace ops

} // namespace pw
