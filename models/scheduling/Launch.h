#pragma once

#include "scheduling/Fit.h"
#include "scheduling/GroupPods.h"
#include "scheduling/GroupSizes.h"
#include "scheduling/Outcome.h"
#include "scheduling/Workload.h"

namespace pw {

/// One cluster started on otherwise empty pools, in the way that Anyscale would go about it.
struct Launch {
    struct Group {
        /// What each pod is asked for as, in the order in which that is tried.
        std::vector<PodChoice> choices;
        std::vector<GroupPodPtr> pods;
        int wanted = 0;
        int placed = 0;
        /// Of those placed, the ones that prefer spot and run on demand.
        int fallenBack = 0;
        QStringList pools;
    };

    /// One for each of the config's groups.
    std::vector<Group> groups;
    std::vector<GroupSizes::BrokenLimit> brokenLimits;
    Workload workload;
    WhatIf placement;
    /// The zones that were given up before this one.
    QStringList missedZones;
    /// Whether the config lists zones, and nothing in the pods holds them there.
    bool ignoresZones = false;
    /// Estimates: the longest that a pod waits for its node, and the time until all pods run in the last zone.
    double unscheduledSeconds = 0;
    double startSeconds = 0;
};

/// Starts clusters on one environment. The analysis must outlive it.
class Launcher {
public:
    enum class Size { Least, Most };

    Launcher(const Analysis &analysis, NodePools pools, std::stop_token stop = {});

    [[nodiscard]] const std::vector<PoolFitter> &fitters() const { return m_fitters; }
    /// Fails if a group has no pod.
    [[nodiscard]] Result<Launch> launch(const ComputeConfig &config, Size size = Size::Least);
    /// The group's pod in each market and zone that it may use.
    [[nodiscard]] Result<Launch::Group> podsOf(const ComputeConfig &config, const NodeGroup &group,
                                               const QStringList &zones);

private:
    [[nodiscard]] Result<Launch> launchInZones(const ComputeConfig &config, const GroupSizes &sizes,
                                               const std::vector<int> &counts);
    [[nodiscard]] Result<Launch> launchIn(const QStringList &zones, const ComputeConfig &config,
                                          const GroupSizes &sizes, const std::vector<int> &counts);
    [[nodiscard]] bool isHeldToZones(const ComputeConfig &config, const QString &zone);
    void estimateTimes(Launch &launch) const;

    const Analysis &m_analysis;
    NodePools m_pools;
    std::vector<PoolFitter> m_fitters;
    GroupPods m_pods;
    std::stop_token m_stop;
};

/// The pods of manifests, or of an Anyscale workload's compute config, with the chart's budget for head pods if the
/// values have it on. Of several configs, `entry` chooses one.
[[nodiscard]] Result<Workload> podsToPlace(const List &documents, const Analysis &analysis, const NodePools &pools,
                                           Launcher::Size size = Launcher::Size::Least, size_t entry = 0);

} // namespace pw
