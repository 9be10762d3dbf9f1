#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Surroundings.h"

namespace pw {

/// A workload that a change stops or starts. One that is not known to fail counts as running.
struct WorkloadChange {
    QString file;
    bool ranBefore = false;
    /// Why it fails on the side where it does, and where that is written.
    QString reason;
    Origin origin;

    /// "This breaks train.yaml on prod."
    [[nodiscard]] QString sentence(const QString &environment) const;
};

/// For the workloads of the later side. Each is tried on the earlier side as it was there, or else as it is now.
std::vector<WorkloadChange> workloadChanges(const Analysis &before, const Surroundings &earlier, const Analysis &after,
                                            const Surroundings &later, const std::stop_token &stop = {});

} // namespace pw
