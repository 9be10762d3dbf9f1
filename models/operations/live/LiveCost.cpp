#include "operations/live/LiveCost.h"

#include "scheduling/NodePool.h"

namespace pw {

LiveCost LiveCost::of(const ClusterCapacity &capacity, const Prices &prices, const PriceList &own)
{
    const Prices there = prices.region().isEmpty() && !capacity.nodes.empty()
                             ? Prices(capacity.nodes.front().node->node.labels[regionLabel].display(), own)
                             : prices;
    LiveCost cost{.all = 0, .idle = 0, .caption = there.caption()};
    for (const NodeLoad &load : capacity.nodes) {
        const Node &node = load.node->node;
        const Usd price = cost.nodes.emplace_back(priceOfNode(there, node, node.size(), node.isSpot()));
        cost.all = plus(cost.all, price);
        cost.idle = load.isIdle ? plus(cost.idle, price) : cost.idle;
    }
    return cost;
}

} // namespace pw
