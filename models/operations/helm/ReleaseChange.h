#pragma once

#include "operations/helm/Installation.h"
#include "operations/helm/ReleaseOperations.h"
#include "remote/helm/Chart.h"

namespace pw {

/// What the release's operations send to the cluster: the payload of their proposals. Only they include this.
struct ReleaseChange {
    enum class Action { Install, Upgrade, Rollback, Uninstall, UpdateConfigMaps };

    Action action = Action::Upgrade;
    Installation before;
    /// The release as it will be. For a rollback, the revision to go back to.
    Release after;
    /// For an install or an upgrade.
    std::optional<Chart> chart;

    [[nodiscard]] Redactor redactor() const { return before.redactor().with(after.redactor()); }
    /// Adds all that follows from `before` and `after` to the warnings and checks that `proposal` has.
    [[nodiscard]] Result<Proposal> describe(Proposal proposal, const KubeClient &kube, const ReleaseOptions &options,
                                            const Task &task) const;
    /// `planned` are the subjects that the plan has listed: each gets a report, also if it is never reached.
    [[nodiscard]] Result<void> send(const KubeClient &kube, const QStringList &planned, std::chrono::seconds timeout,
                                    const Task &task) const;
};

Fingerprint fingerprintOf(const Installation &installation);

} // namespace pw
