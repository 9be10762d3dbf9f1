#pragma once

#include "domain/scheduling/Cluster.h"
#include "io/NodesFile.h"

namespace pw {

/// The file's nodes with its pods bound to them; nothing is added or assumed.
[[nodiscard]] Result<Cluster> clusterOf(const NodesFile &file);

} // namespace pw
