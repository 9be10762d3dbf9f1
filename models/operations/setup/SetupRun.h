#pragma once

#include "operations/setup/Chores.h"

namespace pw::ops {

/// The whole set-up as one operation: every chore in turn, with the folder written after each.
/// Offline, or with `onlyExports`, it writes the folder alone.
OperationPtr runSetup(const Worksite &site, bool onlyExports);

} // namespace pw::ops
