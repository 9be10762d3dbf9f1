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
    /// Where a workload that names no resource is sent: the primary, unless a command asks about another.
    int unpinned = 0;

    /// The place in `resources` of the one with this name; -1 if there is none. The primary needs no name.
    [[nodiscard]] int placeOf(const QString &resource) const
    {
        for (int place = 0; place < resources.size(); ++place) {
            if (resources[place].compare(resource, Qt::CaseInsensitive) == 0)
                return place;
        }
        return resource.isEmpty() || resource == u"default" ? 0 : -1;
    }

    /// Without files, the names bear on nothing.
    bool operator==(const WorkloadFiles &other) const
    {
        return files == other.files
               && (files.empty() || (resources == other.resources && own == other.own && unpinned == other.unpinned));
    }
};

} // namespace pw
