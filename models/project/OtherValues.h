#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Environment.h"

namespace pw {

/// The input with these values files in place of its own. A project file among them brings its own settings too.
[[nodiscard]] Result<Environment> withOtherValues(Environment input, const QStringList &paths);

} // namespace pw
