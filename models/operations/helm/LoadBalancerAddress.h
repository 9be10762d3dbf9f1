#pragma once

#include "chart/analysis/Analysis.h"
#include "chart/values/LayerEdit.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// The AWS Load Balancer Controller gives all ingresses of a group one load balancer, but only an ingress
/// reveals its hostname.
struct LoadBalancerProbe {
    QString kubernetesNamespace;
    QString group = "anyscale";
    QString ingressClass = "alb";
    /// internet-facing or internal; ingresses of one group must agree on it.
    QString scheme = "internet-facing";

    /// With group, class and scheme as the values' own patches set them.
    static LoadBalancerProbe of(const Analysis &analysis, const QString &kubernetesNamespace);

    [[nodiscard]] Value ingress() const;
    /// Creates the ingress, waits for its hostname, and deletes it again whatever happens.
    [[nodiscard]] Result<QString> findHostname(const KubeClient &kube, std::chrono::seconds limit,
                                               const Task &task) const;
};

void storeIngressAddress(LayerEdit &edit, const QString &hostname);

} // namespace pw
