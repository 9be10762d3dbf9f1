#pragma once

#include "cli/Command.h"
#include "remote/kube/KubeClient.h"

namespace pw::cli {

/// --kubeconfig, --context, --namespace, --release and --target.
Options targetOptions();
/// The project's target, if there is one, with these options laid over it. Never of the kind Export.
[[nodiscard]] Result<Target> readTarget(const Invocation &call, Target target = {});
[[nodiscard]] Result<KubeClient> openCluster(const Invocation &call, const Target &target);
/// Reports a target or a kubeconfig that will not do; else runs the work as withTask() does.
int withCluster(const Invocation &call, const Result<Target> &target,
                const std::function<int(const KubeClient &, const Target &, const Task &)> &work);
/// The value of an option such as `--timeout 90s`; `fallback` if it is not given.
[[nodiscard]] Result<std::chrono::seconds> durationOf(const Invocation &call, const QString &option,
                                                      std::chrono::seconds fallback);

} // namespace pw::cli
