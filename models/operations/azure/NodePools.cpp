#include "operations/azure/NodePools.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/review/CostChanges.h"
#include "cloud/Regions.h"
#include "operations/azure/Capacity.h"
#include "operations/azure/Deployment.h"
#include "project/convert/CloudPools.h"
#include "scheduling/Fit.h"
#include "scheduling/machines/MachineSizes.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

QString agentPoolPath(const ArmId &cluster, const QString &name)
{
    return armPath(cluster.childPath("agentPools", name), AgentPool::apiVersion);
}

Result<Capacity> readCapacity(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    task.step(Tr::tr("Reading sizes and quota…"));
    const QString compute = subscriptionPath(cluster.subscription) + "/providers/Microsoft.Compute";
    return arm.get(armPath(cluster), task).and_then([&](const Value &held) {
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

QStringList effectOnTypes(const AksPools &present, PoolAction action, const AgentPool &pool, const Analysis &analysis)
{
    std::vector<AgentPool> pools = present.pools;
    std::erase_if(pools, [&](const AgentPool &each) { return each.name == pool.name; });
    if (action != PoolAction::Delete)
        pools.push_back(pool);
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

/// Empty where no price is known.
QStringList effectOnCost(const AksPools &present, PoolAction action, const AgentPool &pool, const Prices &prices)
{
    std::vector<AgentPool> before = present.pools;
    std::erase_if(before, [&](const AgentPool &each) { return each.name != pool.name; });
    const auto priced = [&](const std::vector<AgentPool> &pools) {
        return withPrices(projectPoolsOf(pools, present.capacity).value_or(NodePools()), prices);
    };
    QStringList notes;
    for (const CostChange &change :
         poolCostChanges(priced(before), action == PoolAction::Delete ? NodePools() : priced({pool})))
        notes << change.sentence();
    return notes.isEmpty() || !prices.hasAny() ? QStringList() : notes << prices.caption();
}

Result<void> checkPoolAction(const AksPools &present, PoolAction action, const AgentPool &pool)
{
    if (action == PoolAction::Create && std::ranges::count(present.pools, pool.name, &AgentPool::name) > 0)
        return failure("invalid-pool", Tr::tr("The cluster has a pool called %1 already.").arg(pool.name));
    if (action != PoolAction::Delete)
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

class ChangePool : public Operation {
public:
    ChangePool(ArmClient arm, ArmId cluster, AksPools present, PoolAction action, AgentPool pool)
        : m_arm(std::move(arm)), m_cluster(std::move(cluster)), m_present(std::move(present)), m_action(action),
          m_pool(std::move(pool))
    {}

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        if (const Result<void> allowed = checkPoolAction(m_present, m_action, m_pool); !allowed)
            return failure(allowed.error());
        const bool creates = m_action == PoolAction::Create;
        const bool deletes = m_action == PoolAction::Delete;
        const AgentPool before = AgentPool::fromArm(Map{{"name", m_pool.name}, {"properties", m_pool.stored}});
        const Value wanted = propertiesOf(m_pool);
        const QString diff = unifiedDiff(creates ? QString() : toYaml(before.toArm()["properties"]),
                                         deletes ? QString() : toYaml(wanted));
        const Analysis analysis(environment.values);
        Proposal proposal{.sections = {{"pool", Tr::tr("Pool"), diff}},
                          .notes = effectOnTypes(m_present, m_action, m_pool, analysis)
                                   + effectOnCost(m_present, m_action, m_pool, environment.prices(analysis.values()))};
        if (deletes) {
            proposal.title = Tr::tr("The pool %1 of %2 will be deleted, and the pods on its nodes ended.")
                                 .arg(m_pool.name, m_cluster.name);
            proposal.confirmation = {Tr::tr("Delete"), m_pool.name};
            // ARM previews a deletion only in the mode Complete, which is never sent.
            return proposal;
        }
        proposal.title =
            (creates ? Tr::tr("The pool %1 will be created in %2.") : Tr::tr("The pool %1 of %2 will be changed."))
                .arg(m_pool.name, m_cluster.name);
        proposal.confirmation = {creates ? Tr::tr("Create") : Tr::tr("Apply")};
        proposal.fingerprint = {
            {{"pool", creates ? Value::null() : editedPart(before),
              Tr::tr("The pool %1 has changed since it was read.").arg(m_pool.name), editedPart(m_pool)}}};
        if (const QString objection = m_present.capacity.objectionTo(m_pool); !objection.isEmpty())
            proposal.warnings << objection;
        const Value resource = Map{{"type", m_cluster.type + "/agentPools"},
                                   {"apiVersion", AgentPool::apiVersion},
                                   {"name", m_cluster.name + u'/' + m_pool.name},
                                   {"properties", wanted}};
        return whatIf(m_arm, m_cluster, "podwright-pool-" + m_pool.name, deploymentRequest(templateOf({resource})),
                      task)
            .map([&](const ArmChanges &changes) {
                proposal.sections.push_back(whatIfSection(changes));
                return proposal;
            });
    }

    Result<Map> observe(const Proposal & /*proposal*/, const Task &task) const override
    {
        return m_arm.settled(agentPoolPath(m_cluster, m_pool.name), task).map([](const Value &held) {
            return Map{{"pool", held.isAbsent() ? Value::null() : editedPart(AgentPool::fromArm(held))}};
        });
    }

    Result<Outcome> carryOut(const Proposal & /*proposal*/, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        return m_arm.find(agentPoolPath(m_cluster, m_pool.name), task)
            .and_then([&](const Value &held) { return send(held, task); })
            .map([this] {
                return Outcome{Tr::tr("Done."), {{"aksCluster", m_cluster.text()}, {"pool", m_pool.name}}};
            });
    }

    /// Where the cluster's pools have subnets of their own, a new one must name them too.
    [[nodiscard]] Value propertiesOf(const AgentPool &pool) const
    {
        Map properties = pool.toArm()["properties"].map();
        const auto system = std::ranges::find(m_present.pools, true, &AgentPool::isSystem);
        for (const char *key : {"vnetSubnetID", "podSubnetID", "podIPAllocationMode"}) {
            if (pool.stored.isAbsent() && system != m_present.pools.end())
                properties.set(key, system->stored[key].ifSet());
        }
        return properties;
    }

    [[nodiscard]] Result<void> send(const Value &held, const Task &task) const
    {
        const QString path = agentPoolPath(m_cluster, m_pool.name);
        const ArmChangeOptions unlessChanged{.eTag = held["properties"]["eTag"].string()};
        if (m_action == PoolAction::Delete) {
            task.step(Tr::tr("Deleting the pool %1…").arg(m_pool.name));
            return held.isAbsent() ? Result<void>() : m_arm.change("DELETE", path, {}, task, unlessChanged);
        }
        const AgentPool now = AgentPool::fromArm(held);
        if (!held.isAbsent() && editedPart(now) == editedPart(m_pool) && !ArmClient::isFailure(now.state()))
            return {};
        AgentPool sent = m_pool;
        sent.stored = held.isAbsent() ? Value() : now.stored;
        task.step(Tr::tr("Waiting for Azure to bring the pool %1 into shape…").arg(sent.name));
        Result<void> done = m_arm.change("PUT", path, Map{{"properties", propertiesOf(sent)}}, task, unlessChanged);
        if (done || done.error().code != u"stale-plan")
            return done;
        // A first try whose reply was lost has changed the eTag too.
        const AgentPool after = AgentPool::fromArm(m_arm.settled(path, task).value_or(Value()));
        return editedPart(after) == editedPart(m_pool) && !ArmClient::isFailure(after.state()) ? Result<void>() : done;
    }

    ArmClient m_arm;
    ArmId m_cluster;
    AksPools m_present;
    PoolAction m_action;
    AgentPool m_pool;
};

} // namespace

Result<AksPools> readAksPools(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    task.step(Tr::tr("Reading the node pools of %1…").arg(cluster.name));
    const Result<List> listed = arm.list(armPath(cluster.path() + "/agentPools", AgentPool::apiVersion), task);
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

OperationPtr ops::changePool(const ArmClient &arm, const ArmId &cluster, const AksPools &present, PoolAction action,
                             const AgentPool &pool)
{
    return std::make_shared<ChangePool>(arm, cluster, present, action, pool);
}

} // namespace pw
