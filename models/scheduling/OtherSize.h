#pragma once

#include "scheduling/NodePool.h"

namespace pw {

/// A further pool for the cluster that has `pools`: on the same platform, and named after its size.
[[nodiscard]] Result<NodePool> newPoolOfSize(const NodePools &pools, const QString &size, int count);

/// A pool like `old`, which is one of `pools`, with another name and machine size.
[[nodiscard]] Result<NodePool> successorOfSize(const NodePools &pools, const NodePool &old, const QString &size,
                                               int count);

} // namespace pw
