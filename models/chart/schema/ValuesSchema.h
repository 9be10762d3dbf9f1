#pragma once

#include "chart/values/ChartVersion.h"

namespace pw {

/// A JSON Schema (draft 7) of the values for this chart, for editors and for completion.
Value valuesSchema(const ChartVersion &chart);

/// The kinds of object that the operator writes, and so can patch.
const QStringList &patchableKinds();

} // namespace pw
