#include "checks/review/CostChanges.h"

#include "base/Tr.h"
#include "checks/workloads/WorkloadChecks.h"
#include "scheduling/TypeFit.h"
#include "scheduling/cost/PoolCost.h"

#include <QFileInfo>

namespace pw {
namespace {

void addIfMoved(std::vector<CostChange> &changes, const CostChange &change)
{
    if (usdText(change.before) != usdText(change.after))
        changes.push_back(change);
}

/// By the file's name, for those that run.
QMap<QString, Usd> workloadCosts(const Analysis &analysis, const NodePools &pools,
                                 const std::vector<ValuesSource> &files, const WorkloadFiles &asSeenBy,
                                 const std::stop_token &stop)
{
    WorkloadJudge judge(analysis, pools, stop);
    QMap<QString, Usd> costs;
    for (const ValuesSource &file : files) {
        if (const std::optional<Attempt> attempt = attemptHere(judge, WorkloadDocument::read(file), asSeenBy);
            attempt && attempt->prospect == Prospect::Runs)
            costs.insert(QFileInfo(file.name).fileName(), attempt->usdPerHour());
    }
    return costs;
}

} // namespace

QString CostChange::afterText() const
{
    return before && after ? QStringLiteral("%1 (%2)").arg(usdText(after), usdChangeText(*after - *before))
                           : usdText(after);
}

QString CostChange::sentence() const
{
    return Tr::tr("%1 (%2): from %3 to %4 an hour.").arg(subject, measure, usdText(before), afterText());
}

std::vector<CostChange> poolCostChanges(const NodePools &before, const NodePools &after)
{
    const PoolCost none{.now = 0, .least = 0, .most = 0};
    QMap<QString, std::pair<PoolCost, PoolCost>> sides;
    for (const PoolCost &cost : PoolCost::allOf(before))
        sides.insert(cost.pool, {cost, none});
    for (const PoolCost &cost : PoolCost::allOf(after))
        sides.insert(cost.pool, {sides.value(cost.pool, {none, none}).first, cost});
    std::vector<CostChange> changes;
    for (const auto &[name, costs] : sides.asKeyValueRange()) {
        const auto &[old, now] = costs;
        addIfMoved(changes, {name, Tr::tr("the pool now"), old.now, now.now});
        if (old.most != old.now || now.most != now.now)
            addIfMoved(changes, {name, Tr::tr("the pool at most"), old.most, now.most});
    }
    return changes;
}

CostChanges CostChanges::between(const Analysis &before, const Surroundings &earlier, const Analysis &after,
                                 const Surroundings &later, const std::stop_token &stop)
{
    if (earlier.pools.empty() && later.pools.empty())
        return {};
    const Prices prices = later.pricesFor(after.values());
    const Prices ownPrices = earlier.pricesFor(before.values());
    const Prices &oldPrices = ownPrices.region().isEmpty() && !ownPrices.hasAny() ? prices : ownPrices;
    if (!prices.hasAny() && !oldPrices.hasAny())
        return {};
    const NodePools oldPools = withPrices(earlier.pools.empty() ? later.pools : earlier.pools, oldPrices);
    const NodePools pools = withPrices(later.pools.empty() ? earlier.pools : later.pools, prices);
    CostChanges found{poolCostChanges(oldPools, pools), prices.caption()};
    if (oldPrices.caption() != prices.caption())
        found.caption =
            Tr::tr("Before: %1").arg(oldPrices.caption()) + u' ' + Tr::tr("After: %1").arg(prices.caption());

    QHash<QString, TypeFit> oldFits;
    for (const TypeFit &fit : typeFits(before, oldPools, stop))
        oldFits.insert(fit.instanceType, fit);
    for (const TypeFit &fit : typeFits(after, pools, stop)) {
        if (const TypeFit old = oldFits.value(fit.instanceType); old.fit.fits() && fit.fit.fits())
            addIfMoved(found.changes, {fit.instanceType, Tr::tr("one pod"), old.usdPerPod, fit.usdPerPod});
    }

    const std::vector<ValuesSource> &files = later.workloads.files;
    const QMap<QString, Usd> oldCosts = workloadCosts(
        before, oldPools, earlier.workloads.files.empty() ? files : earlier.workloads.files, later.workloads, stop);
    const QMap<QString, Usd> costs = workloadCosts(after, pools, files, later.workloads, stop);
    for (const auto &[name, cost] : costs.asKeyValueRange()) {
        if (oldCosts.contains(name))
            addIfMoved(found.changes, {name, Tr::tr("at its least size"), oldCosts[name], cost});
    }
    return found;
}

} // namespace pw
