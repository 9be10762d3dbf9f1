#pragma once

#include "chart/values/Redactor.h"
#include "operations/Fingerprint.h"
#include "project/Environment.h"

namespace pw {

/// A plan saved for later (docs/formats.md): what it is bound to, and where to find chart and values again.
/// It holds no secret, and names no kubeconfig.
struct PlanFile {
    static constexpr int formatVersion = 1;

    /// Written only for an environment that has a name.
    QString environment;
    bool isProtected = false;
    /// With the chart's reference.
    Target target;
    QString server;
    QString clusterId;
    int revision = 0;
    QString fingerprint;
    /// Of what was missing or edited among the release's objects. Older plans lack it.
    QString driftDigest;
    QString chartVersion;
    QString chartDigest;
    QString valuesDigest;
    /// Masked.
    Value values;
    /// Absolute; none if a layer was in no file.
    QStringList valuesFiles;
    /// Those that set no secret.
    std::vector<SetFlag> flags;

    /// The part that says which values are deployed, and where they came from.
    static PlanFile of(const Environment &planned, const Value &values, const Redactor &redactor);
    [[nodiscard]] static Result<PlanFile> read(const QString &path);
    [[nodiscard]] Result<void> write(const QString &path) const;

    /// The values files as they are now or, where they are not at hand, the plan's own copy.
    [[nodiscard]] Result<ValuesInput> recallValues() const;
    /// Fails with "stale-plan" unless a plan made now is bound to the same things.
    [[nodiscard]] Result<void> checkMatches(const PlanFile &now) const;
};

} // namespace pw
