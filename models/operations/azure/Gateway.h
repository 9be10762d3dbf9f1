#pragma once

#include "checks/Finding.h"
#include "cloud/CloudResource.h"
#include "project/Environment.h"
#include "yaml/SetFlag.h"

namespace pw {

/// Envoy Gateway for one cloud resource.
struct GatewaySettings {
    static constexpr const char *controllerNamespace = "envoy-gateway-system";
    static constexpr const char *release = "eg";

    /// It chooses the load balancer's annotations.
    Provider provider = Provider::Generic;
    /// The cldrsrc_ ID, from which the certificates take their names.
    QString resourceId;
    /// The operator's, where it makes the certificates.
    QString kubernetesNamespace = operatorName;
    QString name = "gateway";
    QString className = "eg";
    /// Whether the load balancer gets a private address.
    bool isInternal = false;
    QString chart = "oci://docker.io/envoyproxy/gateway-helm";
    /// May be empty for a chart on disk.
    QString chartVersion = "v1.9.3";
    /// Azure's control plane has host names of its own.
    bool isOnAzure = true;

    /// Every flow takes the gateway's name and namespace from here: they are those that the values give the
    /// operator, or else "gateway" in the release's namespace.
    static GatewaySettings of(const Environment &environment, const CloudResource &resource);

    /// Fails with "no-resource-id" or "usage".
    [[nodiscard]] Result<void> validate() const;
    /// Why the chart's version may not work on this Kubernetes, such as "v1.34.1"; empty if nothing is known against
    /// it.
    [[nodiscard]] QString objectionOn(const QString &kubernetesVersion) const;
};

/// The EnvoyProxy, the GatewayClass and the Gateway, in the order to apply them.
List gatewayManifests(const GatewaySettings &settings);

/// The values that route the operator through the gateway at this address.
std::vector<Assignment> gatewayValues(const GatewaySettings &settings, const QString &address);

/// The load balancer's address in a live Gateway; empty while it has none.
QString gatewayAddress(const Value &gateway);

/// What is wrong with a live Gateway's listeners for this resource. `anyscale cloud verify` does not look at them.
Findings checkGatewayListeners(const Value &gateway, const GatewaySettings &settings);

} // namespace pw
