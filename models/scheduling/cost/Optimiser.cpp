#include "scheduling/cost/Optimiser.h"

#include "base/Tr.h"
#include "scheduling/Fit.h"
#include "scheduling/GroupPods.h"
#include "scheduling/GroupSizes.h"
#include "scheduling/Simulation.h"
#include "scheduling/cost/PoolCost.h"
#include "scheduling/cost/PoolPlan.h"

#include <algorithm>

namespace pw {
namespace {

std::vector<Optimum::PoolUse> useOf(const NodePools &pools, const WhatIf &running)
{
    std::vector<Optimum::PoolUse> uses;
    for (const NodePool &pool : pools) {
        QMap<QString, Optimum::PoolUse> bySize;
        for (const WhatIf::NodeView &view : running.nodes) {
            if (view.node.pool != pool.name)
                continue;
            const Optimum::PoolUse soFar = bySize.value(view.size);
            bySize.insert(view.size, {pool.name, view.size, soFar.nodes + 1, plus(soFar.usdPerHour, view.usdPerHour)});
        }
        uses.insert(uses.end(), bySize.begin(), bySize.end());
        if (bySize.isEmpty())
            uses.push_back({pool.name, pool.size});
    }
    return uses;
}

class Optimiser {
public:
    Optimiser(const Analysis &analysis, const NodePools &today, const Prices &prices, std::stop_token stop)
        : m_analysis(analysis), m_today(workerPools(withPrices(today, prices))), m_prices(prices),
          m_stop(std::move(stop)), m_groupPods(analysis)
    {}

    Result<void> addWorkload(const ComputeConfig &config, size_t place)
    {
        const Result<std::vector<InstanceType>> types = typesOfGroups(m_analysis, config);
        if (!types)
            return failure(types.error());
        const GroupSizes sizes(config, *types);
        const std::vector<int> least = sizes.least();
        const std::vector<int> most = sizes.most();
        for (size_t index = 0; index < types->size(); ++index) {
            const NodeGroup &group = config.groups[index];
            const bool isSpot = group.markets != NodeGroup::Markets::OnDemand;
            const PodChoice choice{isSpot ? Market::Spot : Market::OnDemand, config.written["zones"].item(0).display()};
            const Result<GroupPodPtr> pod = m_groupPods.podOf(config, group, choice);
            if (!pod)
                return failure(pod.error());
            if (std::ssize(m_setting.pods) + least[index] > NodeGroup::mostNodes)
                return failure("workload-file", Tr::tr("The workload has more than %1 pods.").arg(NodeGroup::mostNodes),
                               {}, config.written.origin());
            const size_t kind = kindOf(types->at(index), (*pod)->preview.object, isSpot, group.written.origin());
            if (group.markets == NodeGroup::Markets::PreferSpot)
                fallBackToday(m_kinds[kind], m_groupPods.podOf(config, group, {Market::OnDemand, choice.zone}));
            m_kinds[kind].count += least[index];
            m_kinds[kind].spare =
                std::min(m_kinds[kind].spare + std::max(most[index] - least[index], 0), NodeGroup::mostNodes);
            m_setting.pods.insert(m_setting.pods.end(), static_cast<size_t>(least[index]), {kind, place});
        }
        if (!config.listsWorkers() || config.isAutomatic())
            m_result.notes << Tr::tr("Workers that Anyscale chooses by itself are not counted.");
        return {};
    }

    Result<Optimum> run(const OptimiserOptions &options)
    {
        const size_t usedKinds = m_kinds.size();
        compareWithToday();
        const Provider cloud = cloudToPrice();
        m_setting.platform = platformOn(cloud);
        m_setting.market =
            MachineMarket::of(m_kinds, *m_setting.platform, cloud, m_prices, m_setting.daemonSets, options);
        for (size_t kind = 0; kind < m_kinds.size(); ++kind) {
            if (std::ranges::any_of(m_setting.market.bins, [&](const PackingBin &bin) { return bin.takes[kind]; }))
                continue;
            if (kind < usedKinds)
                return noMachineFor(kind);
            m_kinds[kind].spare = 0;
            m_result.notes
                << Tr::tr("%1 fits one of today's pools, and none of the new ones.").arg(m_kinds[kind].type.name);
        }
        std::optional<PoolPlan> plan = cheapestPlan();
        if (!plan)
            return failure("no-proposal",
                           Tr::tr("No pools were found on which the scheduler places all of these pods."),
                           Tr::tr("Their affinity or spread may ask for more than one zone."));
        plan->addHeadroom();
        m_result.pools = withPrices(plan->pools(), m_prices);
        const std::vector<PoolCost> costs = PoolCost::allOf(m_result.pools);
        for (const PoolCost &cost : costs)
            m_result.proposedUse.push_back({cost.pool, cost.size, cost.nodes, cost.now});
        m_result.usdPerHour = PoolCost::sumOf(costs).now;
        for (size_t index = 0; const PodKind &kind : plan->kinds()) {
            if (kind.hasOwnType()
                && (index < usedKinds || kind.type.spec != m_analysis.instanceType(kind.type.name)->spec))
                m_result.instanceTypes.set(kind.type.name, kind.type.spec);
            ++index;
        }
        m_result.mostUsdPerHour = plan->price();
        if (!m_result.usdPerHour)
            m_result.notes
                << Tr::tr("No spot prices are known, so spot sizes are chosen by their price on demand. On demand, all "
                          "would cost %1 an hour.")
                       .arg(usdText(plan->price()));
        m_result.notes.removeDuplicates();
        return m_result;
    }

private:
    size_t kindOf(const InstanceType &type, const Value &pod, bool isSpot, const Origin &place)
    {
        const QString key = PodKind::keyOf(type, pod, isSpot);
        if (!m_kindOfKey.contains(key)) {
            m_kindOfKey.insert(key, m_kinds.size());
            m_kinds.push_back(PodKind::of(type, pod, isSpot));
            m_places.push_back(place);
        }
        return m_kindOfKey[key];
    }

    /// A pod that only prefers spot runs on demand, while no pool takes it on spot.
    void fallBackToday(PodKind &kind, const Result<GroupPodPtr> &onDemand) const
    {
        if (onDemand
            && std::ranges::none_of(m_today, [&](const PoolFitter &pool) { return pool.fit(*kind.today).fits(); }))
            kind.today = (*onDemand)->needs;
    }

    [[nodiscard]] Provider cloudToPrice() const
    {
        const std::optional<Provider> provider = m_analysis.values().provider();
        return isPublicCloud(provider) ? provider.value() : cloudOfRegion(m_prices.region());
    }

    [[nodiscard]] const Platform *platformOn(Provider cloud) const
    {
        if (m_analysis.values().get("workloads.enableKarpenterSupport").isSet())
            return Platform::find("karpenter");
        return &*std::ranges::find(Platform::all(), std::optional(cloud), &Platform::cloud);
    }

    [[nodiscard]] tl::unexpected<Error> noMachineFor(size_t kind) const
    {
        return failure("no-proposal",
                       Tr::tr("No machine with a price runs the pod of %1.").arg(m_kinds[kind].type.name),
                       m_prices.caption() + u' '
                           + Tr::tr("See that one has its size, its accelerator and the labels that it selects."),
                       m_places[kind]);
    }

    /// Sorts today's pools into those that go and those that stay. A system pool stays.
    void compareWithToday()
    {
        std::vector<PoolFitter> going;
        std::vector<PoolFitter> staying;
        for (const PoolFitter &fitter : m_today) {
            const NodePool &pool = fitter.pool();
            const bool goes =
                pool.pattern.labels["kubernetes.azure.com/mode"] != "system"
                && std::ranges::any_of(m_kinds, [&](const PodKind &kind) { return fitter.fit(*kind.today).fits(); });
            (goes ? going : staying).push_back(fitter);
            if (!goes) {
                m_setting.takenNames << pool.name;
                continue;
            }
            m_result.replaced.push_back(pool);
            for (const auto &[resource, amount] : pool.daemonSets.value_or(Amounts()).toStdMap())
                m_setting.daemonSets[resource] = std::max(m_setting.daemonSets[resource], amount);
        }
        if (m_setting.daemonSets.isEmpty())
            m_setting.daemonSets = typicalDaemonSets();
        priceToday();
        if (!going.empty())
            addOtherTypes(going, staying);
    }

    void priceToday()
    {
        const Workload pods = workloadOf(m_setting.pods, m_kinds, &PodKind::today);
        WhatIf now = simulate(m_result.replaced, pods, {}, m_stop).value();
        if (!now.pending.empty() && !m_today.empty()) {
            NodePools unbounded = m_result.replaced;
            for (NodePool &pool : unbounded)
                std::tie(pool.autoscales, pool.maxCount) = std::pair(true, NodePool::mostNodes);
            now = simulate(unbounded, pods, {}, m_stop).value();
            m_result.notes
                << (now.pending.empty() ? Tr::tr(
                        "To run all workloads at once, today's pools would need more nodes than they may have.")
                                        : Tr::tr("Today's pools have no place for %n pod(s).", nullptr,
                                                 static_cast<int>(now.pending.size())));
        }
        m_result.todaysUse = useOf(m_result.replaced, now);
        m_result.todayUsdPerHour = now.pending.empty() ? now.usdPerHour() : Usd();
    }

    /// A type that no workload uses keeps a pool to run on. That has no node, and so costs nothing.
    void addOtherTypes(const std::vector<PoolFitter> &going, const std::vector<PoolFitter> &staying)
    {
        for (const InstanceType &type : m_analysis.instanceTypes()) {
            for (const Market market : {Market::OnDemand, Market::Spot}) {
                if (std::ranges::any_of(m_kinds, [&](const PodKind &kind) { return kind.type.name == type.name; }))
                    break;
                const Result<Value> pod = m_analysis.sentObject(
                    {.instanceType = type.name, .market = market, .role = Scenario::Role::Worker});
                if (!pod)
                    break;
                const PodNeeds needs(*pod);
                const auto fits = [&](const PoolFitter &pool) { return pool.fit(needs).fits(); };
                if (std::ranges::any_of(going, fits) && std::ranges::none_of(staying, fits))
                    m_kinds[kindOf(type, *pod, market == Market::Spot, {})].spare = 1;
            }
        }
    }

    [[nodiscard]] std::vector<PodKind> kindsWithSelectors(bool isPinned) const
    {
        // Only GKE keeps x86 images off Arm nodes by itself.
        const bool hasArm = std::ranges::any_of(m_kinds, &PodKind::isArm);
        std::vector<PodKind> kinds;
        for (const PodKind &kind : m_kinds) {
            const bool isUsed = std::ranges::any_of(
                m_kinds, [&](const PodKind &other) { return other.count > 0 && other.type.name == kind.type.name; });
            kinds.push_back(kind.selecting({{archLabel, hasArm ? Value(kind.isArm ? "arm64" : "amd64") : Value()},
                                            {kind.pinLabel(), isPinned && isUsed ? Value("true") : Value()}}));
        }
        return kinds;
    }

    /// The tightest packing may need its types held to their pools, or else each kind kept to itself.
    [[nodiscard]] std::optional<PoolPlan> cheapestPlan() const
    {
        constexpr double worthwhile = 1 - 1e-9;
        std::vector<int> counts;
        std::ranges::transform(m_kinds, std::back_inserter(counts), &PodKind::count);
        std::optional<PoolPlan> best;
        for (const auto &[isPinned, isApart] : {std::pair{false, false}, {true, false}, {true, true}}) {
            PoolPlan plan(m_setting, kindsWithSelectors(isPinned));
            plan.addNodesFor(counts, isApart);
            if (plan.addNodesUntilAllRun(best ? best->price() * worthwhile : std::numeric_limits<double>::infinity(),
                                         m_stop))
                best = std::move(plan);
        }
        return best;
    }

    const Analysis &m_analysis;
    std::vector<PoolFitter> m_today;
    const Prices &m_prices;
    std::stop_token m_stop;
    GroupPods m_groupPods;
    std::vector<PodKind> m_kinds;
    /// Where each kind is first asked for.
    std::vector<Origin> m_places;
    QHash<QString, size_t> m_kindOfKey;
    PlanSetting m_setting;
    Optimum m_result;
};

} // namespace

Result<Optimum> optimise(const Analysis &analysis, const std::vector<ComputeConfig> &workloads, const NodePools &today,
                         const Prices &prices, const OptimiserOptions &options, const std::stop_token &stop)
{
    if (!prices.hasAny())
        return failure("no-prices", prices.caption());
    Optimiser optimiser(analysis, today, prices, stop);
    for (size_t place = 0; place < workloads.size(); ++place) {
        if (const Result<void> added = optimiser.addWorkload(workloads[place], place); !added)
            return failure(added.error());
    }
    return optimiser.run(options);
}

} // namespace pw
