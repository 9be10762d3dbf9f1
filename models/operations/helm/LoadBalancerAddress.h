#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/Operation.h"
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
};

namespace ops {

/// Creates the probe's ingress and waits for its hostname, which becomes the ingress address. The load balancer goes
/// with the last ingress of its group, and the next has another hostname, so the ingress stays unless `isTemporary`. An
/// empty group or scheme is the one that the values' patches set.
OperationPtr findLoadBalancer(const KubeClient &kube, const QString &group = {}, const QString &scheme = {},
                              bool isTemporary = false);

} // namespace ops

} // namespace pw
