#pragma once

#include "operations/Operation.h"
#include "operations/access/AccessSpec.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// The resource with the bucket and the identity that a reply of ops::prepareAccess() names.
CloudResource withAccess(CloudResource resource, const Map &reply);

namespace ops {

/// Makes what is missing of the bucket, its CORS rule and the operator's identity, and adds to what is there.
/// It takes nothing away. With `onlyChecks`, anything that is missing is a refusal. Only Azure needs the sign-in.
OperationPtr prepareAccess(const AccessSpec &spec, const Result<ArmClient> &arm, bool onlyChecks = false);

} // namespace ops

enum class AccessFormat { Terraform, Script };
/// The command line's spellings, in the order of the enum.
const QStringList &accessFormatNames();
QString accessFileName(AccessFormat format);
/// The same steps for someone else to run. It contacts nothing.
[[nodiscard]] Result<QString> exportAccess(const AccessSpec &spec, AccessFormat format);

} // namespace pw
