#pragma once

#include "chart/values/Values.h"
#include "checks/Finding.h"

namespace pw {

/// The files with one fix applied. Every comment stays, even that of a key which goes.
[[nodiscard]] Result<std::vector<ValuesSource>> withFix(std::vector<ValuesSource> files, const Fix &fix);

/// Applies those of the findings' fixes that do not touch each other, and gives the findings that were fixed.
/// The first `valuesFiles` lie over each other, whereas each of the rest stands alone.
Findings applyFixes(std::vector<ValuesSource> &files, int valuesFiles, const Findings &findings);

} // namespace pw
