#pragma once

#include "base/Quantity.h"
#include "base/Value.h"

#include <QMap>

namespace pw {

/// Amounts by Kubernetes resource name: "cpu", "memory", "nvidia.com/gpu".
using Amounts = QMap<QString, Quantity>;

Amounts amountsFrom(const Value &map);
void addAmounts(Amounts &sum, const Amounts &more);

/// A container's requests; a missing one takes the limit, as the API server fills it in.
Amounts containerRequests(const Value &container);

/// What the scheduler reserves for the pod: with init containers, sidecars, pod-level resources and overhead.
Amounts podRequests(const Value &pod);

/// As a manifest spells them: memory with a binary suffix, the rest as counts.
Value amountsValue(const Amounts &amounts);

/// "14 CPU", "52 GiB memory" or "1 nvidia.com/gpu".
QString amountText(const QString &resource, Quantity amount);

} // namespace pw
