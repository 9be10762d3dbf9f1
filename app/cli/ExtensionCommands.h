#pragma once

#include "cli/Command.h"
#include "operations/helm/PlanFile.h"

namespace pw::cli {

/// What `plan`, `deploy`, `status` and `uninstall` take besides their own options, for --target aks-extension.
Options extensionOptions();
/// Runs the command of that name against the AKS extension.
int runOnExtension(const QString &command, const Invocation &call, const Target &target,
                   const std::optional<PlanFile> &saved = {});

} // namespace pw::cli
