#include "scheduling/Launch.h"

#include "base/Tr.h"
#include "scheduling/ColdStart.h"
#include "scheduling/Simulation.h"

#include <QSet>

#include <numeric>

namespace pw {
namespace {

/// One pod, and how far down its group's choices it has come.
struct Replica {
    size_t group = 0;
    size_t choice = 0;
};

int missingPods(const Launch &launch)
{
    return static_cast<int>(launch.placement.pending.size());
}

std::vector<Replica> addReplicas(Launch &launch, const ComputeConfig &config, const GroupSizes &sizes)
{
    std::vector<Replica> replicas;
    for (size_t index = 0; index < launch.groups.size(); ++index) {
        const NodeGroup &group = config.groups[index];
        const int hosts = sizes.stepOf(index);
        for (int number = 0; number < launch.groups[index].wanted; ++number) {
            replicas.push_back({index, 0});
            launch.workload.pods.push_back(
                {.name = group.isHead ? group.name : group.name + u'-' + QString::number(number),
                 .group = group.name,
                 .owner = group.isHead ? WorkloadPod::Owner::None : WorkloadPod::Owner::RayHead,
                 .needs = launch.groups[index].pods.front()->needs,
                 .slice = hosts > 1 ? group.name + u'/' + QString::number(number / hosts) : QString()});
        }
    }
    return replicas;
}

/// Gives the Pending pods their next choice. False if none has one.
bool fallBack(Launch &launch, std::vector<Replica> &replicas)
{
    QSet<QString> pending;
    for (const WhatIf::Pending &pod : launch.placement.pending)
        pending << pod.pod;
    // Without a head, the workers have not had their turn.
    const size_t count = pending.contains(launch.workload.pods.front().name) ? 1 : replicas.size();
    bool hasMoved = false;
    for (size_t index = 0; index < count; ++index) {
        Replica &replica = replicas[index];
        const std::vector<GroupPodPtr> &pods = launch.groups[replica.group].pods;
        if (replica.choice + 1 < pods.size() && pending.contains(launch.workload.pods[index].name)) {
            launch.workload.pods[index].needs = pods[++replica.choice]->needs;
            hasMoved = true;
        }
    }
    return hasMoved;
}

void countPlaced(Launch &launch, const std::vector<Replica> &replicas)
{
    QHash<QString, QString> poolOfPod;
    for (const WhatIf::NodeView &view : launch.placement.nodes) {
        for (const WhatIf::Pod &pod : view.pods)
            poolOfPod.insert(pod.name, view.node.pool);
    }
    for (size_t index = 0; index < replicas.size(); ++index) {
        const auto pool = poolOfPod.constFind(launch.workload.pods[index].name);
        if (pool == poolOfPod.constEnd())
            continue;
        Launch::Group &group = launch.groups[replicas[index].group];
        ++group.placed;
        group.fallenBack += group.choices[replicas[index].choice].market != group.choices.front().market ? 1 : 0;
        if (!group.pools.contains(*pool))
            group.pools << *pool;
    }
}

} // namespace

Launcher::Launcher(const Analysis &analysis, NodePools pools, std::stop_token stop)
    : m_analysis(analysis), m_pools(std::move(pools)), m_fitters(workerPools(m_pools)), m_pods(analysis),
      m_stop(std::move(stop))
{}

Result<Launch> Launcher::launch(const ComputeConfig &config, Size size)
{
    const Result<std::vector<InstanceType>> types = typesOfGroups(m_analysis, config);
    if (!types)
        return failure(types.error());
    GroupSizes sizes(config, *types);
    std::vector<int> counts = size == Size::Least ? sizes.least() : sizes.most();
    Result<Launch> best = launchInZones(config, sizes, counts);
    // What min_resources asked of a group that has no room, another one may give.
    for (Result<Launch> tried = best; size == Size::Least && tried && missingPods(*tried) > 0;) {
        for (size_t group = 1; group < counts.size(); ++group) {
            if (tried->groups[group].placed < counts[group])
                sizes.cap(group, tried->groups[group].placed);
        }
        const std::vector<int> others = sizes.least();
        if (std::exchange(counts, others) == others || !sizes.brokenBy(others).empty())
            break;
        tried = launchInZones(config, sizes, counts);
        if (tried && missingPods(*tried) == 0)
            best = tried;
    }
    return best;
}

Result<Launch::Group> Launcher::podsOf(const ComputeConfig &config, const NodeGroup &group, const QStringList &zones)
{
    Launch::Group made;
    for (const Market market : {Market::Spot, Market::OnDemand}) {
        if (group.markets == (market == Market::Spot ? NodeGroup::Markets::OnDemand : NodeGroup::Markets::Spot))
            continue;
        for (const QString &zone : zones.isEmpty() ? QStringList{QString()} : zones) {
            const Result<GroupPodPtr> pod = m_pods.podOf(config, group, {market, zone});
            if (!pod)
                return failure(pod.error());
            made.choices.push_back({market, zone});
            made.pods.push_back(*pod);
        }
    }
    return made;
}

/// A zone is only an annotation, unless a patch makes a selector of it.
bool Launcher::isHeldToZones(const ComputeConfig &config, const QString &zone)
{
    const Result<Launch::Group> pods = podsOf(config, config.groups.back(), {QString(), zone});
    return !pods || pods->pods[0]->needs->spec != pods->pods[1]->needs->spec;
}

Result<Launch> Launcher::launchInZones(const ComputeConfig &config, const GroupSizes &sizes,
                                       const std::vector<int> &counts)
{
    if (std::accumulate(counts.begin(), counts.end(), 0LL) > NodeGroup::mostNodes)
        return failure("workload-file", Tr::tr("The workload has more than %1 pods.").arg(NodeGroup::mostNodes), {},
                       config.written.origin());
    const QStringList listed = stringsOf(config.written["zones"]);
    QStringList zones = listed;
    for (const NodePool &pool : m_pools)
        zones << (listed.isEmpty() ? pool.zoneLabels() : QStringList());
    zones.removeDuplicates();
    if (zones.isEmpty() || !isHeldToZones(config, zones.first())) {
        return launchIn(listed.mid(0, 1), config, sizes, counts).map([&](Launch launch) {
            launch.ignoresZones = !listed.isEmpty();
            return launch;
        });
    }
    if (config.crossesZones())
        return launchIn(zones, config, sizes, counts);
    Result<Launch> best = launchIn({zones.first()}, config, sizes, counts);
    for (qsizetype next = 1; next < zones.size() && best && missingPods(*best) > 0; ++next) {
        Result<Launch> tried = launchIn({zones[next]}, config, sizes, counts);
        // Where the config lists none, the order of the zones is not known, and so no wait is counted.
        if (tried)
            tried->missedZones = listed.mid(0, next);
        if (!tried || missingPods(*tried) < missingPods(*best))
            best = std::move(tried);
    }
    return best;
}

Result<Launch> Launcher::launchIn(const QStringList &zones, const ComputeConfig &config, const GroupSizes &sizes,
                                  const std::vector<int> &counts)
{
    Launch launch{.brokenLimits = sizes.brokenBy(counts)};
    for (size_t index = 0; index < counts.size(); ++index) {
        Result<Launch::Group> group = podsOf(config, config.groups[index], zones);
        if (!group)
            return failure(group.error());
        group->wanted = counts[index];
        launch.groups.push_back(std::move(*group));
    }
    std::vector<Replica> replicas = addReplicas(launch, config, sizes);
    do
        launch.placement = simulate(m_pools, launch.workload, {}, m_stop).value();
    while (fallBack(launch, replicas));
    countPlaced(launch, replicas);
    estimateTimes(launch);
    return launch;
}

/// The workers are asked for once the head runs.
void Launcher::estimateTimes(Launch &launch) const
{
    double head = 0;
    double workers = 0;
    for (const WhatIf::NodeView &view : launch.placement.nodes) {
        if (view.state != WhatIf::NodeView::State::Added || view.pods.empty())
            continue;
        const ColdStart cold = ColdStart::typicalOf(view.node.allocatable);
        double &wait = view.pods.front().name == launch.workload.pods.front().name ? head : workers;
        wait = std::max(wait, cold.totalSeconds());
        launch.unscheduledSeconds = std::max(launch.unscheduledSeconds, cold.totalSeconds() - cold.pullSeconds());
    }
    launch.startSeconds = head + workers;
}

Result<Workload> podsToPlace(const List &documents, const Analysis &analysis, const NodePools &pools,
                             Launcher::Size size, size_t entry)
{
    const auto launched = [&](const WorkloadSpec &spec) -> Result<Workload> {
        if (entry >= spec.configs.size())
            return failure("workload-file", Tr::tr("The file does not say which nodes it needs."),
                           Tr::tr("Give the compute config itself."), spec.root.at(spec.path).origin());
        const ComputeConfig &config = spec.configs[entry];
        return Launcher(analysis, pools).launch(config, size).map([&](Launch launch) {
            if (!config.listsWorkers())
                launch.workload.notes << Tr::tr(
                    "Without worker_nodes, Anyscale chooses workers as the work needs them. Only the head is placed.");
            if (spec.configs.size() > 1)
                launch.workload.notes << Tr::tr("Of the job's cloud resources, only %1 is placed here.")
                                             .arg(config.resource().isEmpty() ? config.path.text() : config.resource());
            for (WorkloadPod &pod : launch.workload.pods)
                pod.finishes = spec.kind == WorkloadSpec::Kind::Job;
            return launch.workload;
        });
    };
    const bool isAnyscales = !documents.empty() && WorkloadSpec::isWorkload(documents.front());
    Result<Workload> workload =
        isAnyscales ? launched(WorkloadSpec::from(documents.front())) : Workload::fromManifests(documents);
    if (workload && analysis.values().get("workloads.enableAnyscaleRayHeadNodePDB").isSet())
        workload->budgets.push_back(
            {"anyscale-ray-head-nodes", {Selector::parse("ray-node-type=head").value(), {}, Selector()}, {}, 0});
    return workload;
}

} // namespace pw
