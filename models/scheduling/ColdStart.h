#pragma once

#include "scheduling/NodePool.h"

namespace pw {

/// How long a pod waits for a node that does not exist yet.
struct ColdStart {
    double bootSeconds = 120;
    double driverSeconds = 0;
    double imageGigabytes = 4;
    /// Download and unpacking together.
    double megabytesPerSecond = 25;

    /// With time for the GPU driver if the pool has GPUs.
    static ColdStart typicalOf(const NodePool &pool);
    [[nodiscard]] double pullSeconds() const { return imageGigabytes * 1000 / std::max(megabytesPerSecond, 0.001); }
    /// With the autoscaler's scan interval.
    [[nodiscard]] double totalSeconds() const { return 10 + bootSeconds + driverSeconds + pullSeconds(); }
};

enum class PoolExport { AutoscalerTags, PrePull, WarmCapacity, ArtifactStreaming };

/// The command line's spellings, in the order of the enum.
const QStringList &poolExportNames();

/// The tags that tell the cluster autoscaler what a node of an empty pool will be like. Empty except on AKS and EKS.
Map autoscalerTags(const NodePool &pool);

/// Tags, a manifest or a command, with comments that say how to use it.
QString poolExport(const NodePool &pool, PoolExport kind, const QString &image, int spareNodes = 1);

} // namespace pw
