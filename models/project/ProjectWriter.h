#pragma once

#include "project/Project.h"

namespace pw {

/// Writes the project file, and no values file. In an existing one it changes only what differs, so that comments and
/// unknown keys stay, and it raises the format only if the project needs that.
[[nodiscard]] Result<void> writeProject(const Project &project, const QString &path);

} // namespace pw
