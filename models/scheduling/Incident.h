#pragma once

#include "scheduling/Simulation.h"

namespace pw {

/// One thing that happens to a cluster: what the window offers of Events.
struct Incident {
    enum class Kind { Nothing, NodeFails, ZoneFails, PoolScales, PoolGoes };

    Kind kind = Kind::Nothing;
    /// The name of the node, zone or pool.
    QString target;
    /// The nodes that a scaled pool has afterwards.
    int nodes = 0;

    static Incident firstOf(const Events &events);
    /// What an incident of this kind can happen to.
    static QStringList targetsAmong(const NodePools &pools, Kind kind);

    /// Empty without a target.
    [[nodiscard]] Events events() const;
};

/// Pods that do not run, for one reason.
struct PodTrouble {
    QString reason;
    QStringList pods;
};

std::vector<PodTrouble> troublesOf(const WhatIf &result);

} // namespace pw
