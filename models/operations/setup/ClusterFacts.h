#pragma once

#include "operations/setup/Setup.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// What a cluster tells about itself.
struct ClusterFacts {
    KubeContext context;
    Provider provider = Provider::Generic;
    QString region;
    QStringList zones;
    NodePools pools;
    int gpus = 0;
    bool hasKarpenter = false;
    QStringList ingressClasses;
    bool hasLoadBalancerController = false;
    List gateways;
    /// "namespace/name" of the operator's releases.
    QStringList operators;

    /// What the user may not read is left out.
    [[nodiscard]] static Result<ClusterFacts> examine(const KubeClient &kube, const Task &task);

    /// Takes them as answers, and suggests the resource's name and the way traffic comes in.
    void fillIn(Setup &setup) const;
    [[nodiscard]] QString summary() const;
};

} // namespace pw
