#include "operations/azure/Capacity.h"

#include "base/Tr.h"
#include "cloud/ArmId.h"

#include <QHash>

namespace pw {

Capacity Capacity::fromArm(const List &skus, const List &usages)
{
    Capacity capacity;
    for (const Value &sku : skus) {
        if (!sameInArm(sku["resourceType"].string(), "virtualMachines"))
            continue;
        QHash<QString, double> figures;
        for (const Value &capability : sku["capabilities"].list())
            figures.insert(capability["name"].string(), capability["value"].display().toDouble());
        const bool isRestricted = std::ranges::any_of(sku["restrictions"].list(),
                                                      [](const Value &each) { return each["type"] == "Location"; });
        capacity.sizes.push_back({sku["name"].string(), sku["family"].string(), static_cast<int>(figures["vCPUs"]),
                                  figures["MemoryGB"], static_cast<int>(figures["GPUs"]), isRestricted});
    }
    std::ranges::sort(capacity.sizes, {},
                      [](const VmSize &each) { return std::tie(each.family, each.cores, each.name); });
    for (const Value &usage : usages) {
        const Value &name = usage["name"];
        capacity.quotas.push_back({name["value"].string(),
                                   name[name["localizedValue"].isSet() ? "localizedValue" : "value"].string(),
                                   usage["currentValue"].display().toInt(), usage["limit"].display().toInt()});
    }
    return capacity;
}

const VmSize *Capacity::size(const QString &name) const
{
    const auto found = std::ranges::find_if(sizes, [&](const VmSize &each) { return sameInArm(each.name, name); });
    return found == sizes.end() ? nullptr : &*found;
}

std::optional<CoreQuota> Capacity::tightestQuota(const QString &sizeName, bool isSpot) const
{
    const VmSize *machine = size(sizeName);
    const QStringList counted = isSpot ? QStringList{"lowPriorityCores"}
                                       : QStringList{"cores", machine != nullptr ? machine->family : QString()};
    std::optional<CoreQuota> tightest;
    for (const CoreQuota &quota : quotas) {
        if (counted.contains(quota.name, Qt::CaseInsensitive)
            && (!tightest || quota.limit - quota.used < tightest->limit - tightest->used))
            tightest = quota;
    }
    return tightest;
}

QString Capacity::objectionTo(const AgentPool &pool) const
{
    const VmSize *machine = size(pool.size);
    if (machine == nullptr || machine->isRestricted)
        return sizes.empty() ? QString()
                             : Tr::tr("This subscription cannot use %1 in the cluster's region.").arg(pool.size);
    const std::optional<CoreQuota> quota = tightestQuota(pool.size, pool.isSpot);
    const int needed = (pool.mostNodes() - static_cast<int>(pool.stored["count"].number())) * machine->cores;
    if (!quota || needed <= std::max(0, quota->limit - quota->used))
        return {};
    return Tr::tr("At its largest the pool needs %1 more cores, but the quota “%2” has %3 left. Ask Azure for more.")
        .arg(QString::number(needed), quota->title, QString::number(quota->limit - quota->used));
}

} // namespace pw
