#pragma once

#include "cli/Command.h"
#include "operations/PlanFile.h"
#include "remote/kube/KubeClient.h"

namespace pw::cli {

/// --kubeconfig, --context, --namespace, --release and --target.
Options targetOptions();
/// With these options laid over its target, which is then never of the kind Export.
[[nodiscard]] Result<Environment> withTargetOptions(const Invocation &call, Environment environment);

/// readFiles() with them. A saved plan gives the target, and whatever else the command line leaves open.
[[nodiscard]] Result<Environment> readEnvironment(const Invocation &call, const std::optional<PlanFile> &saved = {});
/// readSettings() with them, for commands that must work although a values file is missing.
[[nodiscard]] Result<Environment> readWithoutValues(const Invocation &call);
[[nodiscard]] Result<Target> readTarget(const Invocation &call);

[[nodiscard]] Result<KubeClient> openCluster(const Invocation &call, const Target &target);
/// Reports a target or a kubeconfig that will not do; else runs the work as withTask() does.
int withCluster(const Invocation &call, const Result<Target> &target,
                const std::function<int(const KubeClient &, const Target &, const Task &)> &work);
using ClusterWork = std::function<int(const KubeClient &, const Environment &, const Task &)>;

/// The same for an environment. The one that the work gets names its context.
int inCluster(const Invocation &call, Result<Environment> environment, const ClusterWork &work);

/// The value of an option such as `--timeout 90s`; `fallback` if it is not given.
[[nodiscard]] Result<std::chrono::seconds> durationOf(const Invocation &call, const QString &option,
                                                      std::chrono::seconds fallback);

} // namespace pw::cli
