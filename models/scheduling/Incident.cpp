#include "scheduling/Incident.h"

#include "base/Tr.h"

namespace pw {

Incident Incident::firstOf(const Events &events)
{
    if (!events.failedNodes.isEmpty())
        return {.kind = Kind::NodeFails, .target = events.failedNodes.first()};
    if (!events.failedZones.isEmpty())
        return {.kind = Kind::ZoneFails, .target = events.failedZones.first()};
    if (!events.scaledPools.empty())
        return {.kind = Kind::PoolScales,
                .target = events.scaledPools.front().first,
                .nodes = events.scaledPools.front().second};
    if (!events.deletedPools.isEmpty())
        return {.kind = Kind::PoolGoes, .target = events.deletedPools.first()};
    return {};
}

QStringList Incident::targetsAmong(const NodePools &pools, Kind kind)
{
    QStringList targets;
    for (const NodePool &pool : pools) {
        switch (kind) {
        case Kind::Nothing:
        case Kind::WorkEnds:
        case Kind::PoolComes:
            break;
        case Kind::NodeFails:
            for (int index = 0; index < pool.count; ++index)
                targets << pool.node(index).name;
            break;
        case Kind::ZoneFails:
            targets << pool.zones;
            break;
        case Kind::SpotIsReclaimed:
            if (pool.mayBeSpot())
                targets << pool.name;
            break;
        case Kind::PoolScales:
        case Kind::PoolIsReplaced:
            if (!pool.provisioner)
                targets << pool.name;
            break;
        case Kind::PoolGoes:
            targets << pool.name;
            break;
        }
    }
    targets.removeDuplicates();
    return targets;
}

bool Incident::needsTarget() const
{
    return kind != Kind::Nothing && kind != Kind::WorkEnds && kind != Kind::PoolComes;
}

Events Incident::events() const
{
    if ((needsTarget() && target.isEmpty()) || (needsSize() && size.isEmpty()))
        return {};
    switch (kind) {
    case Kind::Nothing:
        return {};
    case Kind::WorkEnds:
        return {.scalesDown = true};
    case Kind::SpotIsReclaimed:
        return {.reclaimedPools = {target}};
    case Kind::PoolComes:
        return {.addedPools = {{size, nodes}}};
    case Kind::PoolIsReplaced:
        return {.replacedPools = {{target, size}}};
    case Kind::NodeFails:
        return {.failedNodes = {target}};
    case Kind::ZoneFails:
        return {.failedZones = {target}};
    case Kind::PoolScales:
        return {.scaledPools = {{target, nodes}}};
    case Kind::PoolGoes:
        return {.deletedPools = {target}};
    }
    Q_UNREACHABLE();
}

std::vector<PodTrouble> troublesOf(const WhatIf &result)
{
    QMap<QString, QStringList> podsByReason;
    for (const WhatIf::Pending &pod : result.pending)
        podsByReason[Tr::tr("Pending. %1").arg(pod.reasons.join(u' '))] << pod.pod;
    if (!result.lost.isEmpty())
        podsByReason.insert(Tr::tr("Lost: no controller makes them again."), result.lost);
    for (const WhatIf::KeptNode &kept : result.keptNodes)
        podsByReason[Tr::tr("Stays. %1").arg(kept.reason)] << kept.node;
    std::vector<PodTrouble> troubles;
    for (const auto &[reason, pods] : podsByReason.asKeyValueRange())
        troubles.push_back({.reason = reason, .pods = pods});
    return troubles;
}

} // namespace pw
