#pragma once

#include "cli/OperationRun.h"

namespace pw::cli {

/// What `plan`, `deploy`, `status` and `uninstall` take besides their own options, for --target aks-extension.
Options extensionOptions();
// Those commands, for an environment with that target.
int deployExtension(const Invocation &call, const Environment &environment, const OperationRun &how);
int removeExtension(const Invocation &call, const Environment &environment);
int showExtension(const Invocation &call, const Environment &environment);

} // namespace pw::cli
