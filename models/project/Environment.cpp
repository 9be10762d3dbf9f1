#include "project/Environment.h"

namespace pw {

void Environment::aimAt(Target::Kind kind)
{
    target.kind = kind;
    values.isForAksExtension = kind == Target::Kind::AksExtension;
}

Surroundings Environment::surroundings() const
{
    Surroundings around{silences,  pools,  cloudResources, projectFindings ? *projectFindings : Findings(),
                        workloads, region, pricing};
    if (!cloudResource.isEmpty()) {
        for (CloudResource &resource : around.cloudResources)
            resource.isUsedByValues = sameInArm(resource.name, cloudResource);
    }
    return around;
}

std::vector<ValuesSource> Environment::documents() const
{
    std::vector<ValuesSource> all = values.layers;
    all.insert(all.end(), workloads.files.begin(), workloads.files.end());
    return all;
}

void Environment::setDocuments(const std::vector<ValuesSource> &changed)
{
    const auto firstWorkload = changed.begin() + std::ssize(values.layers);
    values.layers.assign(changed.begin(), firstWorkload);
    workloads.files.assign(firstWorkload, changed.end());
}

} // namespace pw
