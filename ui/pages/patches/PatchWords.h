#pragma once

#include "chart/analysis/Analysis.h"

namespace pw {

/// One of the user's is named by the comment on it, or else by what it does.
QString patchName(const PatchEntry &entry, const Values &values, const Redactor &redactor);
/// "Every Pod", or "Pod · Market: SPOT".
QString patchAudience(const PatchEntry &entry);
/// A line for each of the first few things that it does.
QString patchEffects(const PatchEntry &entry, const Redactor &redactor);

} // namespace pw
