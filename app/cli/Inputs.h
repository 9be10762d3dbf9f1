#pragma once

#include "cli/Command.h"
#include "operations/helm/PlanFile.h"

namespace pw::cli {

/// -f, --set and the others that name values.
Options inputOptions();

Option nodesOption();

/// The --set family of flags on the command line.
std::vector<SetFlag> setFlagsOf(const Invocation &call);

/// Runs nothing: --chart is left to the caller.
[[nodiscard]] Result<Environment> readFiles(const Invocation &call);
/// The same for a deployment. Where the command line names no values, they are those of the saved plan, if any.
[[nodiscard]] Result<Environment> readValuesToDeploy(const Invocation &call, const std::optional<PlanFile> &saved);
/// The same as readFiles(), with what Helm renders from --chart, if that is given.
[[nodiscard]] Result<Environment> readInput(const Invocation &call);

using AnalysisUse = std::function<int(const Environment &, const Analysis &)>;
/// Reads the values and hands them to `use`, unless Helm could not get as far as the patches.
/// Says on standard error where the results may differ from the real chart's.
int withAnalysis(const Invocation &call, const AnalysisUse &use);

/// Reports all that stops Helm, and gives the exit status.
int failOnObstacles(const Invocation &call, const Analysis &analysis);

} // namespace pw::cli
