#pragma once

#include "operations/helm/Differences.h"
#include "operations/helm/Preflight.h"
#include "remote/helm/Chart.h"

namespace pw {

/// A change to a release, worked out but not made. It is bound to the installation as it was read.
struct Plan {
    enum class Action { Install, Upgrade, Rollback, Uninstall, UpdateConfigMaps };

    Action action = Action::Upgrade;
    Installation before;
    /// The release as it will be. For a rollback, the revision to go back to.
    Release after;
    /// For an install or an upgrade.
    std::optional<Chart> chart;

    /// Nothing below holds a secret, unless the options asked to see them.
    QString valuesDiff;
    Differences manifests;
    Differences results;
    QStringList warnings;
    Verdicts preflight;
    Findings findings;
    bool changesNothing = false;

    /// "install", "upgrade" and so on: never translated.
    [[nodiscard]] QString actionName() const;
    /// What will be done to which release in which cluster, as one sentence.
    [[nodiscard]] QString summary() const;
    /// For the button that does it.
    [[nodiscard]] QString verb() const;
    [[nodiscard]] Redactor redactor() const { return before.redactor().with(after.redactor()); }
    /// Fails with "preflight" if a check has failed.
    [[nodiscard]] Result<void> checkPassed() const;

    [[nodiscard]] Map reply() const;
    [[nodiscard]] QString text() const;
};

struct PlanOptions {
    bool showsSecrets = false;
    /// Goes on although Flux, Argo CD or the AKS extension owns the release.
    bool ignoresOwner = false;
    bool sendsDryRun = false;
};

/// With the chart that the input's target names, in `chartVersion`, or else the input's version, or else the newest.
[[nodiscard]] Result<Plan> planDeploy(const KubeClient &kube, const Environment &input, const PlanOptions &options,
                                      const Task &task, const QString &chartVersion = {});
/// With revision 0, the previous one; after a failed or interrupted upgrade, the last that was deployed.
[[nodiscard]] Result<Plan> planRollback(const KubeClient &kube, const Target &target, int revision,
                                        const PlanOptions &options, const Task &task);
[[nodiscard]] Result<Plan> planUninstall(const KubeClient &kube, const Target &target, const PlanOptions &options,
                                         const Task &task);
/// Writes the instance types and patches straight into the live ConfigMaps, without Helm.
[[nodiscard]] Result<Plan> planConfigMapUpdate(const KubeClient &kube, const Analysis &analysis, const Target &target,
                                               const PlanOptions &options, const Task &task);

} // namespace pw
