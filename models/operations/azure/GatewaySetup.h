#pragma once

#include "operations/azure/Gateway.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// What a cluster has of the gateway, and what installGateway() would change.
struct GatewayState {
    bool hasController = false;
    bool hasGateway = false;
    /// Empty while the load balancer has none.
    QString address;
    /// About the listeners of a gateway that is there.
    Findings problems;
    /// Empty if the objects are as they should be.
    QString diff;

    [[nodiscard]] QString summary() const;
    /// Whether the gateway serves this resource as it is.
    [[nodiscard]] bool isUsable() const { return !address.isEmpty() && countOf(problems, Severity::Error) == 0; }
};

/// Changes nothing.
[[nodiscard]] Result<GatewayState> inspectGateway(const KubeClient &kube, const GatewaySettings &settings,
                                                  const Task &task);

/// Installs Envoy Gateway through Helm unless it is there, applies the objects, and waits for the address, which it
/// gives. gatewayValues() then has the values for it.
[[nodiscard]] Result<QString> installGateway(const KubeClient &kube, const GatewaySettings &settings, const Task &task,
                                             std::chrono::seconds patience = std::chrono::minutes(10));

} // namespace pw
