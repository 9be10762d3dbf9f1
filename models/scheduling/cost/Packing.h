#pragma once

#include "scheduling/nodes/Footprint.h"

#include <vector>

namespace pw {

/// Pods of one kind.
struct PackingItem {
    /// Not empty.
    Footprint size;
    int count = 0;
    /// The places of the items that it cannot share a node with, perhaps its own.
    std::vector<size_t> avoids;
};

/// A kind of node, of which there are any number.
struct PackingBin {
    Footprint room;
    double price = 0;
    /// By item.
    std::vector<bool> takes;
};

/// Some nodes that are filled alike.
struct PackedNodes {
    size_t bin = 0;
    /// On each of them, by item.
    std::vector<int> pods;
    int nodes = 1;
};

/// The cheapest nodes that hold all items, each of which some bin must hold. The answer is exact where the items have
/// about a million ways to split in two. Of more, it first takes off the nodes that carry most for their price.
std::vector<PackedNodes> cheapestPacking(const std::vector<PackingItem> &items, const std::vector<PackingBin> &bins);

/// How many of the item an empty bin holds.
int copiesOnBin(const std::vector<PackingItem> &items, size_t item, const PackingBin &bin);

} // namespace pw
