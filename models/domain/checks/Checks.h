#pragma once

#include "domain/checks/Report.h"

namespace pw {

/// Runs every check. Findings come in file and line order, with secrets masked.
Findings runChecks(const Analysis &analysis, const std::stop_token &stop);

// The checks, in the order in which they run. Each is in a file of its name.
void checkReading(Report &report);
void checkChartVersion(Report &report);
void checkRefusals(Report &report);
void checkPatchedObjects(Report &report);

} // namespace pw
