#pragma once

#include "base/Value.h"

namespace pw {

/// A pool as az or ARM describes it, in the form of a pools file. Without the region, its zones stay bare numbers.
Value poolFromAks(const Value &item, const QString &region = {});

/// The pools, in the form of a pools file, in an eksctl ClusterConfig or in what az, aws or gcloud prints of a cluster
/// or a pool. Empty for anything else.
List poolsFromCloudTool(const Value &item);

} // namespace pw
