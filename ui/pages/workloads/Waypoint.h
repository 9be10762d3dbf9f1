#pragma once

#include "project/WorkloadOutlook.h"

namespace pw {

/// A place where a workload is tried, or where it could be sent instead.
struct Waypoint {
    enum class Kind { Tried, NotTried, Elsewhere };

    Kind kind = Kind::Tried;
    QString title;
    /// The places among the project's environments and the workload's configs; -1 for none.
    int environment = -1;
    int config = -1;
    Attempt attempt;
    std::optional<double> waitSeconds;

    /// The workload's own stops, and then the other environments that it could be sent to. Never empty.
    static std::vector<Waypoint> allOf(const WorkloadOutlook &outlook, const QStringList &environments);
};

} // namespace pw
