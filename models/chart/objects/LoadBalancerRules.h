#pragma once

#include "chart/schema/Validation.h"

namespace pw {

/// What the AWS Load Balancer Controller would refuse in an Ingress that Kubernetes accepts.
Violations loadBalancerViolations(const Value &ingress);

} // namespace pw
