#include "pages/pools/PoolFace.h"

#include "base/Tr.h"
#include "chart/instancetypes/InstanceType.h"
#include "operations/live/ClusterCapacity.h"
#include "scheduling/ProvisionerForm.h"
#include "scheduling/provisioners/Provisioner.h"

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

/// How much of each limit the nodes that are known take.
PoolBars limitBars(const NodePool &pool)
{
    Amounts taken;
    for (const Node &node : pool.knownNodes)
        addAmounts(taken, pool.capacityOf(node));
    PoolBars bars;
    for (const QString &resource : {QStringLiteral("cpu"), QStringLiteral("memory"), gpuResource}) {
        const Quantity limit = pool.provisioner->limits.value(resource);
        if (limit.isZero())
            continue;
        bars << ResourceBars::Bar::of(resource, {{Tr::tr("Nodes"), taken[resource], theme::Role::Accent}},
                                      taken[resource], limit);
        if (!pool.knowsItsNodes())
            bars.last().figure = resourceFigure(resource, limit);
    }
    return bars;
}

void describeProvisioner(PoolFace &face, const NodePool &pool, const PoolUsage *live)
{
    const Provisioner &provisioner = *pool.provisioner;
    face.machine = provisioner.title() + " · " + Tr::tr("%n size(s)", nullptr, provisioner.sizeCount());
    face.kind = {Tr::tr("Provisioner"), theme::Role::Accent};
    if (!pool.hasMaximum()) {
        face.nodes.segments.clear();
        face.nodes.figure = live != nullptr || pool.knowsItsNodes()
                                ? QString::number(live != nullptr ? live->nodes : pool.count)
                                : Tr::tr("unknown");
    }
    if (live != nullptr)
        return;
    face.bars = limitBars(pool);
    face.caption = face.bars.isEmpty() ? Tr::tr("No limits") : Tr::tr("Limits");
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
    if (pool.provisioner)
        describeProvisioner(face, pool, live);
    else if (const Usd price = pool.priceOf(pool.pattern))
        face.machine += " · " + Tr::tr("%1 an hour").arg(usdText(price));
    for (const Taint &taint : pool.pattern.taints)
        face.chips << Chip{taint.text(), theme::Role::Special};
    for (const QString &rule : pool.provisioner ? ruleTextsOf(pool.written) : QStringList())
        face.chips << Chip{rule};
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
