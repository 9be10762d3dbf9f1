#pragma once

#include "support/LabCluster.h"

#include <thread>

namespace pw::test {

/// Stands in for Envoy Gateway in a LabCluster: a small chart with the three definitions, and a thread that reports
/// the controller as available and gives every Gateway an address.
class StandInGateway {
public:
    static inline const QString address = "203.0.113.7";

    explicit StandInGateway(const LabCluster &cluster);

    /// The chart's folder.
    [[nodiscard]] QString chart() const { return m_folder.path("chart"); }

private:
    Folder m_folder;
    std::jthread m_controller;
};

} // namespace pw::test
