#pragma once

#include "checks/workloads/WorkloadDocument.h"
#include "cli/Command.h"
#include "project/Environment.h"

namespace pw::cli {

Option workloadOption();
/// With the files of --workload, if any, in place of the project's.
[[nodiscard]] Result<Environments> withWorkloadFiles(const Invocation &call, Environments environments);
/// The workload in this text, unless Anyscale would refuse it. Its other errors go to standard error.
[[nodiscard]] Result<WorkloadDocument> acceptedWorkload(const ValuesSource &source);
/// The place among its configs of the one for this environment, or else of the first.
size_t entryFor(const WorkloadDocument &document, const Environment &environment);

} // namespace pw::cli
