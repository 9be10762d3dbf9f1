#pragma once

#include "checks/Report.h"
#include "scheduling/Fit.h"

namespace pw {

/// For values none of whose types fits a pool: names the one setting or patch without which some would.
void reportBlockingSetting(Report &report, const std::vector<PoolFitter> &pools);

/// Images are built for x86 unless the type says otherwise, and only GKE keeps such pods off Arm nodes.
void reportX86OnArm(Report &report, const std::vector<PoolFitter> &pools);

} // namespace pw
