#pragma once

#include <QStringList>

#include <vector>

namespace pw {

/// What happens to the cluster once the workload is placed. They take effect in this order.
struct Events {
    QStringList failedNodes;
    QStringList failedZones;
    /// The cloud takes back every node of these spot pools, and has no more.
    QStringList reclaimedPools;
    /// The machine size and node count of each. It is named after the size.
    std::vector<std::pair<QString, int>> addedPools;
    /// A pool, and the machine size of the one that takes its place.
    std::vector<std::pair<QString, QString>> replacedPools;
    std::vector<std::pair<QString, int>> scaledPools;
    QStringList deletedPools;
    /// Jobs finish, and then the autoscaler removes the nodes that it can.
    bool scalesDown = false;

    bool operator==(const Events &) const = default;
};

} // namespace pw
