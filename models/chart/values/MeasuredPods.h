#pragma once

#include "base/Quantity.h"
#include "base/Value.h"

#include <optional>

namespace pw {

/// What the containers beside Ray's asked for in a real pod.
struct MeasuredPod {
    struct Sidecar {
        QString name;
        Quantity cpu;
        Quantity memory;
        /// An init container that keeps running.
        bool isNative = false;

        bool operator==(const Sidecar &) const = default;
    };

    /// The pod's name.
    QString source;
    std::vector<Sidecar> sidecars;
    /// How much less than its instance type Ray's container asked for. What the sidecars need beyond that comes on top.
    Quantity cpuFromRay;
    Quantity memoryFromRay;

    bool operator==(const MeasuredPod &) const = default;
};

/// The figures that take the place of the modelled sidecars. A role without its own borrows the other's.
struct MeasuredPods {
    std::optional<MeasuredPod> head;
    std::optional<MeasuredPod> worker;

    /// From `measuredPods` in a project file.
    [[nodiscard]] static Result<MeasuredPods> from(const Value &written);
    [[nodiscard]] Value toValue() const;
    [[nodiscard]] bool isEmpty() const { return !head && !worker; }

    bool operator==(const MeasuredPods &) const = default;
};

} // namespace pw
