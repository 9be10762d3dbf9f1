#pragma once

#include "scheduling/Fit.h"
#include "scheduling/provisioners/NodeClaim.h"

namespace pw {

/// Which machine a provisioner would make for one pod, or why none. It is PoolFitter's part for such pools.
class ProvisionedFit {
public:
    explicit ProvisionedFit(NodePool pool);

    [[nodiscard]] Fit fit(const PodNeeds &pod) const;
    /// `verdict` may rest on a node that runs already.
    [[nodiscard]] FitAccount explain(const PodNeeds &pod, const Fit &verdict) const;

private:
    [[nodiscard]] std::optional<NodeClaim> claimFor(const PodNeeds &pod, const Footprint &taken,
                                                    const Footprint &allowance) const;
    /// Why it cannot be said that no machine would do; empty if it can.
    [[nodiscard]] QString doubtAbout(const PodNeeds &pod) const;
    void explainMiss(FitAccount &account, const PodNeeds &pod) const;
    [[nodiscard]] QString remedyFor(const Obstacle &obstacle, const Node &node) const;

    NodePool m_pool;
    const Provisioner &m_provisioner;
    Offerings m_offerings;
    Footprint m_daemonSets;
    Footprint m_limits;
};

/// Whether GKE refuses the pod, because it selects a class that makes pools and also spot or a machine family.
bool clashesWithClass(const PodNeeds &pod, const Provisioner &provisioner);

} // namespace pw
