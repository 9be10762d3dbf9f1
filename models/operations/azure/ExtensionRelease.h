#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/azure/Extension.h"
#include "project/Environment.h"
#include "remote/azure/ArmClient.h"

namespace pw {

struct ExtensionOptions {
    /// Empty keeps what the extension has; "auto" lets Azure upgrade it.
    QString version;
    /// Empty keeps what the extension has.
    QString releaseTrain;
    /// Updates although no change can be seen. Azure may not tell that it holds a secret that the values have lost.
    bool resends = false;
    /// Refuses values with errors or warnings, which are otherwise only noted.
    bool isStrict = false;
};

/// What deploying the values as the AKS extension would do.
struct ExtensionPlan {
    ArmId cluster;
    ExtensionSpec spec;
    /// Nothing if it is not installed.
    std::optional<Extension> present;
    bool hasChanges = true;
    /// What the user should know first.
    QStringList notes;

    [[nodiscard]] QString summary() const;
    /// The settings that change, as a diff without secrets, and then the notes.
    [[nodiscard]] QString details() const;
    /// Stands for the cluster, what is there and what is to be sent, so that a saved plan can be held against them.
    [[nodiscard]] QString fingerprint() const;
};

/// Nothing if it is not installed. Fails if there is no such cluster.
[[nodiscard]] Result<std::optional<Extension>> findExtension(const ArmClient &arm, const ArmId &cluster,
                                                             const Task &task);

/// What the values and options ask for, given what is there.
ExtensionSpec extensionSpecOf(const Analysis &analysis, const ExtensionOptions &options,
                              const std::optional<Extension> &present);

/// Fails for values that the chart would refuse or ignore. Changes nothing.
[[nodiscard]] Result<ExtensionPlan> planExtension(const ArmClient &arm, const ArmId &cluster,
                                                  const Environment &environment, const ExtensionOptions &options,
                                                  const Task &task);
/// Fails with "stale-plan" if someone else has changed the extension since the plan was made.
[[nodiscard]] Result<Extension> applyExtension(const ArmClient &arm, const ExtensionPlan &plan, const Task &task,
                                               bool waits = true);
/// Gives whether there was anything to remove.
[[nodiscard]] Result<bool> removeExtension(const ArmClient &arm, const ArmId &cluster, const Task &task);

/// The state, the version and the agent's messages, for reading.
QString extensionStatus(const std::optional<Extension> &extension, const ArmId &cluster);

} // namespace pw
