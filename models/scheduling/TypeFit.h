#pragma once

#include "scheduling/Fit.h"

namespace pw {

/// Where a worker of one instance type is best placed, and how much of a node such pods use.
struct TypeFit {
    QString instanceType;
    /// Empty if no pool fits.
    QString pool;
    Market market = Market::OnDemand;
    Fit fit;
    /// Of a node that is full of these pods.
    std::vector<NodeUse> uses;
    /// The machine, and the price of one pod's part of it.
    QString size;
    Usd usdPerPod;
    /// Why there is no pod to place, such as a patch that fails.
    QString problem;

    /// From 0 to 1: the mean over the node's CPU, memory and accelerators of what the pods take of its room.
    [[nodiscard]] double share() const;
    /// Whether it fits, but leaves much of a node idle. A pod without a GPU always does so on a GPU node.
    [[nodiscard]] bool isWasteful() const;
};

/// The best of some pools, in this order: a fit that is not marginal, on-demand before spot, the largest share. Of
/// Karpenter's pools, only the one that it would take counts.
TypeFit bestFit(const Analysis &analysis, const QString &instanceType, const std::vector<PoolFitter> &pools);

/// Whether Karpenter would make the pod's node in another of the pools, which comes before this one.
bool isPassedOver(const PoolFitter &pool, const PodNeeds &pod, const std::vector<PoolFitter> &pools);

/// What typeFits() has given for an analysis and its pools.
struct KnownFits {
    AnalysisPtr analysis;
    NodePools pools;
    std::vector<TypeFit> fits;

    /// Null if it is not among them.
    [[nodiscard]] const TypeFit *of(const QString &instanceType) const;
};

/// For each of the analysis's types, in their order; empty if no pool takes work.
/// It patches a pod for every type, so the window calls it on a worker. While patches and pools are as they were for
/// `earlier`, only the types that differ from its own are worked out.
std::vector<TypeFit> typeFits(const Analysis &analysis, const NodePools &pools, const std::stop_token &stop = {},
                              const KnownFits &earlier = {});

/// Why a type that fits nowhere misses the pool that it comes closest to.
struct NearMiss {
    const PoolFitter *pool = nullptr;
    /// The worker in that pool's market; null if it cannot be made.
    PodNeedsPtr pod;
    FitAccount account;
};

/// The pool that was meant is one that the type selects, or else one with its accelerator, or else one of a like name.
/// A GPU pool is not meant for a CPU type. Among the rest, one that is too small is further off than one with a wrong
/// label. There must be a pool.
NearMiss nearestMiss(const Analysis &analysis, const InstanceType &type, const std::vector<PoolFitter> &pools);

/// The analysis as it would be with one more instance type.
AnalysisPtr withTrialType(const Analysis &analysis, const QString &name, const Value &spec);

} // namespace pw
