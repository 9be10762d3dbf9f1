#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/review/Comparison.h"
#include "project/Environment.h"

namespace pw {

/// The environment with these values files in place of its own. A project file among them brings its settings too.
[[nodiscard]] Result<Environment> withOtherValues(Environment environment, const QStringList &paths);

/// Compares for a report that others will read. The built-in rules judge both sides alike, since Helm has rendered at
/// most one, and files lose their folders unless only the folder tells two apart. `beforeName` may be empty.
[[nodiscard]] Result<Comparison> compareForSharing(const Environment &before, const QString &beforeName,
                                                   const Environment &after, Secrets secrets,
                                                   const std::stop_token &stop);

} // namespace pw
