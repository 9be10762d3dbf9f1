#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// Kubernetes' strategic merge patch, for pods: maps merge, null deletes, lists with a merge key
/// merge item by item, and other lists are replaced. New items go last.
[[nodiscard]] Result<Value> strategicMerge(const Value &pod, const Value &overlay);

} // namespace pw
