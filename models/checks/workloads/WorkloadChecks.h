#pragma once

#include "checks/Surroundings.h"
#include "checks/workloads/Attempt.h"

namespace pw {

/// The place in `files.resources` of the environment that one of the spec's configs is for; -1 if there is none.
int environmentOf(const WorkloadSpec &spec, const ComputeConfig &config, const WorkloadFiles &files);
/// Why Anyscale never tries this config; empty if it may.
QString reasonToPassOver(const WorkloadSpec &spec, const ComputeConfig &config, const WorkloadFiles &files);
/// The config that is for this environment, or else one that names no resource and so could be sent to it, as no
/// service can. Null if there is neither.
const ComputeConfig *configFor(const WorkloadSpec &spec, const WorkloadFiles &files);
/// The attempt with that config; nothing if the workload is meant for other environments.
std::optional<Attempt> attemptHere(WorkloadJudge &judge, const WorkloadDocument &document, const WorkloadFiles &files);

/// The pods of one of the files, by the config that is for this environment or else by its first.
[[nodiscard]] Result<Workload> podsOfWorkloadFile(const QString &file, const WorkloadFiles &files,
                                                  const Analysis &analysis, const NodePools &pools);

/// What is wrong in the workloads' files, and with each config that is for this environment.
/// A fix counts the workload files after the values files.
Findings checkWorkloads(const Analysis &analysis, const Surroundings &surroundings, const std::stop_token &stop = {});

} // namespace pw
