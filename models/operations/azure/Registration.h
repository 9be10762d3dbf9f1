#pragma once

#include "operations/Operation.h"

namespace pw {

namespace manual {

QStringList showCloud(const CloudResource &resource);
/// For the first resource, which makes the cloud, or for a further one.
QStringList registerResource(const CloudResource &resource, bool cloudExists, const QString &file);

} // namespace manual

namespace ops {

/// Registers a resource outside Azure's control plane through the anyscale program. One that is there as wanted is
/// left alone, and one that differs is refused.
OperationPtr registerResource(const CloudResource &resource);

} // namespace ops
} // namespace pw
