#include "pages/pools/PoolFace.h"

#include "base/Tr.h"
#include "chart/instancetypes/InstanceType.h"
#include "operations/live/ClusterCapacity.h"

namespace pw {
namespace {

using PoolBars = QList<ResourceBars::Bar>;

PoolBars roomBars(const NodePool &pool)
{
    const Amounts room = pool.roomOn(pool.pattern);
    PoolBars bars;
    for (const QString &resource : {QStringLiteral("cpu"), QStringLiteral("memory"), gpuResource, tpuResource}) {
        const Quantity allocatable = pool.pattern.allocatable[resource];
        const Quantity whole = std::max(pool.capacity[resource], allocatable);
        if (!whole.isZero()) {
            bars << ResourceBars::Bar::of(resource,
                                          {{Tr::tr("Room for pods"), room[resource], theme::Role::Accent},
                                           {"DaemonSets", allocatable - room[resource], theme::Role::Special},
                                           {Tr::tr("System"), whole - allocatable, theme::Role::Muted}},
                                          room[resource], whole);
        }
    }
    return bars;
}

PoolBars requestBars(const PoolUsage &live)
{
    PoolBars bars;
    for (const UsageAxis &axis : UsageAxis::all()) {
        const double ray = axis.share(live.ray, live.allocatable);
        if (!(live.allocatable.*axis.amount).isZero()) {
            bars << ResourceBars::Bar{
                axis.title,
                {{ray, theme::Role::Accent, "Ray"},
                 {axis.share(live.requested, live.allocatable) - ray, theme::Role::Muted, Tr::tr("Other pods")}},
                axis.text(live.requested, live.allocatable)};
        }
    }
    return bars;
}

} // namespace

PoolFace PoolFace::of(const NodePool &pool, const PoolUsage *live)
{
    PoolFace face{.name = pool.name};
    QStringList machine{pool.size, pool.accelerator, pool.platform->title};
    machine.removeAll(QString());
    face.machine = machine.join(" · ");
    face.kind = pool.isControlPlane ? Chip{Tr::tr("Control plane")}
                : pool.isSpot       ? Chip{Tr::tr("Spot"), theme::Role::Special}
                                    : Chip{Tr::tr("On-demand")};
    const int count = live != nullptr ? live->nodes : pool.count;
    face.nodes = {Tr::tr("Nodes"),
                  {{static_cast<double>(count) / std::max({pool.autoscales ? pool.maxCount : 0, count, 1}),
                    theme::Role::Accent,
                    {}}},
                  pool.autoscales ? Tr::tr("%1 (%2 to %3)").arg(count).arg(pool.minCount).arg(pool.maxCount)
                                  : QString::number(count)};
    face.caption = live != nullptr      ? Tr::tr("Requested in the cluster now")
                   : pool.isEstimated() ? Tr::tr("Room on a node, estimated")
                                        : Tr::tr("Room on a node");
    face.bars = live != nullptr ? requestBars(*live) : roomBars(pool);
    for (const Taint &taint : pool.pattern.taints)
        face.chips << Chip{taint.text(), theme::Role::Special};
    for (const auto &[key, value] : pool.written["labels"].map())
        face.chips << Chip{key + u'=' + value.display()};
    return face;
}

QString PoolFace::text() const
{
    QStringList lines{name, machine, kind.text, nodes.name + ": " + nodes.figure, caption};
    for (const ResourceBars::Bar &bar : bars)
        lines << bar.name + ": " + bar.figure;
    return lines.join(u'\n');
}

} // namespace pw
