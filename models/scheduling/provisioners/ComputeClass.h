#pragma once

#include "scheduling/provisioners/Provisioner.h"

namespace pw {

[[nodiscard]] Result<Provisioner> readComputeClass(const Value &manifest);

/// The value of GKE's accelerator label for one of Ray's names of a GPU; empty if GKE has none.
QString gkeGpuType(const QString &accelerator);
/// All of those values.
QStringList gkeGpuTypes();

} // namespace pw
