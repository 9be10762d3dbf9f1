#include "scheduling/cost/PoolCost.h"

#include "base/Tr.h"
#include "scheduling/provisioners/Provisioner.h"

#include <algorithm>

namespace pw {
namespace {

Usd priceOfOffering(const NodePool &pool, const Offering &offering)
{
    const Provisioner::Variant &variant = pool.provisioner->variants[offering.variant];
    return pool.priceOf(
        {.labels = Map{{sizeLabel, offering.labels[sizeLabel]},
                       {capacityTypeLabel, variant.isSpot ? Value("spot") : Value()}},
         .allocatable = {{gpuResource, Quantity::fromMilli(offering.allocatable.milli[Footprint::Gpu])}}});
}

void boundByLimits(PoolCost &cost, const NodePool &pool)
{
    const Provisioner &provisioner = *pool.provisioner;
    const Footprint limits = Footprint::ofLimits(provisioner.limits);
    const double endless = std::numeric_limits<double>::infinity();
    const bool countsNodes = provisioner.replicas || provisioner.limits.contains("nodes");
    // For each limit, what the pool costs if all of it goes to the size that is dearest by that measure.
    std::array<double, Footprint::AxisCount + 1> bounds{};
    bool isPriced = true;
    // Karpenter's variants have the same sizes, and spot is never dearer. It makes no size that the region's list
    // lacks.
    const bool skipsSpot = provisioner.isKarpenter() && !pool.isSpot && !provisioner.replicas;
    const bool skipsUnlisted = provisioner.isKarpenter() && pool.prices && !pool.prices->asOf().isEmpty();
    for (const Offering *offering : provisioner.ranked(pool.prices)) {
        if (!limits.holds(offering->capacity) || (skipsSpot && provisioner.variants[offering->variant].isSpot)
            || (skipsUnlisted && !pool.prices->of(offering->size->name, false)))
            continue;
        const Usd price = priceOfOffering(pool, *offering);
        isPriced = isPriced && price;
        for (size_t axis = 0; axis < Footprint::AxisCount; ++axis) {
            const auto counted = static_cast<double>(offering->capacity.milli.at(axis));
            const bool isLimited =
                counted > 0 && provisioner.limits.contains(Footprint::resources()[static_cast<int>(axis)]);
            bounds.at(axis) = std::max(
                bounds.at(axis),
                isLimited ? price.value_or(0) * static_cast<double>(limits.milli.at(axis)) / counted : endless);
        }
        bounds.back() = std::max(bounds.back(), countsNodes ? price.value_or(0) * pool.maxCount : endless);
    }
    const double most = std::ranges::min(bounds);
    cost.isUnbounded = most == endless;
    cost.most = isPriced && !cost.isUnbounded && provisioner.unknownSizes.isEmpty() ? Usd(most) : Usd();
    cost.least = provisioner.replicas ? cost.most : 0;
}

} // namespace

PoolCost PoolCost::of(const NodePool &pool)
{
    PoolCost cost{.pool = pool.name, .size = pool.size, .nodes = pool.count};
    const int known = std::min(static_cast<int>(pool.knownNodes.size()), pool.count);
    const Usd ofNewNode = pool.provisioner ? Usd() : pool.priceOf(pool.pattern);
    cost.node = ofNewNode;
    cost.now = times(ofNewNode, pool.count - known);
    for (const Node &node : pool.knownNodes.mid(0, known)) {
        cost.now = plus(cost.now, pool.priceOf(node));
        if (pool.sizeOf(node) != pool.size || pool.priceOf(node) != ofNewNode)
            std::tie(cost.size, cost.node) = std::pair(QString(), Usd());
    }
    if (pool.provisioner) {
        boundByLimits(cost, pool);
        cost.now = pool.knowsItsNodes() ? cost.now : Usd();
    } else if (pool.isOpenEnded()) {
        cost.least = 0;
    } else {
        cost.least = pool.autoscales ? times(ofNewNode, pool.minCount) : cost.now;
        cost.most = pool.autoscales ? times(ofNewNode, pool.maxCount) : cost.now;
    }
    return cost;
}

std::vector<PoolCost> PoolCost::allOf(const NodePools &pools)
{
    std::vector<PoolCost> costs;
    std::ranges::transform(pools, std::back_inserter(costs), PoolCost::of);
    return costs;
}

PoolCost PoolCost::sumOf(const std::vector<PoolCost> &costs)
{
    PoolCost sum{.now = 0, .least = 0, .most = 0};
    for (const PoolCost &cost : costs) {
        sum.nodes += cost.nodes;
        sum.now = plus(sum.now, cost.now);
        sum.least = plus(sum.least, cost.least);
        sum.most = plus(sum.most, cost.most);
        sum.isUnbounded = sum.isUnbounded || cost.isUnbounded;
    }
    return sum;
}

QString PoolCost::mostText() const
{
    return isUnbounded ? Tr::tr("no limit") : usdText(most);
}

} // namespace pw
