#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "cloud/CloudResource.h"

namespace pw {

/// A first job for a cloud.
struct JobSpec {
    QString name = "my-first-job";
    QString entrypoint = "python main.py";
    QString workingDir = ".";
    /// The cloud's ARM ID.
    QString cloudId;
    /// With one name the job is pinned. Several are tried in their order.
    QStringList resources;
    QString headType;
    /// Empty for a job without workers.
    QString workerType;
    int minWorkers = 0;
    int maxWorkers = 4;
    /// How long to wait for capacity before the next resource is tried.
    QString timeout = "15m";

    /// Pinned to the resource, on the smallest type without a device that is big enough for a head node.
    static JobSpec suggested(const CloudResource &resource, const std::vector<InstanceType> &types);
};

/// The contents of job.yaml. `types` are those of the values, which the job's must be among.
[[nodiscard]] Result<Value> jobDocument(const JobSpec &job, const std::vector<InstanceType> &types);

/// How the anyscale program names a cloud on Azure: its whole ARM ID, in lower case.
QString anyscaleCloudName(const QString &cloudId);

} // namespace pw
