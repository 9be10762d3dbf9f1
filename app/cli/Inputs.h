#pragma once

#include "cli/Command.h"
#include "operations/PlanFile.h"
#include "project/ProjectFile.h"

namespace pw::cli {

/// -f, --set and the others that name values.
Options inputOptions();

Option nodesOption();
/// --region and --prices.
Options priceOptions();
/// Those of the options that have one of these names.
Options optionsNamed(Options options, const QStringList &names);

/// The --set family of flags on the command line.
std::vector<SetFlag> setFlagsOf(const Invocation &call);

/// The file of --project, if that is given. --env without it is an error.
[[nodiscard]] Result<std::optional<ProjectFile>> readProjectFile(const Invocation &call);
/// The environment of --project and --env without its files' text, for commands that need no values.
/// Without --project it is an empty one.
[[nodiscard]] Result<Environment> readSettings(const Invocation &call);
/// Every environment of the project, whatever --env says, each with what the command line adds.
[[nodiscard]] Result<Environments> readEnvironments(const Invocation &call);
/// One environment. Runs nothing: --chart is left to the caller.
[[nodiscard]] Result<Environment> readFiles(const Invocation &call);
/// The same for a deployment. Where the command line names no values, they are those of the saved plan, if any.
[[nodiscard]] Result<Environment> readValuesToDeploy(const Invocation &call, const std::optional<PlanFile> &saved);
/// With what Helm renders from --chart, if that is given.
[[nodiscard]] Result<Environments> withExactChart(const Invocation &call, Environments environments);
/// The same as readFiles(), with what Helm renders from --chart, if that is given.
[[nodiscard]] Result<Environment> readInput(const Invocation &call);

using AnalysisUse = std::function<int(const Environment &, const Analysis &)>;
/// Reads the values and hands them to `use`, unless Helm could not get as far as the patches.
/// Says on standard error where the results may differ from the real chart's.
int withAnalysis(const Invocation &call, const AnalysisUse &use);

/// The same for a command that needs pools. They have their prices.
int withPools(const Invocation &call, const AnalysisUse &use);
Error noPoolsError();

/// Reports all that stops Helm, and gives the exit status.
int failOnObstacles(const Invocation &call, const Analysis &analysis);

/// With --replace-cloud-resource; without it only where released scripts count on that: outside a project of format 2,
/// and without --strict.
bool mayReplaceCloudResource(const Invocation &call, const Environment &environment);

} // namespace pw::cli
