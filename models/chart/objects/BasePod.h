#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "chart/objects/Scenario.h"
#include "chart/patches/Preview.h"
#include "chart/values/MeasuredPods.h"

namespace pw {

/// A model of the pod that the operator makes before it patches it, with the scenario's advanced
/// configuration laid over as a first step. The containers' requests add up to the instance type,
/// unless measured pods say otherwise.
[[nodiscard]] Result<Preview> basePod(const InstanceType &type, const Scenario &scenario,
                                      const MeasuredPods &measured = {});

/// The annotations that the operator gives such a pod.
Map podAnnotations(const InstanceType &type, const Scenario &scenario);

/// A warning if the containers together ask for more than the instance type; else empty.
QString overdraftNote(const Value &pod, const Shape &shape);

} // namespace pw
