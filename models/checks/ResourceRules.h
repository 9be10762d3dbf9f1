#pragma once

#include "checks/Finding.h"
#include "cloud/CloudResource.h"

namespace pw {

/// Every field rule, on a resource's map. A finding's path is its field's key, and a fix is one edit of the map.
Findings checkResourceFields(const Value &spec);

/// The first error of checkResourceFields(), with the code "invalid-resource".
[[nodiscard]] Result<void> requireValid(const Value &spec);

} // namespace pw
