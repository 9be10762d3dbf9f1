#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "cloud/CloudResource.h"
#include "project/Environment.h"

namespace pw {

/// What a job asks of one cloud resource.
struct JobResource {
    QString name;
    QString headType;
    /// Empty for a job without workers.
    QString workerType;
    int minWorkers = 0;
    int maxWorkers = 4;
    /// The names of the resource's instance types, where its values are known.
    std::optional<QStringList> types;

    /// On the smallest type without a device that is big enough for a head node.
    static JobResource suggested(const QString &name, const std::vector<InstanceType> &types);
    /// The same nodes on another resource. If one of the environments is that resource, its own types stand in for
    /// those that it lacks.
    [[nodiscard]] JobResource movedTo(const QString &other, const Environments &environments) const;
};

/// A first job for a cloud.
struct JobSpec {
    QString name = "my-first-job";
    QString entrypoint = "python main.py";
    QString workingDir = ".";
    /// As the anyscale program names it; empty if that is not known.
    QString cloud;
    /// With one the job is pinned. Several are tried in their order.
    std::vector<JobResource> resources;
    /// How long to wait for capacity before the next resource is tried.
    QString timeout = "15m";

    /// Pinned to the resource.
    static JobSpec suggested(const CloudResource &resource, const std::vector<InstanceType> &types);
};

/// The contents of job.yaml.
[[nodiscard]] Result<Value> jobDocument(const JobSpec &job);

} // namespace pw
