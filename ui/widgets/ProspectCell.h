#pragma once

#include "checks/workloads/Attempt.h"
#include "itemmodels/TableRow.h"

namespace pw {

/// The pill that says whether a workload runs, with the reasons as its tool tip.
TableCell prospectCell(Prospect prospect, const QStringList &reasons = {});

} // namespace pw
