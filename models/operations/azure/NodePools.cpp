#include "operations/azure/NodePools.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "cloud/Regions.h"
#include "operations/azure/Capacity.h"
#include "operations/azure/Deployment.h"
#include "project/convert/NodesFile.h"
#include "scheduling/Fit.h"
#include "scheduling/MachineSizes.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

QString agentPoolPath(const ArmId &cluster, const QString &name)
{
    return armPath(cluster.childPath("agentPools", name), ArmId::apiVersionOf(cluster.type));
}

Result<Capacity> readCapacity(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    task.step(Tr::tr("Reading sizes and quota…"));
    const QString compute = subscriptionPath(cluster.subscription) + "/providers/Microsoft.Compute";
    return arm.get(armPath(cluster.path(), ArmId::apiVersionOf(cluster.type)), task).and_then([&](const Value &held) {
        const QString region = plainAzureRegion(held["location"].string());
        return arm
            .list(armPath(compute + "/skus", "2021-07-01") + "&$filter=" + urlEncoded("location eq '" + region + u'\''),
                  task)
            .and_then([&](const List &skus) {
                return arm.list(armPath(compute + "/locations/" + urlEncoded(region) + "/usages", "2024-07-01"), task)
                    .map([&](const List &usages) { return Capacity::fromArm(skus, usages); });
            });
    });
}

/// Each instance type, with its market, that has a node or can get one.
QStringList placeableTypes(std::vector<AgentPool> pools, const Capacity &capacity, const std::vector<FitRow> &rows)
{
    std::erase_if(pools, [](const AgentPool &pool) { return pool.mostNodes() == 0; });
    const std::vector<PoolFitter> fitters =
        workerPools(projectPoolsOf(pools, capacity).value_or(std::vector<NodePool>()));
    QStringList names;
    for (const FitRow &row : rows) {
        if (row.pod
            && std::ranges::any_of(fitters, [&](const PoolFitter &fitter) { return fitter.fit(*row.pod).fits(); }))
            names << (row.market == Market::Spot ? Tr::tr("%1 (spot)").arg(row.instanceType) : row.instanceType);
    }
    return names;
}

QStringList effectOnTypes(const AksPools &present, const PoolPlan &plan, const Analysis &analysis)
{
    std::vector<AgentPool> pools = present.pools;
    std::erase_if(pools, [&](const AgentPool &each) { return each.name == plan.pool.name; });
    if (plan.action != PoolPlan::Action::Delete)
        pools.push_back(plan.pool);
    const std::vector<FitRow> rows = FitRow::allOf(analysis);
    const QStringList before = placeableTypes(present.pools, present.capacity, rows);
    const QStringList after = placeableTypes(pools, present.capacity, rows);
    const auto without = [](QStringList all, const QStringList &others) {
        all.removeIf([&](const QString &name) { return others.contains(name); });
        return all.join(", ");
    };
    QStringList notes;
    if (const QString lost = without(before, after); !lost.isEmpty())
        notes << Tr::tr("These instance types will fit no pool any more: %1.").arg(lost);
    if (const QString gained = without(after, before); !gained.isEmpty())
        notes << Tr::tr("These instance types will now fit a pool: %1.").arg(gained);
    return notes.isEmpty() ? QStringList{Tr::tr("The same instance types fit as before.")} : notes;
}

Result<void> checkPoolAction(const AksPools &present, PoolPlan::Action action, const AgentPool &pool)
{
    if (action == PoolPlan::Action::Create && std::ranges::count(present.pools, pool.name, &AgentPool::name) > 0)
        return failure("invalid-pool", Tr::tr("The cluster has a pool called %1 already.").arg(pool.name));
    if (action != PoolPlan::Action::Delete)
        return pool.validate();
    if (pool.isSystem && std::ranges::count(present.pools, true, &AgentPool::isSystem) == 1)
        return failure("invalid-pool",
                       Tr::tr("%1 is the last system pool, which AKS cannot do without.").arg(pool.name));
    return {};
}

/// What Podwright edits of a pool. The autoscaler changes the count all the time.
Value editedPart(AgentPool pool)
{
    pool.stored = {};
    pool.count = pool.autoscales ? 0 : pool.count;
    return pool.toArm();
}

} // namespace

QString PoolPlan::summary() const
{
    return (action == Action::Create   ? Tr::tr("The pool %1 will be created in %2.")
            : action == Action::Change ? Tr::tr("The pool %1 of %2 will be changed.")
                                       : Tr::tr("The pool %1 of %2 will be deleted, and the pods on its nodes ended."))
        .arg(pool.name, cluster.name);
}

QString PoolPlan::details() const
{
    const Value held = AgentPool::fromArm(Map{{"properties", pool.stored}}).toArm()["properties"];
    QString text = notes.join(u'\n') + "\n\n"
                   + unifiedDiff(action == Action::Create ? QString() : toYaml(held),
                                 action == Action::Delete ? QString() : toYaml(pool.toArm()["properties"]));
    if (!changes.empty())
        text += u'\n' + Tr::tr("Azure's what-if:") + u'\n' + changesText(changes);
    return text;
}

Result<AksPools> readAksPools(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    task.step(Tr::tr("Reading the node pools of %1…").arg(cluster.name));
    const Result<List> listed =
        arm.list(armPath(cluster.path() + "/agentPools", ArmId::apiVersionOf(cluster.type)), task);
    if (!listed)
        return failure(listed.error());
    // Quota takes rights on the whole subscription, which an admin of one cluster may not have.
    const Result<Capacity> capacity = readCapacity(arm, cluster, task);
    if (task.isStopped())
        return failure(cancelled());
    AksPools read{{}, capacity.value_or(Capacity()), capacity ? QString() : capacity.error().message};
    std::ranges::transform(*listed, std::back_inserter(read.pools), AgentPool::fromArm);
    return read;
}

Result<NodePools> projectPoolsOf(const std::vector<AgentPool> &pools, const Capacity &capacity)
{
    List specs;
    for (const AgentPool &pool : pools) {
        Value spec = poolFromAks(pool.toArm());
        const VmSize *size = capacity.size(pool.size);
        if (size != nullptr && MachineSize::find(pool.size) == nullptr) {
            spec = withValue(spec, {"capacity"},
                             Map{{"cpu", size->cores},
                                 {"memory", QStringLiteral("%1Mi").arg(qRound64(size->gibibytes * 1024))},
                                 {gpuResource, size->gpus > 0 ? Value(size->gpus) : Value()}});
        }
        specs.push_back(spec);
    }
    return NodePool::listFrom(specs);
}

Result<PoolPlan> planPool(const ArmClient &arm, const ArmId &cluster, const AksPools &present, PoolPlan::Action action,
                          const AgentPool &pool, const Analysis &analysis, const Task &task)
{
    if (const Result<void> allowed = checkPoolAction(present, action, pool); !allowed)
        return failure(allowed.error());
    PoolPlan plan{action, cluster, pool, {}, {}};
    plan.notes = effectOnTypes(present, plan, analysis);
    // ARM previews a deletion only in the mode Complete, which is never sent.
    if (action == PoolPlan::Action::Delete)
        return plan;
    if (const QString objection = present.capacity.objectionTo(pool); !objection.isEmpty())
        plan.notes.prepend(objection);
    const Value resource = Map{{"type", cluster.type + "/agentPools"},
                               {"apiVersion", ArmId::apiVersionOf(cluster.type)},
                               {"name", cluster.name + u'/' + pool.name},
                               {"properties", pool.toArm()["properties"]}};
    return whatIf(arm, cluster, "podwright-pool-" + pool.name, deploymentRequest(templateOf({resource})), task)
        .map([&](const ArmChanges &changes) {
            plan.changes = changes;
            return plan;
        });
}

Result<void> applyPool(const ArmClient &arm, const PoolPlan &plan, const Task &task)
{
    const QString path = agentPoolPath(plan.cluster, plan.pool.name);
    const Result<Value> held = arm.settled(path, task);
    if (!held)
        return failure(held.error());
    if (plan.action == PoolPlan::Action::Delete) {
        task.step(Tr::tr("Deleting the pool %1…").arg(plan.pool.name));
        return held->isAbsent() ? Result<void>() : arm.change("DELETE", path, {}, task);
    }
    const AgentPool now = AgentPool::fromArm(*held);
    const AgentPool planned = AgentPool::fromArm(Map{{"name", plan.pool.name}, {"properties", plan.pool.stored}});
    const bool isAsWanted = !held->isAbsent() && editedPart(now) == editedPart(plan.pool);
    if (isAsWanted && !ArmClient::isFailure(now.state()))
        return {};
    if (!isAsWanted
        && (plan.action == PoolPlan::Action::Create ? !held->isAbsent() : editedPart(now) != editedPart(planned)))
        return failure("stale-plan", Tr::tr("The pool %1 has changed since it was read.").arg(plan.pool.name),
                       Tr::tr("Read the pools again."));
    AgentPool sent = plan.pool;
    sent.stored = held->isAbsent() ? Value() : now.stored;
    task.step(Tr::tr("Waiting for Azure to bring the pool %1 into shape…").arg(sent.name));
    return arm.change("PUT", path, Map{{"properties", sent.toArm()["properties"]}}, task);
}

} // namespace pw
