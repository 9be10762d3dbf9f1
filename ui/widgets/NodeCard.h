#pragma once

#include "scheduling/Usage.h"
#include "theme/Theme.h"

namespace pw {

/// One node as NodeCards draws it, whether it is live or simulated.
struct NodeCard {
    /// A pod, or several that are drawn as one.
    struct Load {
        /// The Ray cluster or workload, which gives the colour. Empty for other pods, which are grey.
        QString owner;
        Usage requested;
    };

    QString name;
    QString zone;
    QString pool;
    Usage allocatable;
    std::vector<Load> loads;
    /// It is outlined, and counted on its pool's card.
    bool isIdle = false;
    /// A few words at the top right, such as "Added" or "Idle for 8 min". Without them it tells of free GPUs or
    /// idleness.
    QString note;
    /// Of the note. Any but Muted also outlines the card.
    theme::Role role = theme::Role::Muted;
    /// More lines for the tool tip.
    QString detail;
};

} // namespace pw
