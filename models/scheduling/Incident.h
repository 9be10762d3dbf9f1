#pragma once

#include "scheduling/Simulation.h"

namespace pw {

/// One thing that happens to a cluster: what the window offers of Events.
struct Incident {
    enum class Kind {
        Nothing,
        WorkEnds,
        NodeFails,
        ZoneFails,
        SpotIsReclaimed,
        PoolScales,
        PoolComes,
        PoolIsReplaced,
        PoolGoes
    };

    Kind kind = Kind::Nothing;
    /// The name of the node, zone or pool.
    QString target;
    /// The nodes that a scaled or added pool has afterwards.
    int nodes = 0;
    /// The machine size of a pool that is added, or that replaces the target.
    QString size;

    static Incident firstOf(const Events &events);
    /// What an incident of this kind can happen to.
    static QStringList targetsAmong(const NodePools &pools, Kind kind);

    [[nodiscard]] bool needsTarget() const;
    [[nodiscard]] bool needsSize() const { return kind == Kind::PoolComes || kind == Kind::PoolIsReplaced; }
    [[nodiscard]] bool needsNodes() const { return kind == Kind::PoolComes || kind == Kind::PoolScales; }
    /// Empty without the target or the size that it needs.
    [[nodiscard]] Events events() const;
};

/// Pods that do not run, or nodes that do not go, for one reason.
struct PodTrouble {
    QString reason;
    QStringList pods;
};

std::vector<PodTrouble> troublesOf(const WhatIf &result);

} // namespace pw
