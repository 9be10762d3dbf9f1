#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// Of a Node or a Pod, the small part that decides where pods fit. Anything else stays whole.
Value schedulingPart(const Value &manifest);

/// The documents of a --nodes file. The lists in a large one are read item by item, each cut to its schedulingPart(),
/// so that it may be larger than other files.
[[nodiscard]] Result<List> readNodesDump(const QString &path);

} // namespace pw
