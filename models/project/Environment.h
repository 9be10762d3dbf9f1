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
    /// Where the cluster runs, for values that do not say; empty if that is not stated.
    QString region;
    Target target;
    CloudResources cloudResources;
    /// The name that a job gives as cloud_resource. It picks the one of `cloudResources` that the values are for.
    QString cloudResource;
    /// Whoever changes its cluster or its cloud must type its name.
    bool isProtected = false;
    /// What is wrong in the project file that it was read from.
    std::shared_ptr<const Findings> projectFindings;
    WorkloadFiles workloads;
    Pricing pricing;

    /// Sets the kind of the target, on which it depends what the values imply.
    void aimAt(Target::Kind kind);
    [[nodiscard]] Surroundings surroundings() const;
    /// `read` are its own values, which may name the region.
    [[nodiscard]] Prices prices(const Values &read) const { return surroundings().pricesFor(read); }
    [[nodiscard]] NodePools pricedPools(const Values &read) const { return withPrices(pools, prices(read)); }
    /// The values files and then the workload files, which is how a Fix counts them.
    [[nodiscard]] std::vector<ValuesSource> documents() const;
    /// Takes what documents() gave, with other text.
    void setDocuments(const std::vector<ValuesSource> &changed);

    bool operator==(const Environment &) const = default;
};
using Environments = std::vector<Environment>;

} // namespace pw
