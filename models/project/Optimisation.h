#pragma once

#include "project/Environment.h"
#include "scheduling/cost/Optimiser.h"

namespace pw {

/// For the workloads that are sent to the environment. The analysis is of its values.
[[nodiscard]] Result<Optimum> optimumFor(const Environment &environment, const Analysis &analysis,
                                         const OptimiserOptions &options = {}, const std::stop_token &stop = {});

/// With the new pools in place of those that they replace, and the instance types changed in the last values file.
[[nodiscard]] Result<Environment> withOptimum(Environment environment, const Values &values, const Optimum &optimum);

} // namespace pw
