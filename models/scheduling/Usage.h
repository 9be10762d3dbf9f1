#pragma once

#include "chart/objects/PodResources.h"

namespace pw {

/// The three resources that capacity is told in.
struct Usage {
    Quantity cpu;
    Quantity memory;
    /// Of any maker.
    Quantity gpu;

    static Usage of(const Amounts &amounts);
    Usage &operator+=(const Usage &more);
    /// `{cpu, memory, gpu}` in cores, bytes and devices.
    [[nodiscard]] Value toValue() const;

    bool operator==(const Usage &) const = default;
};

/// One of the three.
struct UsageAxis {
    /// "CPU", "Memory" or "GPU".
    QString title;
    Quantity Usage::*amount;

    static std::vector<UsageAxis> all();
    /// From 0; more than 1 if it is overcommitted.
    [[nodiscard]] double share(const Usage &part, const Usage &whole) const;
    /// "12.5" or "48 GiB".
    [[nodiscard]] QString text(const Usage &usage) const;
    /// "12.5 of 16" or "48 of 64 GiB".
    [[nodiscard]] QString text(const Usage &part, const Usage &whole) const;
};

} // namespace pw
