#pragma once

#include "checks/workloads/Attempt.h"

// The steps of WorkloadJudge::attempt(), in their order.
namespace pw {

/// An attempt while it is being made.
struct Trial {
    const Analysis &analysis;
    const WorkloadDocument &document;
    const ComputeConfig &config;
    Attempt attempt;
    /// Why it is not known whether the cluster starts, where nothing stops it.
    QStringList unknowns;

    /// Something that is wrong, though the cluster starts.
    void note(const Finding &finding);
    /// Something that keeps the cluster from starting.
    void stop(const Finding &finding);
};

void checkGroupPods(Trial &trial, const NodeGroup &group, const Result<Launch::Group> &pods);
void checkLimits(Trial &trial, const Launch &launch);
void checkPlacement(Trial &trial, const Launch &launch, const std::vector<PoolFitter> &pools);
void checkStartTime(Trial &trial, const Launch &launch);

} // namespace pw
