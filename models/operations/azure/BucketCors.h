#pragma once

#include "operations/Operation.h"
#include "operations/azure/Cors.h"

namespace pw::ops {

/// Adds a rule for Anyscale's console to the bucket's CORS rules, through aws or gcloud. For a bucket in Azure
/// nothing runs, and nothing is to change.
OperationPtr allowConsole(const CloudResource &resource);

} // namespace pw::ops
