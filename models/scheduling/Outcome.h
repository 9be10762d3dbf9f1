#pragma once

#include "scheduling/Node.h"

namespace pw {

/// The cluster after the events.
struct WhatIf {
    struct Pod {
        QString name;
        QString group;
        /// It was made again, on this node.
        bool hasMoved = false;
        Amounts requests;
    };

    struct NodeView {
        enum class State { Running, Added, Failed, Removed, Blocked };

        Node node;
        State state = State::Running;
        Amounts free;
        std::vector<Pod> pods;

        [[nodiscard]] QString stateText() const;
    };

    struct Pending {
        QString pod;
        QStringList reasons;
    };

    std::vector<NodeView> nodes;
    std::vector<Pending> pending;
    /// Pods that nothing makes again.
    QStringList lost;
    /// By the autoscaler, in the order of the pools.
    std::vector<std::pair<QString, int>> addedNodes;
    QStringList warnings;
    QStringList notes;

    [[nodiscard]] int placedCount() const;
    /// The figures in one line.
    [[nodiscard]] QString summary() const;
};

} // namespace pw
