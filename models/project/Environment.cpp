#include "project/Environment.h"

namespace pw {

Surroundings Environment::surroundings() const
{
    Surroundings around{silences, pools, cloudResources, projectFindings ? *projectFindings : Findings()};
    if (!cloudResource.isEmpty()) {
        for (CloudResource &resource : around.cloudResources)
            resource.isUsedByValues = sameInArm(resource.name, cloudResource);
    }
    return around;
}

} // namespace pw
