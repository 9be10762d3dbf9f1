#pragma once

#include "checks/review/Comparison.h"

namespace pw {

/// One file that loads nothing and runs nothing.
QString htmlReport(const Comparison &comparison);

/// GitHub's Markdown, for a pull request. No text of the user's becomes markup, a link or a mention.
QString markdownReport(const Comparison &comparison);

/// The rows of each section, by the section's id.
Value changesReply(const Comparison &comparison);
Value workloadChangesReply(const std::vector<WorkloadChange> &changes);

} // namespace pw
