#include "scheduling/PodShare.h"

#include "scheduling/TypeFit.h"

#include <algorithm>

namespace pw {
namespace {

Amounts rayRequestsOf(const Value &pod)
{
    const Value &containers = pod["spec"]["containers"];
    const auto ray = std::ranges::find_if(containers.list(), [](const Value &each) { return each["name"] == "ray"; });
    return containerRequests(ray == containers.list().end() ? containers.item(0) : *ray);
}

std::vector<NodeUse> usesOfShape(const Shape &shape, const Amounts &requests)
{
    std::vector<std::pair<QString, Quantity>> totals{{"cpu", shape.cpu}, {"memory", shape.memory}};
    totals.insert(totals.end(), shape.devices.begin(), shape.devices.end());
    std::vector<NodeUse> uses;
    uses.reserve(totals.size());
    for (const auto &[resource, total] : totals)
        uses.push_back({resource, {}, requests[resource], std::max(total - requests[resource], Quantity())});
    return uses;
}

} // namespace

PodShare PodShare::of(const Value &pod, const Shape &shape, const NodePools &pools)
{
    const PodNeeds needs(pod);
    PodShare share;
    std::vector<NodeUse> uses = usesOfShape(shape, needs.requests);
    std::pair<bool, double> bestRank{false, -1};
    for (const PoolFitter &pool : workerPools(pools)) {
        const FitAccount account = pool.explain(needs);
        if (!account.fit.fits()) {
            if (share.fit.isUnknown)
                continue;
            if (share.pool.isEmpty()
                && (share.nearestPool.isEmpty() || account.fit.isUnknown
                    || account.reasons.size() < share.reasons.size()))
                share = {.fit = account.fit, .nearestPool = pool.pool().name, .reasons = account.reasons};
            continue;
        }
        const TypeFit there{.uses = nodeUse(pool.pool(), account, needs)};
        if (const std::pair rank(!account.fit.isMarginal, there.share()); rank > bestRank) {
            bestRank = rank;
            share = {.pool = pool.pool().name, .fit = account.fit};
            uses = there.uses;
        }
    }
    const Amounts ray = rayRequestsOf(pod);
    for (const NodeUse &use : uses) {
        const Quantity ofRay = Quantity::fromMilli(ray[use.resource].milli() * std::max(share.fit.podsPerNode, 1));
        share.resources.push_back({use.resource, ofRay, use.used - ofRay, use.reserved, use.stranded});
    }
    return share;
}

} // namespace pw
