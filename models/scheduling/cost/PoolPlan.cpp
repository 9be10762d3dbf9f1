#include "scheduling/cost/PoolPlan.h"

#include "scheduling/Simulation.h"
#include "scheduling/machines/MachineSizes.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace pw {
namespace {

/// Short, and of small letters and digits, as AKS demands.
QString freePoolName(const MachineMarket::Machine &machine, const QStringList &taken)
{
    static const QRegularExpression notAllowed("[^a-z0-9]");
    constexpr int mostLetters = 5;
    const MachineSize &size = *machine.size;
    const QString kind = size.gpus > 0
                             ? size.accelerator.section(u'-', 0, 0).toLower().remove(notAllowed).left(mostLetters)
                             : (size.isArm() ? "arm" : "cpu") + QString::number(size.cores);
    const QString stem = kind + (machine.isSpot ? "spot" : "");
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + u'n' + QString::number(number);
    return name;
}

} // namespace

PoolPlan::PoolPlan(const PlanSetting &setting, std::vector<PodKind> kinds)
    : m_setting(&setting), m_kinds(std::move(kinds))
{
    for (const PodKind &kind : m_kinds) {
        PackingItem &item = m_items.emplace_back(PackingItem{.size = Footprint::of(kind.needs->requests)});
        for (size_t other = 0; other < m_kinds.size(); ++other) {
            if (!kind.canShareANodeWith(m_kinds[other]))
                item.avoids.push_back(other);
        }
    }
}

PoolPlan::Pool &PoolPlan::poolFor(size_t bin, const Map &labels)
{
    const auto known = std::ranges::find_if(
        m_pools, [&](const Pool &pool) { return pool.bin == bin && Value(pool.labels) == Value(labels); });
    return known != m_pools.end() ? *known : m_pools.emplace_back(Pool{bin, labels});
}

void PoolPlan::addNodesFor(const std::vector<int> &counts, bool isApart)
{
    for (size_t round = 0; round < (isApart ? counts.size() : 1); ++round) {
        for (size_t kind = 0; kind < counts.size(); ++kind)
            m_items[kind].count = !isApart || kind == round ? counts[kind] : 0;
        for (const PackedNodes &packed : cheapestPacking(m_items, m_setting->market.bins)) {
            Map labels;
            for (size_t kind = 0; kind < counts.size(); ++kind)
                labels.setAll(packed.pods[kind] > 0 ? m_kinds[kind].poolLabels : Map());
            poolFor(packed.bin, labels).nodes += packed.nodes;
        }
    }
}

std::vector<int> PoolPlan::pendingOn(const NodePools &pools, std::optional<size_t> workload,
                                     const std::stop_token &stop) const
{
    const WhatIf placed =
        simulate(pools, workloadOf(m_setting->pods, m_kinds, &PodKind::needs, workload), {}, stop).value();
    std::vector<int> counts(placed.pending.empty() ? 0 : m_kinds.size());
    for (const WhatIf::Pending &pod : placed.pending)
        ++counts[m_setting->pods[pod.pod.toULongLong()].kind];
    return counts;
}

bool PoolPlan::addNodesUntilAllRun(double limit, const std::stop_token &stop)
{
    constexpr int mostRounds = 40;
    std::set<size_t> workloads;
    for (const WantedPod &pod : m_setting->pods)
        workloads.insert(pod.workload);
    for (int round = 0; round < mostRounds && price() < limit && !stop.stop_requested(); ++round) {
        NodePools fixed = pools();
        for (NodePool &pool : fixed)
            pool.autoscales = false;
        std::vector<int> pending = pendingOn(fixed, std::nullopt, stop);
        for (auto each = workloads.begin(); each != workloads.end() && pending.empty() && workloads.size() > 1; ++each)
            pending = pendingOn(fixed, *each, stop);
        if (pending.empty())
            return true;
        addNodesFor(pending, false);
    }
    return false;
}

void PoolPlan::addHeadroom()
{
    const std::vector<PackingBin> &bins = m_setting->market.bins;
    for (size_t kind = 0; kind < m_kinds.size(); ++kind) {
        const PodKind &pods = m_kinds[kind];
        if (pods.spare == 0)
            continue;
        const auto copiesOn = [&](size_t bin) { return copiesOnBin(m_items, kind, bins[bin]); };
        // More copies than there can be pods are no saving.
        const auto priceOfOne = [&](size_t bin) {
            const int copies = std::min(copiesOn(bin), pods.spare);
            return copies > 0 ? bins[bin].price / copies : std::numeric_limits<double>::infinity();
        };
        Pool *best = nullptr;
        for (Pool &pool : m_pools) {
            const bool isLabelled = std::ranges::all_of(
                pods.poolLabels, [&](const Map::Entry &label) { return pool.labels[label.key] == label.value; });
            const bool isItsKind =
                (bins[pool.bin].room.milli[Footprint::Gpu] > 0) == pods.needs->requests.contains(gpuResource);
            if (isLabelled && isItsKind && copiesOn(pool.bin) > 0
                && (best == nullptr || priceOfOne(pool.bin) < priceOfOne(best->bin)))
                best = &pool;
        }
        size_t cheapest = 0;
        for (size_t bin = 1; best == nullptr && bin < bins.size(); ++bin)
            cheapest = priceOfOne(bin) < priceOfOne(cheapest) ? bin : cheapest;
        Pool &grown = best != nullptr ? *best : poolFor(cheapest, pods.poolLabels);
        grown.spareNodes += (pods.spare + copiesOn(grown.bin) - 1) / copiesOn(grown.bin);
    }
}

double PoolPlan::price() const
{
    double sum = 0;
    for (const Pool &pool : m_pools)
        sum += pool.nodes * m_setting->market.bins[pool.bin].price;
    return sum;
}

NodePools PoolPlan::pools() const
{
    QStringList names = m_setting->takenNames;
    List descriptions;
    for (const Pool &pool : m_pools) {
        const MachineMarket::Machine &machine = m_setting->market.machines[pool.bin];
        names << freePoolName(machine, names);
        const Value &zone = pool.labels[zoneLabel];
        descriptions.emplace_back(Map{{"name", names.last()},
                                      {"platform", m_setting->platform->id},
                                      {"size", machine.size->name},
                                      {"count", std::min(pool.nodes, NodePool::mostNodes)},
                                      {"minCount", 0},
                                      {"maxCount", std::min(pool.nodes + pool.spareNodes, NodePool::mostNodes)},
                                      {"spot", Value(machine.isSpot).ifSet()},
                                      {"zones", zone.isSet() ? Value(List{zone}) : Value()},
                                      {"labels", Value(pool.labels.with(zoneLabel, {})).ifSet()},
                                      {"daemonSets", amountsValue(m_setting->daemonSets)}});
    }
    return NodePool::listFrom(descriptions).value();
}

Workload workloadOf(const std::vector<WantedPod> &pods, const std::vector<PodKind> &kinds, PodNeedsPtr PodKind::*needs,
                    std::optional<size_t> workload)
{
    Workload made;
    for (size_t index = 0; index < pods.size(); ++index) {
        if (!workload || pods[index].workload == *workload)
            made.pods.push_back({.name = QString::number(index),
                                 .owner = WorkloadPod::Owner::Controller,
                                 .needs = kinds[pods[index].kind].*needs});
    }
    return made;
}

} // namespace pw
