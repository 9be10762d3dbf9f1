#pragma once

#include "domain/scheduling/Workload.h"

namespace pw {

/// What happens to the cluster once the workload is placed. They take effect in this order.
struct Events {
    QStringList failedNodes;
    QStringList failedZones;
    std::vector<std::pair<QString, int>> scaledPools;
    QStringList deletedPools;
};

/// The cluster after the events.
struct WhatIf {
    struct Pod {
        QString name;
        QString group;
        /// It was made again, on this node.
        bool hasMoved = false;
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

/// Places the workload as the scheduler and the cluster autoscaler would, lets the events happen, and does so again.
[[nodiscard]] Result<WhatIf> simulate(const std::vector<NodePool> &pools, const Workload &workload,
                                      const Events &events, const std::stop_token &stop = {});

/// The warning for taking this pool away, if it is the last that can run work; else empty.
QString lastPoolWarning(const std::vector<NodePool> &pools, const QStringList &removed);

} // namespace pw
