#pragma once

#include "operations/Operation.h"
#include "operations/azure/Gateway.h"
#include "remote/kube/KubeClient.h"

namespace pw::ops {

// Both put the gateway's name and address into the values. Their replies have the `address`.

/// Installs Envoy Gateway through Helm unless it is there, applies the objects, and waits for the address.
OperationPtr installGateway(const KubeClient &kube, const GatewaySettings &settings);
/// Changes nothing in the cluster, and refuses a gateway that does not serve the resource as it is.
OperationPtr useGateway(const KubeClient &kube, const GatewaySettings &settings);

} // namespace pw::ops
