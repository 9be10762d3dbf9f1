#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "scheduling/Fit.h"

namespace pw {

/// What a pod takes of a node that is full of such pods, or, where no pool fits it, of its instance type.
struct PodShare {
    struct Resource {
        QString name;
        Quantity ray;
        Quantity sidecars;
        /// By the system, the kubelet and DaemonSets.
        Quantity reserved;
        Quantity unused;

        [[nodiscard]] Quantity whole() const { return ray + sidecars + reserved + unused; }
    };

    /// The pool whose nodes it fills best; empty if none fits.
    QString pool;
    Fit fit;
    std::vector<Resource> resources;
    /// If there are pools and none fits: the nearest one, and what stands in the way there.
    QString nearestPool;
    QStringList reasons;

    static PodShare of(const Value &pod, const Shape &shape, const NodePools &pools);
};

} // namespace pw
