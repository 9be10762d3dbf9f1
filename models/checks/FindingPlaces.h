#pragma once

#include "chart/values/ChartVersion.h"
#include "checks/Finding.h"

#include <QHash>

namespace pw {

/// The most severe finding at or below the path; null if there is none.
const Finding *worstFinding(const Findings &findings, const Path &path);

/// By the type's name. A type without findings is left out.
QHash<QString, Severity> worstByInstanceType(const Findings &findings, Layout layout);

} // namespace pw
