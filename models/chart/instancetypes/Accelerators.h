#pragma once

#include "chart/values/Values.h"

namespace pw {

/// Every accelerator name that Ray or Anyscale knows.
const QStringList &knownAccelerators();
/// The one that a node label's value names, as "Tesla-T4" does; empty if there is none.
QString acceleratorNamedIn(const QString &label);
bool isTpuAccelerator(const QString &name);
/// The value of GKE's TPU label for this accelerator; empty if there is none.
QString gkeTpuLabelValue(const QString &name);

/// Accelerator to node label value, as far as the chart writes a selector for it with these values.
Value acceleratorLabels(const Values &values);

/// The names to offer: first those that get a selector, then the rest.
QStringList acceleratorChoices(const Values &values);

} // namespace pw
