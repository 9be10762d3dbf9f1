#include "operations/fleet/LiveState.h"

#include "base/Tr.h"
#include "operations/fleet/Baselines.h"
#include "operations/helm/Drift.h"
#include "operations/helm/OperatorHealth.h"
#include "project/ProjectFileChecks.h"

#include <mutex>
#include <thread>

namespace pw {

QString LiveState::releaseText() const
{
    if (isInstalled() && revision == 0)
        return Tr::tr("Applied without Helm");
    return isInstalled() ? Tr::tr("%1, revision %2").arg(status).arg(revision) : Tr::tr("Not installed");
}

QString LiveState::driftText() const
{
    if (hasDrifted)
        return valuesDiffer ? Tr::tr("Edited in the cluster; values not deployed") : Tr::tr("Edited in the cluster");
    return valuesDiffer ? Tr::tr("Values not deployed") : Tr::tr("In step");
}

Result<KubeClient> FleetAccess::open(const Environment &environment) const
{
    const Target &target = environment.target;
    if (const std::optional<Finding> slip = slipInTarget(environment))
        return failure("project-file", slip->message, {}, slip->origin);
    if (target.context.isEmpty() && target.kind != Target::Kind::Helm)
        return failure("no-cluster", Tr::tr("The environment names no cluster."), Tr::tr("Give its target a context."));
    return target.checkNames()
        .and_then([&] { return KubeClient::open(kubeconfig, target.context); })
        .map([&](const KubeClient &kube) { return KubeClient(kube.context(), requestTimeout); });
}

Result<LiveState> readLiveState(const Environment &environment, const FleetAccess &access, const Task &task)
{
    const Result<KubeClient> kube = access.open(environment);
    if (!kube)
        return failure(kube.error());
    const Result<Installation> installation = installationOf(*kube, environment.target, task);
    if (!installation)
        return failure(installation.error());
    LiveState state{.context = kube->context().name, .status = LiveState::notInstalled};
    if (!installation->checkIsPresent())
        return state;
    const Redactor redactor = installation->redactor();
    state.status = installation->status();
    state.revision = installation->revision();
    state.chartVersion = installation->hasRun() ? installation->deployed().chartVersion : installation->chartVersion();
    state.hasDrifted = !driftOf(*installation, redactor).empty();
    state.valuesDiffer = !valuesDrift(*installation, environment.values, redactor).isEmpty();
    return OperatorHealth::read(*kube, installation->target, task).map([&](const OperatorHealth &health) {
        state.isReady = health.isReady;
        return state;
    });
}

void readLiveStates(const Environments &environments, const FleetAccess &access, const Task &task,
                    const std::function<void(size_t, const Result<LiveState> &)> &answered)
{
    std::mutex answering;
    std::vector<std::jthread> readers;
    readers.reserve(environments.size());
    for (size_t index = 0; index < environments.size(); ++index) {
        readers.emplace_back([&, index] {
            const Result<LiveState> state = readLiveState(environments[index], access, task);
            const std::scoped_lock lock(answering);
            answered(index, state);
        });
    }
}

} // namespace pw
