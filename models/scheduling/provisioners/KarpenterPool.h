#pragma once

#include "scheduling/provisioners/Provisioner.h"

namespace pw {

/// `nodeClass` may be absent, and then its defaults hold.
[[nodiscard]] Result<Provisioner> readKarpenterPool(const Value &manifest, const Value &nodeClass);

/// By the NodePool's node class, or else by the labels that it requires.
Provisioner::Kind karpenterKindOf(const Value &manifest);

/// The operators that a requirement may have.
const QStringList &requirementOperators();

} // namespace pw
