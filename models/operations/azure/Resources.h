#pragma once

#include "cloud/CloudResource.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// The name of the resource that a cloud is made with.
inline const QString primaryResource = QStringLiteral("default");

/// A cloud resource as Azure holds it.
struct LiveResource {
    CloudResource resource;
    /// Its provisioningState.
    QString state;
};

/// Reads the cloud's primary resource, which shows that the API version is there and the role is held.
[[nodiscard]] Result<LiveResource> probeCloud(const ArmClient &arm, const ArmId &cloud, const Task &task);
[[nodiscard]] Result<std::vector<LiveResource>> listResources(const ArmClient &arm, const ArmId &cloud,
                                                              const Task &task);
/// Nothing if there is no such resource. A 404 that comes from a missing role is a failure.
[[nodiscard]] Result<std::optional<LiveResource>> findResource(const ArmClient &arm, const ArmId &cloud,
                                                               const QString &name, const Task &task);

/// Gives the resource with its cldrsrc_ ID. It follows a deployment that is under way instead of starting another,
/// leaves an equal resource alone, and fails with "immutable" for one that differs.
[[nodiscard]] Result<CloudResource> createResource(const ArmClient &arm, const CloudResource &resource,
                                                   const Task &task);
/// Gives whether there was anything to delete.
[[nodiscard]] Result<bool> deleteResource(const ArmClient &arm, const ArmId &cloud, const QString &name,
                                          const Task &task);
/// The resource's cloud, once its fields have passed their rules.
[[nodiscard]] Result<ArmId> cloudOfValid(const CloudResource &resource);

/// The failure "immutable", which names the fields.
Error immutableError(const QString &name, const std::vector<FieldChange> &differences);

} // namespace pw
