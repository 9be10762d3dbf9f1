#pragma once

#include "project/convert/NodesFile.h"
#include "scheduling/Cluster.h"

namespace pw {

/// The file's nodes with its pods bound to them; nothing is added or assumed.
[[nodiscard]] Result<Cluster> clusterOf(const NodesFile &file);

} // namespace pw
