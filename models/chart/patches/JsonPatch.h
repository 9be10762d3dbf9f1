#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

const QStringList &patchOperationNames();

/// Applies one RFC 6902 operation in the operator's dialect (evanphx/json-patch with EnsurePathExistsOnAdd):
/// `add` creates missing parents, negative indexes count from the end, and an absent value is null.
/// Every node that it writes is new, so Value::identity() tells which operation wrote a field.
[[nodiscard]] Result<Value> applyOperation(const Value &document, const Value &operation);

/// The value with nodes of its own, by which a preview tells which step wrote them.
Value freshCopy(const Value &value);

} // namespace pw
