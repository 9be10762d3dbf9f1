#pragma once

#include "chart/values/Values.h"

namespace pw {

/// A project's jobs, services, workspaces and compute configs, as one of its environments sees them.
struct WorkloadFiles {
    std::vector<ValuesSource> files;
    /// What a job calls each environment in cloud_resource, the primary first. A lone environment that states no such
    /// name has an empty one.
    QStringList resources{QString()};
    /// The place of this environment in `resources`.
    int own = 0;

    /// Without files, the names bear on nothing.
    bool operator==(const WorkloadFiles &other) const
    {
        return files == other.files && (files.empty() || (resources == other.resources && own == other.own));
    }
};

} // namespace pw
