#include "scheduling/Simulation.h"

#include "base/Tr.h"
#include "scheduling/ClusterEvents.h"
#include "scheduling/Fit.h"
#include "scheduling/Provisioning.h"
#include "scheduling/ScaleDown.h"
#include "scheduling/ScaleUp.h"

#include <algorithm>

namespace pw {
namespace {

using Pod = SimulatedCluster::Pod;

/// The scheduler, the autoscaler and the provisioners take turns, until new nodes would change nothing.
void settle(SimulatedCluster &cluster, Expander expander, const std::stop_token &stop)
{
    cluster.schedule(stop);
    for (bool helped = true; helped;) {
        helped = scaleUp(cluster, expander, stop) && cluster.schedule(stop);
        if (!helped && provision(cluster, stop)) {
            helped = true;
            cluster.schedule(stop);
        }
    }
}

/// Ends the pods of jobs that run. A replica that waits for room gets its turn and ends too, but a Ray job starts
/// only once all its nodes are there. False if none ends.
bool finishJobs(SimulatedCluster &cluster)
{
    QSet<const PodNeeds *> running;
    for (const Pod &pod : cluster.pods) {
        if (pod.spec.finishes && pod.node < 0 && pod.spec.owner == WorkloadPod::Owner::RayHead)
            return false;
        if (pod.spec.finishes && pod.node >= 0)
            running << pod.spec.needs.get();
    }
    for (Pod &pod : cluster.pods) {
        if (!pod.spec.finishes || pod.isGone || !running.contains(pod.spec.needs.get()))
            continue;
        cluster.unplace(pod);
        pod.isGone = true;
        cluster.outcome.finished << pod.spec.name;
    }
    return !running.isEmpty();
}

void holdBackPartialSlices(SimulatedCluster &cluster)
{
    QSet<QString> partial;
    for (const Pod &pod : cluster.pods) {
        if (pod.node < 0 && !pod.spec.slice.isEmpty())
            partial << pod.spec.slice;
    }
    for (Pod &pod : cluster.pods) {
        if (pod.node >= 0 && partial.contains(pod.spec.slice)) {
            cluster.unplace(pod);
            pod.wait = Tr::tr("A TPU slice runs whole or not at all.");
        }
    }
}

QString whyNotProvisioned(const SimulatedCluster &cluster, const NodePool &pool, const PodNeeds &pod)
{
    const FitAccount account = PoolFitter(pool).explain(pod);
    if (!account.fit.fits())
        return Tr::tr("%1 makes no node for it. %2").arg(pool.name, account.reasons.first());
    if (cluster.poolsWithoutSpot.contains(pool.name) && account.node.isSpot())
        return Tr::tr("%1 gets no more spot machines.").arg(pool.name);
    return Tr::tr("%1 has reached its limits, or has no zone left for it.").arg(pool.name);
}

QStringList whyPending(SimulatedCluster &cluster, const PodNeedsPtr &needs)
{
    // Nodes differ in how much is free; the first stands for all that lack the same thing.
    QMap<QString, std::pair<int, QString>> tally;
    for (int index = 0; const Obstacles &obstacles : cluster.nodes.obstacles(needs)) {
        for (const Obstacle &each : cluster.nodes.isRemoved(index++) ? Obstacles() : obstacles) {
            auto &[count, text] = tally[each.kind == Obstacle::Kind::Resource ? each.subject : each.text];
            text = count++ == 0 ? each.text : text;
        }
    }
    QStringList reasons;
    for (const auto &[count, text] : std::as_const(tally))
        reasons << Tr::tr("%n node(s): %1", nullptr, count).arg(text);
    if (reasons.isEmpty())
        reasons << Tr::tr("There are no nodes.");
    for (const NodePool &pool : cluster.pools) {
        if (pool.provisioner) {
            if (pool.autoscales)
                reasons << whyNotProvisioned(cluster, pool, *needs);
            continue;
        }
        const Obstacles onNew = needs->obstaclesOn(pool.pattern, pool.roomOn(pool.pattern));
        if (pool.autoscales && cluster.sizeOf(pool) >= pool.maxCount)
            reasons << Tr::tr("The pool %1 is at its maximum size.").arg(pool.name);
        else if (cluster.sizeOf(pool) > 0 && mayGetAnotherNode(pool, onNew))
            reasons << openEndedNote(pool);
        else if (pool.autoscales && !onNew.empty())
            reasons << Tr::tr("A new node in %1 would not help. %2").arg(pool.name, onNew.front().text);
    }
    return reasons;
}

WhatIf outcomeOf(SimulatedCluster &cluster)
{
    WhatIf outcome = cluster.outcome;
    outcome.nodes.reserve(static_cast<size_t>(cluster.nodes.size()));
    for (int index = 0; index < cluster.nodes.size(); ++index) {
        const Node &node = cluster.nodes.node(index);
        const NodePool &pool = cluster.poolOf(index);
        outcome.nodes.push_back({.node = node,
                                 .state = cluster.stateOf(index),
                                 .free = cluster.nodes.freeOn(index),
                                 .size = pool.sizeOf(node),
                                 .usdPerHour = pool.priceOf(node),
                                 .isMadeToMeasure = pool.provisioner != nullptr});
    }
    QHash<const PodNeeds *, QStringList> reasons;
    for (const Pod &pod : cluster.pods) {
        const PodNeedsPtr &needs = pod.spec.needs;
        if (!reasons.contains(needs.get()))
            outcome.notes << needs->unmodelled;
        QStringList &shared = reasons[needs.get()];
        if (pod.isGone)
            continue;
        if (pod.node >= 0) {
            outcome.nodes[static_cast<size_t>(pod.node)].pods.push_back(
                {pod.spec.name, pod.spec.group, pod.wasEvicted, needs->requests});
        } else if (cluster.lacksHead(pod)) {
            outcome.pending.push_back({pod.spec.name, {Tr::tr("Workers are asked for only once their head runs.")}});
        } else if (!pod.wait.isEmpty()) {
            outcome.pending.push_back({pod.spec.name, {pod.wait}});
        } else {
            if (shared.isEmpty())
                shared = whyPending(cluster, needs);
            outcome.pending.push_back({pod.spec.name, shared});
        }
    }
    for (const NodePool &pool : cluster.pools) {
        if (cluster.addedByPool.contains(pool.name))
            outcome.addedNodes.emplace_back(pool.name, cluster.addedByPool[pool.name]);
    }
    return outcome;
}

} // namespace

Result<WhatIf> simulate(const NodePools &pools, const Workload &workload, const Events &events,
                        const std::stop_token &stop, Expander expander)
{
    SimulatedCluster cluster(pools, workload);
    settle(cluster, expander, stop);
    if (events != Events()) {
        if (const Result<void> applied = applyEvents(cluster, events); !applied)
            return failure(applied.error());
        settle(cluster, expander, stop);
    }
    while (events.scalesDown && finishJobs(cluster))
        settle(cluster, expander, stop);
    holdBackPartialSlices(cluster);
    if (events.scalesDown)
        scaleDown(cluster, stop);
    WhatIf outcome = outcomeOf(cluster);
    if (!pools.empty() && pools.front().prices)
        outcome.priceCaption = pools.front().prices.value().caption();
    outcome.notes << workload.notes;
    outcome.notes.removeDuplicates();
    return outcome;
}

} // namespace pw
