#pragma once

#include "base/Value.h"

#include <QStringList>

namespace pw {

/// A sentence for each node label that a pod's spec needs, for its node affinity, and for each taint that it accepts.
QStringList placementOf(const Value &spec);

} // namespace pw
