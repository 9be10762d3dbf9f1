#include "pages/overview/CapacityRows.h"

#include "base/Tr.h"
#include "operations/live/ClusterCapacity.h"

namespace pw {
namespace {

QString nodesOfPool(int nodes, const NodePool *pool)
{
    return pool != nullptr && pool->hasMaximum() ? Tr::tr("%1 of %n node(s)", nullptr, pool->maxCount).arg(nodes)
                                                 : Tr::tr("%n node(s)", nullptr, nodes);
}

TableRow capacityRow(const QString &pool, const BarSegments &segments, const QString &figures)
{
    TableCell text = TableCell(figures).withColor(theme::Role::Muted);
    text.alignment = Qt::AlignRight;
    return {.key = pool, .cells = {pool, TableCell::bar(segments, {}), text}};
}

} // namespace

std::vector<TableRow> describedCapacityRows(const NodePools &pools)
{
    std::vector<TableRow> rows;
    for (const NodePool &pool : pools) {
        const double most = std::max({pool.hasMaximum() ? pool.maxCount : 0, pool.count, 1});
        rows.push_back(capacityRow(pool.name, {{pool.count / most, theme::Role::Muted, Tr::tr("Nodes")}},
                                   pool.knowsItsNodes() ? nodesOfPool(pool.count, &pool) : Tr::tr("Made on demand")));
    }
    return rows;
}

std::vector<TableRow> liveCapacityRows(const ClusterCapacity &capacity, const NodePools &pools)
{
    std::vector<TableRow> rows;
    for (const PoolUsage &usage : capacity.pools) {
        const bool hasGpus = !usage.allocatable.gpu.isZero();
        const UsageAxis axis = hasGpus ? UsageAxis::all().back() : UsageAxis::all().front();
        const double ray = axis.share(usage.ray, usage.allocatable);
        const auto described = std::ranges::find(pools, usage.pool, &NodePool::name);
        rows.push_back(capacityRow(
            usage.pool,
            {{ray, hasGpus ? theme::Role::Special : theme::Role::Accent, "Ray"},
             {axis.share(usage.requested, usage.allocatable) - ray, theme::Role::Muted, Tr::tr("Other pods")}},
            nodesOfPool(usage.nodes, described == pools.end() ? nullptr : &*described) + " · "
                + axis.text(usage.requested, usage.allocatable) + u' ' + axis.title));
    }
    for (const NodePool &pool : pools) {
        if (std::ranges::count(capacity.pools, pool.name, &PoolUsage::pool) == 0)
            rows.push_back(capacityRow(pool.name, {}, nodesOfPool(0, &pool)));
    }
    return rows;
}

} // namespace pw
