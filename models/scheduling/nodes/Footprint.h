#pragma once

#include "chart/objects/PodResources.h"

#include <array>

namespace pw {

/// The amounts by which machine sizes differ, as plain numbers: choosing among thousands of sizes compares many.
struct Footprint {
    enum Axis { Cpu, Memory, Pods, Disk, Gpu, Tpu, AmdGpu, Neuron, AxisCount };

    /// In thousandths.
    std::array<qint64, AxisCount> milli{};

    /// By Axis.
    static const QStringList &resources();
    /// Leaves out what is not among resources().
    static Footprint of(const Amounts &amounts);
    /// The same for limits, where what is not named has none.
    static Footprint ofLimits(const Amounts &limits);

    [[nodiscard]] Amounts amounts() const;
    [[nodiscard]] bool holds(const Footprint &other) const;
    /// How often the other, which must not be empty, goes into it.
    [[nodiscard]] qint64 copiesOf(const Footprint &other) const;
    [[nodiscard]] Footprint plus(const Footprint &other, qint64 times = 1) const;
    [[nodiscard]] Footprint minus(const Footprint &other, qint64 times = 1) const { return plus(other, -times); }

    bool operator==(const Footprint &) const = default;
};

/// What DaemonSets take on a node where that is not known.
const Amounts &typicalDaemonSets();

} // namespace pw
