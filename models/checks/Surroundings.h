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
};

} // namespace pw
