#pragma once

#include "scheduling/NodePool.h"
#include "widgets/ResourceBars.h"

namespace pw {

struct PoolUsage;

/// What a pool's card says.
struct PoolFace {
    struct Chip {
        QString text;
        theme::Role role = theme::Role::Muted;
    };

    QString name;
    QString machine;
    Chip kind;
    ResourceBars::Bar nodes;
    /// What `bars` are of.
    QString caption;
    QList<ResourceBars::Bar> bars;
    /// Taints, and then the labels beyond the platform's own.
    QList<Chip> chips;

    /// With `live`, the bars show what pods request now. Without it they show the room on one node.
    static PoolFace of(const NodePool &pool, const PoolUsage *live = nullptr);
    /// All of it in words.
    [[nodiscard]] QString text() const;
};

} // namespace pw
