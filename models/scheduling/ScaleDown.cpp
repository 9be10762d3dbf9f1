#include "scheduling/ScaleDown.h"

#include "base/Tr.h"
#include "scheduling/Provisioning.h"
#include "scheduling/provisioners/Provisioner.h"

#include <algorithm>

namespace pw {
namespace {

using Pod = SimulatedCluster::Pod;
using Pods = std::vector<Pod *>;
using Kept = WhatIf::KeptNode;

const QString safeToEvict = QStringLiteral("cluster-autoscaler.kubernetes.io/safe-to-evict");
const QString doNotDisrupt = QStringLiteral("karpenter.sh/do-not-disrupt");

/// The higher of CPU and memory; on a node with GPUs, these alone.
double requestedShareOf(const Cluster &nodes, int node)
{
    const Amounts &whole = nodes.node(node).allocatable;
    const Amounts free = nodes.freeOn(node);
    const auto shareOf = [&](const QString &resource) {
        return 1
               - static_cast<double>(free.value(resource).milli())
                     / std::max(static_cast<double>(whole.value(resource).milli()), 1.0);
    };
    return whole.value(gpuResource).isZero() ? std::max(shareOf("cpu"), shareOf("memory")) : shareOf(gpuResource);
}

bool storesOnItsNode(const PodNeeds &pod)
{
    const QStringList expendable = pod.annotations[safeToEvict + "-local-volumes"].display().split(u',');
    return std::ranges::any_of(pod.spec["volumes"].list(), [&](const Value &volume) {
        const bool isOnDisk = !volume["emptyDir"].isAbsent() && volume["emptyDir"]["medium"] != "Memory";
        return (isOnDisk || volume["hostPath"].isMap()) && !expendable.contains(volume["name"].display());
    });
}

/// Why the pod itself forbids its eviction; empty if it does not.
QString objectionOf(const SimulatedCluster &cluster, const Pod &pod, const NodePool &pool)
{
    const PodNeeds &needs = *pod.spec.needs;
    const QString annotated = Tr::tr("The pod %1 has the annotation %2.");
    if (pool.platform->kind == Platform::Kind::Karpenter) {
        const bool objects = needs.annotations[doNotDisrupt].display() == u"true";
        return objects ? annotated.arg(pod.spec.name, doNotDisrupt + "=true") : QString();
    }
    const QString consent = needs.annotations[safeToEvict].display();
    if (consent == u"false")
        return annotated.arg(pod.spec.name, safeToEvict + "=false");
    if (consent == u"true")
        return {};
    if (pod.spec.owner == WorkloadPod::Owner::None)
        return Tr::tr("No controller would make the pod %1 again.").arg(pod.spec.name);
    if (needs.kubernetesNamespace == u"kube-system" && !cluster.hasBudget(pod))
        return Tr::tr("The pod %1 is in kube-system and has no disruption budget.").arg(pod.spec.name);
    // AKS sets skip-nodes-with-local-storage to false.
    if (pool.platform->kind != Platform::Kind::Aks && storesOnItsNode(needs))
        return Tr::tr("The pod %1 keeps data on the node, in a hostPath or an emptyDir.").arg(pod.spec.name);
    return {};
}

/// The first of the node's pods that would find no other node, or null. It leaves all as it was.
const Pod *firstWithoutRoom(SimulatedCluster &cluster, int node, const Pods &pods)
{
    for (Pod *pod : pods)
        cluster.unplace(*pod);
    cluster.nodes.setRemoved(node, true);
    const auto homeless = std::ranges::find_if_not(pods, [&](Pod *pod) { return cluster.tryToPlace(*pod); });
    cluster.nodes.setRemoved(node, false);
    for (Pod *pod : pods) {
        cluster.unplace(*pod);
        cluster.place(*pod, node);
    }
    return homeless == pods.end() ? nullptr : *homeless;
}

/// Where only a cheaper node would take its pods, that one is added.
std::optional<Kept> whatKeeps(SimulatedCluster &cluster, const NodePool &pool, int node, const Pods &pods)
{
    constexpr double threshold = 0.5;
    if (cluster.sizeOf(pool) <= pool.minCount)
        return Kept{.reason = Tr::tr("The pool %1 is at its minimum size.").arg(pool.name)};
    if (pool.provisioner && !pool.provisioner->consolidationBar.isEmpty())
        return Kept{.reason = pool.provisioner->consolidationBar};
    if (pool.provisioner && !pool.provisioner->evictsToConsolidate && !pods.empty())
        return Kept{.reason = Tr::tr("The NodePool %1 removes only empty nodes.").arg(pool.name),
                    .pod = pods.front()->spec.name};
    if (pool.platform->kind != Platform::Kind::Karpenter && requestedShareOf(cluster.nodes, node) >= threshold)
        return Kept{.reason = Tr::tr("Half of the node or more is requested.")};
    for (const Pod *pod : pods) {
        if (const QString objection = objectionOf(cluster, *pod, pool); !objection.isEmpty())
            return Kept{.reason = objection, .pod = pod->spec.name};
        if (const DisruptionBudget *budget = cluster.budgetHolding(*pod))
            return Kept{
                .reason =
                    Tr::tr("The disruption budget %1 does not let the pod %2 go.").arg(budget->name, pod->spec.name),
                .pod = pod->spec.name,
                .budget = budget->name};
    }
    const Pod *homeless = firstWithoutRoom(cluster, node, pods);
    if (homeless == nullptr)
        return std::nullopt;
    const int cheaper = pool.provisioner && pool.provisioner->isKarpenter() ? addCheaperNode(cluster, node, pods) : -1;
    if (cheaper < 0)
        return Kept{.reason = Tr::tr("The pod %1 fits on no other node.").arg(homeless->spec.name),
                    .pod = homeless->spec.name};
    cluster.outcome.notes << Tr::tr("Karpenter replaces %1 with a cheaper %2.")
                                 .arg(cluster.nodes.node(node).name, cluster.nodes.node(cheaper).size());
    return std::nullopt;
}

Pods podsToMoveFrom(SimulatedCluster &cluster, int node)
{
    Pods pods;
    for (Pod &pod : cluster.pods) {
        if (pod.node == node && pod.spec.owner != WorkloadPod::Owner::DaemonSet)
            pods.push_back(&pod);
    }
    return pods;
}

void removeNode(SimulatedCluster &cluster, int node, const Pods &pods)
{
    cluster.retire(node, SimulatedCluster::NodeState::Removed);
    for (Pod *pod : pods) {
        if (cluster.isUnscheduled(*pod))
            cluster.tryToPlace(*pod);
    }
    cluster.outcome.removedNodes[cluster.nodes.node(node).pool] << cluster.nodes.node(node).name;
}

} // namespace

void scaleDown(SimulatedCluster &cluster, const std::stop_token &stop)
{
    struct Candidate {
        double share = 0;
        int node = 0;
        const NodePool *pool = nullptr;
    };
    std::vector<Candidate> candidates;
    for (const NodePool &pool : cluster.pools) {
        if (!pool.autoscales && !pool.isOpenEnded())
            continue;
        for (const int node : cluster.liveNodesOf(pool))
            candidates.push_back({.share = requestedShareOf(cluster.nodes, node), .node = node, .pool = &pool});
        if (pool.platform->kind == Platform::Kind::Karpenter && !pool.provisioner)
            cluster.outcome.notes
                << Tr::tr("Without its NodePool, %1 is taken to consolidate by the default policy.").arg(pool.name);
    }
    // The emptiest go first, and of equals the newest.
    std::ranges::sort(candidates, {}, [](const Candidate &each) { return std::pair(each.share, -each.node); });
    for (const auto &[share, node, pool] : candidates) {
        if (stop.stop_requested())
            return;
        const Pods pods = podsToMoveFrom(cluster, node);
        if (std::optional<Kept> kept = whatKeeps(cluster, *pool, node, pods)) {
            kept->node = cluster.nodes.node(node).name;
            cluster.outcome.keptNodes.push_back(*kept);
        } else {
            removeNode(cluster, node, pods);
        }
    }
    if (candidates.empty())
        cluster.outcome.notes << Tr::tr("No autoscaling pool has a node, so none is removed.");
}

} // namespace pw
