#pragma once

#include "chart/rules/Rendered.h"

namespace pw {

/// What the exact chart of these values rendered, with each part traced to its cause where that can be told.
/// While Helm has not caught up with the values, the built-in rules stand in.
Rendered renderExactly(const Values &values);

/// A sentence for each instance type and patch that the built-in rules would give otherwise than `exact`.
QStringList builtInDifferences(const Values &values, const Rendered &exact);

} // namespace pw
