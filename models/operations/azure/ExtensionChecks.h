#pragma once

#include "operations/Verdict.h"
#include "operations/azure/Extension.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// The operator's extension under whatever name; nothing if it is not installed.
/// Fails if there is no such cluster, and with "several-extensions" if the operator is installed twice.
[[nodiscard]] Result<std::optional<Extension>> findExtension(const ArmClient &arm, const ArmId &cluster,
                                                             const Task &task);

/// Whether the subscription has accepted the terms of the extension's marketplace plan. It never accepts them.
Verdict marketplaceTerms(const ArmClient &arm, const ArmId &cluster, const ExtensionSpec &spec, const Task &task);

} // namespace pw
