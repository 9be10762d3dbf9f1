#pragma once

#include "scheduling/machines/PriceList.h"
#include "scheduling/nodes/Node.h"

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
        enum class State { Running, Added, Failed, Removed, Blocked, Reclaimed };

        Node node;
        State state = State::Running;
        Amounts free;
        std::vector<Pod> pods;
        QString size;
        Usd usdPerHour;
        /// By a provisioner, so that its pool does not tell its size.
        bool isMadeToMeasure = false;

        [[nodiscard]] bool isGone() const
        {
            return state == State::Failed || state == State::Removed || state == State::Reclaimed;
        }
        [[nodiscard]] QString stateText() const;
    };

    struct Pending {
        QString pod;
        QStringList reasons;
    };

    /// A node that scaling down leaves.
    struct KeptNode {
        QString node;
        QString reason;
        /// Empty unless one of them is the reason.
        QString pod;
        QString budget;
    };

    std::vector<NodeView> nodes;
    std::vector<Pending> pending;
    /// Pods that nothing makes again.
    QStringList lost;
    /// By the autoscaler, in the order of the pools.
    std::vector<std::pair<QString, int>> addedNodes;
    /// Pods of jobs that have run to their end.
    QStringList finished;
    /// The nodes that scaling down removes, by pool.
    QMap<QString, QStringList> removedNodes;
    std::vector<KeptNode> keptNodes;
    QStringList warnings;
    QStringList notes;
    /// Where the nodes' prices are from; empty if the pools had none.
    QString priceCaption;

    [[nodiscard]] int placedCount() const;
    [[nodiscard]] int addedCount() const;
    [[nodiscard]] int removedCount() const;
    /// Of all nodes that are left, and of those among them that have a pod.
    [[nodiscard]] Usd usdPerHour() const;
    [[nodiscard]] Usd usdOfUsedNodes() const;
    /// The figures in one line.
    [[nodiscard]] QString summary() const;
};

} // namespace pw
