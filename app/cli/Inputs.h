#pragma once

#include "cli/Command.h"
#include "workflows/release/PlanFile.h"

namespace pw::cli {

/// -f, --set and the others that name values.
QList<QCommandLineOption> inputOptions();

QCommandLineOption nodesOption();

/// The --set family of flags on the command line.
std::vector<SetFlag> setFlagsOf(const Invocation &call);

/// Runs nothing: --chart is left to the caller.
[[nodiscard]] Result<AnalysisInput> readFiles(const Invocation &call);
/// The same for a deployment. Where the command line names no values, they are those of the saved plan, if any.
[[nodiscard]] Result<AnalysisInput> readValuesToDeploy(const Invocation &call, const std::optional<PlanFile> &saved);
/// The same as readFiles(), with what Helm renders from --chart, if that is given.
[[nodiscard]] Result<AnalysisInput> readInput(const Invocation &call);

/// Reads the values and hands them to `use`, unless Helm could not get as far as the patches.
/// Says on standard error where the results may differ from the real chart's.
int withAnalysis(const Invocation &call, const std::function<int(const Analysis &)> &use);

/// Reports all that stops Helm, and gives the exit status.
int failOnObstacles(const Invocation &call, const Analysis &analysis);

} // namespace pw::cli
