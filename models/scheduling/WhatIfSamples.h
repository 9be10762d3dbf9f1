#pragma once

#include "scheduling/Simulation.h"

namespace pw {

/// The lessons in resources/samples/what-if.yaml. Each has a title, a lesson, pools, a workload and perhaps an event.
const List &whatIfSamples();
Events eventsOfSample(const Value &sample);
[[nodiscard]] Result<Workload> workloadOfSample(const Value &sample);

} // namespace pw
