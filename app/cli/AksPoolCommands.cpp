#include "base/Tr.h"
#include "cli/AzureOptions.h"
#include "cli/Inputs.h"
#include "cli/ReleaseCommands.h"
#include "cli/TargetOptions.h"
#include "operations/azure/NodePools.h"

namespace pw::cli {

namespace {

Result<AgentPool> withPoolOptions(const Invocation &call, AgentPool pool)
{
    for (const auto &[option, member] : {std::pair("count", &AgentPool::count),
                                         {"min-count", &AgentPool::minCount},
                                         {"max-count", &AgentPool::maxCount}}) {
        bool isNumber = true;
        if (call.has(option))
            pool.*member = call.value(option).toInt(&isNumber);
        if (!isNumber)
            return failure(usageError(Tr::tr("--%1 needs a whole number.").arg(option)));
    }
    pool.autoscales = pool.autoscales || call.has("min-count") || call.has("max-count");
    if (pool.autoscales && call.has("count") && !pool.stored.isAbsent())
        return failure(
            usageError(Tr::tr("The autoscaler sets this pool's count."), Tr::tr("Use --min-count and --max-count.")));
    if (call.has("taint"))
        pool.taints = call.values("taint");
    for (const QString &label : call.has("label") ? call.values("label") : QStringList())
        pool.labels.set(label.section(u'=', 0, 0), label.section(u'=', 1));
    return pool;
}

Result<AgentPool> namedPool(const Invocation &call, PoolAction action, const AksPools &present)
{
    const QString name = call.operands.first();
    if (action == PoolAction::Create)
        return AgentPool{.name = name,
                         .size = call.value("size"),
                         .count = 1,
                         .maxCount = 3,
                         .isSpot = call.has("spot"),
                         .zones = call.values("zone")};
    const auto found = std::ranges::find(present.pools, name, &AgentPool::name);
    if (found == present.pools.end())
        return failure("not-found", Tr::tr("The cluster has no pool called %1.").arg(name));
    return *found;
}

int changeAksPool(const Invocation &call, PoolAction action)
{
    if (call.operands.size() != 1)
        return call.console.fail(usageError(Tr::tr("Name one pool.")));
    const Result<Environment> environment = readEnvironment(call);
    if (!environment)
        return call.console.fail(environment.error());
    const auto work = [&](const ArmClient &arm, const ArmId &cluster, const Environment &aimed, const Task &task) {
        return readAksPools(arm, cluster, task).and_then([&](const AksPools &present) {
            return namedPool(call, action, present)
                .and_then([&](const AgentPool &pool) { return withPoolOptions(call, pool); })
                .map([&](const AgentPool &pool) {
                    return OperationRun().run(call, ops::changePool(arm, cluster, present, action, pool), aimed, task);
                });
        });
    };
    return onAksCluster(call, *environment, work);
}

} // namespace

Commands aksPoolCommands()
{
    const Options common = inputOptions() + azureOptions()
                           + Options{{"aks-cluster", Tr::tr("The AKS cluster's ARM ID, or its name."), "ID"},
                                     yesOption(),
                                     {"timeout", Tr::tr("How long to wait for the outcome."), "DURATION"}};
    const Options scaling{{"count", Tr::tr("The number of nodes."), "N"},
                          {"min-count", Tr::tr("The autoscaler's least number of nodes."), "N"},
                          {"max-count", Tr::tr("The autoscaler's greatest number of nodes."), "N"},
                          {"taint", Tr::tr("A taint. Those given replace the pool's."), "KEY=VALUE:EFFECT"},
                          {"label", Tr::tr("A node label to set."), "KEY=VALUE"}};
    const Options creating{{"size", Tr::tr("The machine size."), "NAME"},
                           {"zone", Tr::tr("A zone to spread the nodes over."), "ZONE"},
                           {"spot", Tr::tr("Use spot machines.")}};
    return {{"aks-pool create", Tr::tr("Add a node pool to an AKS cluster."), "NAME", common + scaling + creating,
             [](const Invocation &call) { return changeAksPool(call, PoolAction::Create); }},
            {"aks-pool scale", Tr::tr("Change an AKS node pool's size, taints or labels."), "NAME", common + scaling,
             [](const Invocation &call) { return changeAksPool(call, PoolAction::Change); }},
            {"aks-pool delete", Tr::tr("Delete an AKS node pool."), "NAME", common,
             [](const Invocation &call) { return changeAksPool(call, PoolAction::Delete); }}};
}

} // namespace pw::cli
