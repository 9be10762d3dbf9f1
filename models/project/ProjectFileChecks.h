#pragma once

#include "project/Project.h"

namespace pw {

/// What a readable project file says that has no effect, or not the one that was meant. All are warnings.
Findings checkProjectFile(const YamlFile &file, const Project &settings);

/// The misspelt key of the project file that leaves this environment with a cluster, a namespace or a release other
/// than the one that was written down.
std::optional<Finding> slipInTarget(const Environment &environment);

} // namespace pw
