#include "chart/objects/SelectorKeys.h"

#include "base/Tr.h"
#include "chart/objects/Scenario.h"
#include "chart/patches/Annotations.h"

namespace pw {

std::vector<SelectorKey> selectorKeys(const QString &kind, const std::vector<InstanceType> &types)
{
    if (kind == u"Ingress") {
        return {{annotations::ingressType, Tr::tr("Ingress type"), {"primary", "canary"}},
                {annotations::canaryExists, Tr::tr("Rollout under way"), {"true", "false"}},
                {annotations::primaryService, Tr::tr("Primary service"), {}},
                {annotations::primaryWeight, Tr::tr("Primary weight"), {}},
                {annotations::canaryService, Tr::tr("Canary service"), {}},
                {annotations::canaryWeight, Tr::tr("Canary weight"), {}},
                {annotations::bearerToken, Tr::tr("Bearer token"), {}}};
    }
    if (kind != u"Pod")
        return {};
    QStringList names;
    QStringList accelerators;
    for (const InstanceType &type : types) {
        names << type.name;
        accelerators << type.accelerators();
    }
    accelerators.removeDuplicates();
    return {{annotations::marketType, Tr::tr("Market"), {"ON_DEMAND", "SPOT"}},
            {annotations::nodeType, Tr::tr("Role"), roleNames()},
            {annotations::instanceType, Tr::tr("Instance type"), names},
            {annotations::acceleratorType, Tr::tr("Accelerator"), accelerators},
            {annotations::zone, Tr::tr("Zone"), {}},
            {annotations::iamMapping, Tr::tr("IAM mapping"), {}}};
}

} // namespace pw
