#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/Operation.h"
#include "operations/azure/Extension.h"
#include "operations/azure/ExtensionChecks.h"
#include "remote/azure/ArmClient.h"

namespace pw {

struct ExtensionOptions {
    /// Empty keeps what the extension has; "auto" lets Azure upgrade it.
    QString version;
    /// Empty keeps what the extension has.
    QString releaseTrain;
    /// Updates although no change can be seen, and clears the secrets that Azure may hold without naming them.
    bool resends = false;
    /// Refuses values with errors or warnings, which are otherwise only noted.
    bool isStrict = false;
    /// Lets the provider or the cloud resource ID change, which is otherwise a hazard that stops the proposal.
    bool replacesCloudResource = false;
};

/// What the values and options ask for, given what is there.
ExtensionSpec extensionSpecOf(const Analysis &analysis, const Target &target, const ExtensionOptions &options,
                              const std::optional<Extension> &present);

/// The state, the version and the agent's messages, for reading.
QString extensionStatus(const std::optional<Extension> &extension, const ArmId &cluster);
Map extensionReply(const std::optional<Extension> &extension, const ArmId &cluster);

/// Both work on the AKS cluster that the environment's target names.
namespace ops {

/// Planning fails for values that the chart would refuse or ignore.
OperationPtr deployExtension(const ArmClient &arm, const ExtensionOptions &options);
OperationPtr removeExtension(const ArmClient &arm);

} // namespace ops

} // namespace pw
