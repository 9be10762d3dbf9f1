#pragma once

#include "chart/values/Values.h"
#include "scheduling/NodePool.h"
#include "scheduling/WorkloadFiles.h"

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
    static ColdStart typicalOf(const Amounts &node);
    [[nodiscard]] double pullSeconds() const { return imageGigabytes * 1000 / std::max(megabytesPerSecond, 0.001); }
    /// With the autoscaler's scan interval.
    [[nodiscard]] double totalSeconds() const { return 10 + bootSeconds + driverSeconds + pullSeconds(); }
};

enum class PoolExport { AutoscalerTags, PrePull, WarmCapacity, ArtifactStreaming, Manifest };

/// The command line's spellings, in the order of the enum.
const QStringList &poolExportNames();

/// The tags that tell the cluster autoscaler what a node of an empty pool will be like. Empty except on AKS and EKS.
Map autoscalerTags(const NodePool &pool);

struct PoolExportOptions {
    QStringList images;
    QStringList pullSecrets;
    int spareNodes = 1;
};

/// The `image_uri` of each workload, without the images that only Anyscale knows by that name.
QStringList imagesOf(const WorkloadFiles &workloads);
/// The Secrets with which the values let Ray pods pull.
QStringList pullSecretsOf(const Values &values);

/// Tags, a manifest or a command, with comments that say how to use it.
QString poolExport(const NodePool &pool, PoolExport kind, const PoolExportOptions &options);

} // namespace pw
