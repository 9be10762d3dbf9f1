#include "checks/Surroundings.h"

namespace pw {

QString Surroundings::regionFor(const Values &values) const
{
    const int used = resourceOfValues(cloudResources, values);
    QStringList stated{values.provider() == Provider::Aws ? values.get("global.aws.region").display() : QString(),
                       values.get("global.region").display(), region,
                       used < 0 ? QString() : cloudResources[static_cast<size_t>(used)].region};
    for (const NodePool &pool : pools)
        stated << (pool.knownNodes.isEmpty() ? pool.pattern : pool.knownNodes.first()).labels[regionLabel].display();
    stated.removeAll(QString());
    return stated.value(0);
}

Prices Surroundings::pricesFor(const Values &values) const
{
    return {pricing.region.isEmpty() ? regionFor(values) : pricing.region, pricing.own};
}

} // namespace pw
