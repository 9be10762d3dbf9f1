#pragma once

#include "chart/values/Values.h"
#include "checks/Surroundings.h"
#include "project/Target.h"

namespace pw {

/// One installation of the operator, with all that its project shares already laid under its own settings.
struct Environment {
    /// Empty in a project that names no environments.
    QString name;
    ValuesInput values;
    std::vector<Silence> silences;
    NodePools pools;
    /// The Pods that came with a list of Nodes. They are never stored.
    List runningPods;
    /// Where the cluster runs; empty if that is not stated.
    QString region;
    Target target;
    CloudResources cloudResources;
    /// Whoever changes its cluster or its cloud must type its name.
    bool isProtected = false;

    [[nodiscard]] Surroundings surroundings() const { return {silences, pools, cloudResources, region}; }

    bool operator==(const Environment &) const = default;
};

} // namespace pw
