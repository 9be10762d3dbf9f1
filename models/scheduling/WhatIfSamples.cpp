#include "scheduling/WhatIfSamples.h"

#include "scheduling/Launch.h"
#include "yaml/Resources.h"

namespace pw {

const List &whatIfSamples()
{
    static const List samples = loadResource(":/samples/what-if.yaml").list();
    return samples;
}

Events eventsOfSample(const Value &sample)
{
    Events events{.failedNodes = stringsOf(sample["failNodes"]), .deletedPools = stringsOf(sample["deletePools"])};
    for (const auto &[pool, count] : sample["scale"].map())
        events.scaledPools.emplace_back(pool, static_cast<int>(count.number()));
    return events;
}

Result<Workload> workloadOfSample(const Value &sample)
{
    // On the chart's defaults, so that a lesson does not depend on the user's values.
    return NodePool::listFrom(sample["pools"].list()).and_then([&](const std::vector<NodePool> &pools) {
        return podsToPlace(sample["workload"].list(), Analysis({}), pools);
    });
}

} // namespace pw
