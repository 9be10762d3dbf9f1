#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "scheduling/nodes/PodNeeds.h"

namespace pw {

/// Pods that are alike to the optimiser, with what they ask of a pool.
struct PodKind {
    /// Its path is empty for a shape that a workload declares. It selects none of today's pools by name.
    InstanceType type;
    bool isSpot = false;
    bool isArm = false;
    /// As the pod is today, and as it is of that type.
    PodNeedsPtr today;
    Value pod;
    PodNeedsPtr needs;
    /// What it selects that no platform sets, and so its pool must be given.
    Map poolLabels;
    /// For the workloads' least size, and beyond that for their most.
    int count = 0;
    int spare = 0;

    static PodKind of(const InstanceType &type, const Value &pod, bool isSpot);
    /// Equal for pods of one kind.
    static QString keyOf(const InstanceType &type, const Value &pod, bool isSpot);

    [[nodiscard]] bool hasOwnType() const { return !type.path.isEmpty(); }
    /// The label by which its type can be held to the pools that are meant for it.
    [[nodiscard]] QString pinLabel() const;
    /// With these labels selected too, if it has a type to do that in.
    [[nodiscard]] PodKind selecting(const Map &labels) const;
    [[nodiscard]] bool canShareANodeWith(const PodKind &other) const;
};

} // namespace pw
