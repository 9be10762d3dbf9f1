#pragma once

#include "operations/Operation.h"
#include "remote/azure/ArmClient.h"

namespace pw::ops {

/// Planning checks the fields, probes the cloud, compares with what exists, validates, and asks for the what-if.
/// A resource that exists with other fields is deleted first. Unless `refusalHint` is empty, that is refused with it.
OperationPtr createResource(const ArmClient &arm, const CloudResource &resource, const QString &refusalHint = {});
/// That, or outside Azure's control plane registerResource(), which needs no sign-in to Azure.
[[nodiscard]] Result<OperationPtr> addResource(const Result<ArmClient> &arm, const CloudResource &resource,
                                               const QString &refusalHint = {});
OperationPtr deleteResource(const ArmClient &arm, const ArmId &cloud, const QString &name);

} // namespace pw::ops
