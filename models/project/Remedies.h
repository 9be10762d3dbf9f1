#pragma once

#include "project/Environment.h"

namespace pw {

/// The environment with the remedy taken. A value changes in the file that wrote it, or else in the last one.
/// `values` are those of the environment.
[[nodiscard]] Result<Environment> withRemedy(Environment environment, const Values &values, const Remedy &remedy);

} // namespace pw
