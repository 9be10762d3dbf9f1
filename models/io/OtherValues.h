#pragma once

#include "domain/Analysis.h"

namespace pw {

/// The input with these values files in place of its own. A project file among them brings its own settings too.
[[nodiscard]] Result<AnalysisInput> withOtherValues(AnalysisInput input, const QStringList &paths);

} // namespace pw
