#pragma once

#include "checks/Silence.h"
#include "cloud/CloudResource.h"
#include "scheduling/NodePool.h"

namespace pw {

/// What the checks hold the values against, besides the chart.
struct Surroundings {
    std::vector<Silence> silences;
    NodePools pools;
    CloudResources cloudResources;
    /// Where the cluster runs; empty if that is not stated.
    QString region;
};

} // namespace pw
