#pragma once

#include "chart/schema/Validation.h"

namespace pw {

/// On a Service: where Azure's load balancer probes it. NGINX answers only at /healthz.
constexpr const char *azureProbeAnnotation = "service.beta.kubernetes.io/azure-load-balancer-health-probe-request-path";

/// What the AWS Load Balancer Controller would refuse in an Ingress that Kubernetes accepts.
Violations loadBalancerViolations(const Value &ingress);

} // namespace pw
