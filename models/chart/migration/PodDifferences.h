#pragma once

#include "chart/analysis/Analysis.h"

namespace pw {

/// What decides where a pod runs, one fact to a string: its resources, node selector, affinity terms and
/// tolerations. Order, repeats and spelling are left out, since they change nothing.
QStringList placementFacts(const Value &pod);

/// A sentence for each fact that pods gain or lose from one analysis to the other.
QStringList podDifferences(const Analysis &before, const Analysis &after);

} // namespace pw
