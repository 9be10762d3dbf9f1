#pragma once

#include "scheduling/NodePool.h"

namespace pw {

/// The node pools of AKS, EKS and GKE in Terraform's JSON, each as that cloud's own tool would print it, and the
/// manifests that it applies. `notes` gets what is not known yet.
List poolItemsInTerraform(const Value &shown, QStringList &notes);

/// A resource for each pool, with variables for what a pool does not say, such as its cluster.
QString poolsAsTerraform(const NodePools &pools);

} // namespace pw
