#pragma once

#include "project/Project.h"

namespace pw {

/// "aks", "eks", "gke" or "generic" with its pools, or "environments", which has three. Its files are in no folder.
Project sampleProject(const QString &name);

} // namespace pw
