#pragma once

#include "checks/workloads/Attempt.h"
#include "project/Environment.h"

namespace pw {

/// Where one workload runs, among a project's environments.
struct WorkloadOutlook {
    /// One cloud resource on the workload's way.
    struct Stop {
        /// As the workload names it, or else the primary one.
        QString resource;
        /// The place among the environments; -1 if none of them is that resource.
        int environment = -1;
        Attempt attempt;
        /// False after the one where it runs, and for one that Anyscale passes over.
        bool isTried = true;
        /// What a miss here costs before the next is tried. Nothing if the workload does not say.
        std::optional<double> waitSeconds;
    };

    std::shared_ptr<const WorkloadDocument> document;
    /// One for each of its configs, or a single one if it has none or is refused.
    std::vector<Stop> stops;
    /// For each environment, what it would do there. Nothing where it is never sent.
    std::vector<std::optional<Attempt>> attempts;
    Prospect prospect = Prospect::Fails;
    /// The place in `stops` where it runs, or else where it may; -1 if there is none.
    int chosen = -1;

    /// The place of the environment that `chosen` is; -1 if there is none.
    [[nodiscard]] int environment() const { return chosen < 0 ? -1 : stops[static_cast<size_t>(chosen)].environment; }
    /// With the waits at the stops before. It is an estimate.
    [[nodiscard]] double startSeconds() const;
    [[nodiscard]] Usd usdPerHour() const
    {
        return chosen < 0 ? Usd() : stops[static_cast<size_t>(chosen)].attempt.usdPerHour();
    }
    /// "Runs on burst, after prod.", in the names of these environments.
    [[nodiscard]] QString summary(const QStringList &names) const;
};

using WorkloadOutlooks = std::vector<WorkloadOutlook>;

/// The figures in one line.
QString tallyOf(const WorkloadOutlooks &outlooks);

/// For the workloads that the environments share. Incomplete if stopped.
WorkloadOutlooks outlooksOf(const Environments &environments, const std::stop_token &stop = {});

} // namespace pw
