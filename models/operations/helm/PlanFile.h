#pragma once

#include "operations/helm/Plan.h"

namespace pw {

/// A plan saved for later (docs/formats.md): what it is bound to, and where to find chart and values again.
/// It holds no secret, and names no kubeconfig.
struct PlanFile {
    static constexpr int formatVersion = 1;

    /// With the chart's reference.
    Target target;
    QString server;
    QString clusterId;
    int revision = 0;
    QString fingerprint;
    QString chartVersion;
    QString chartDigest;
    QString valuesDigest;
    /// Masked.
    Value values;
    /// Absolute; none if a layer was in no file.
    QStringList valuesFiles;
    /// Those that set no secret.
    std::vector<SetFlag> flags;

    /// For an install or an upgrade that was planned from this input.
    static PlanFile of(const Plan &plan, const ValuesInput &input);
    [[nodiscard]] static Result<PlanFile> read(const QString &path);
    [[nodiscard]] Result<void> write(const QString &path) const;

    /// The values files as they are now or, where they are not at hand, the plan's own copy.
    [[nodiscard]] Result<ValuesInput> recallValues() const;
    /// Fails with "stale-plan" unless a plan made now is bound to the same things.
    [[nodiscard]] Result<void> checkMatches(const Plan &plan) const;
};

} // namespace pw
