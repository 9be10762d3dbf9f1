#pragma once

#include "checks/Silence.h"
#include "cloud/CloudResource.h"
#include "scheduling/NodePool.h"
#include "scheduling/WorkloadFiles.h"

namespace pw {

/// What the checks hold the values against, besides the chart.
struct Surroundings {
    std::vector<Silence> silences;
    NodePools pools;
    CloudResources cloudResources;
    /// Reported along with the values' own findings.
    Findings projectFindings;
    WorkloadFiles workloads;
    /// As the project states it.
    QString region;
    Pricing pricing;

    /// Where the cluster runs: by the values, the project, the cloud resource or the nodes. Empty if none says.
    [[nodiscard]] QString regionFor(const Values &values) const;
    [[nodiscard]] Prices pricesFor(const Values &values) const;
    [[nodiscard]] NodePools pricedPools(const Values &values) const { return withPrices(pools, pricesFor(values)); }
};

} // namespace pw
