#pragma once

#include "chart/values/Provider.h"

#include <QStringList>

#include <vector>

namespace pw {

/// What makes a pool's nodes: a managed Kubernetes service, Karpenter, Tanzu Mission Control or anything else.
struct Platform {
    enum class Kind { Karpenter, Aks, Eks, EksSelfManaged, HyperPod, Gke, Tmc, Generic };

    Kind kind = Kind::Generic;
    /// As a pools file spells it.
    QString id;
    QString title;
    /// Whose machine sizes it uses; empty for any.
    std::optional<Provider> cloud;
    /// The node label that names the pool.
    QString poolLabel;
    /// The pool's fields that can change once it exists.
    QString changeable;

    /// Whether its pools are EC2 Auto Scaling groups.
    [[nodiscard]] bool usesScalingGroups() const { return kind == Kind::Eks || kind == Kind::EksSelfManaged; }

    static const std::vector<Platform> &all();
    /// Null for an unknown id.
    static const Platform *find(const QString &id);
};

} // namespace pw
