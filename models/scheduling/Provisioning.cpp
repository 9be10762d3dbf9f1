#include "scheduling/Provisioning.h"

#include "scheduling/ProvisionedFit.h"
#include "scheduling/machines/MachineSizes.h"

#include <algorithm>

namespace pw {
namespace {

using Pod = SimulatedCluster::Pod;

/// A provisioner's pool, and what it may still make.
struct Supply {
    const NodePool *pool = nullptr;
    Offerings offerings;
    Footprint daemonSets;
    Footprint allowance;
    int nodesLeft = 0;

    Supply(const SimulatedCluster &cluster, const NodePool &source)
        : pool(&source), offerings(source.provisioner->ranked(source.prices)),
          daemonSets(Footprint::of(source.daemonSets.value_or(Amounts()))
                         .plus(Footprint::of(cluster.daemonLoadOn(source.pattern)))),
          allowance(Footprint::ofLimits(source.provisioner->limits)),
          nodesLeft(source.maxCount - cluster.sizeOf(source))
    {
        if (cluster.poolsWithoutSpot.contains(source.name))
            std::erase_if(offerings,
                          [&](const Offering *each) { return source.provisioner->variants[each->variant].isSpot; });
        QHash<QString, const Offering *> bySize;
        for (const Offering *each : offerings)
            bySize.insert(each->size->name, each);
        for (const int index : cluster.liveNodesOf(source)) {
            const Node &node = cluster.nodes.node(index);
            const Offering *known = bySize.value(node.size());
            allowance = allowance.minus(known != nullptr ? known->capacity : Footprint::of(source.capacityOf(node)));
        }
    }

    [[nodiscard]] NodeClaim newClaim() const { return {*pool->provisioner, offerings, daemonSets, allowance}; }
};

struct PlannedNode {
    const NodePool *pool = nullptr;
    NodeClaim claim;
    std::vector<Pod *> pods;
};

class ProvisioningRound {
public:
    explicit ProvisioningRound(SimulatedCluster &cluster)
    {
        for (const NodePool &pool : cluster.pools) {
            if (pool.provisioner && pool.autoscales)
                m_supplies.emplace_back(cluster, pool);
        }
        std::ranges::sort(m_supplies, [](const Supply &one, const Supply &other) {
            return one.pool->provisioner->precedes(*other.pool->provisioner);
        });
    }

    /// Replicas should follow each other: a node that has refused one is not asked for the next.
    void plan(Pod &pod)
    {
        const PodNeeds &needs = *pod.spec.needs;
        if (std::exchange(m_lastKind, &needs) != &needs) {
            m_isStuck = false;
            m_open.clear();
            for (PlannedNode &node : planned)
                m_open.push_back(&node);
        }
        while (!m_open.empty()) {
            const auto emptiest =
                std::ranges::min_element(m_open, {}, [](const PlannedNode *node) { return node->pods.size(); });
            if (!clashesWithClass(needs, *(*emptiest)->pool->provisioner) && (*emptiest)->claim.add(needs))
                return (*emptiest)->pods.push_back(&pod);
            m_open.erase(emptiest);
        }
        m_isStuck =
            m_isStuck || std::ranges::none_of(m_supplies, [&](Supply &supply) { return planNewNode(supply, pod); });
    }

    std::deque<PlannedNode> planned;

private:
    bool planNewNode(Supply &supply, Pod &pod)
    {
        NodeClaim claim = supply.newClaim();
        if (supply.nodesLeft <= 0 || clashesWithClass(*pod.spec.needs, *supply.pool->provisioner)
            || !claim.add(*pod.spec.needs))
            return false;
        // Until the size is settled, the largest counts against the limits.
        supply.allowance = supply.allowance.minus(claim.mostCapacity());
        --supply.nodesLeft;
        m_open.push_back(&planned.emplace_back(PlannedNode{supply.pool, std::move(claim), {&pod}}));
        return true;
    }

    std::vector<Supply> m_supplies;
    std::vector<PlannedNode *> m_open;
    const PodNeeds *m_lastKind = nullptr;
    bool m_isStuck = false;
};

/// In the first zone where the node's first pod can run. -1 if there is none.
int launchNode(SimulatedCluster &cluster, const NodePool &pool, const Node &node, const PodNeedsPtr &first)
{
    const bool isFree = node.zone().isEmpty() || pool.zones.contains(node.zone());
    for (const QString &zone : isFree ? cluster.zonesByNeed(pool) : QStringList{node.zone()}) {
        if (cluster.failedZones.contains(zone))
            continue;
        const int index = cluster.addMadeNode(pool, node, zone);
        if (cluster.nodes.firstNode(first, index) == index) {
            ++cluster.addedByPool[pool.name];
            return index;
        }
        cluster.withdrawNode();
    }
    return -1;
}

} // namespace

bool provision(SimulatedCluster &cluster, const std::stop_token &stop)
{
    if (std::ranges::none_of(cluster.pools, [](const NodePool &pool) { return pool.provisioner != nullptr; }))
        return false;
    std::vector<Pod *> waiting;
    for (Pod &pod : cluster.pods) {
        if (cluster.isUnscheduled(pod))
            waiting.push_back(&pod);
    }
    std::ranges::stable_sort(waiting, std::greater(), [](const Pod *pod) {
        return std::pair(pod->spec.needs->requests.value("cpu"), pod->spec.needs->requests.value("memory"));
    });
    if (waiting.empty())
        return false;
    ProvisioningRound round(cluster);
    for (auto pod = waiting.begin(); pod != waiting.end() && !stop.stop_requested(); ++pod)
        round.plan(**pod);
    bool hasPlaced = false;
    for (const PlannedNode &planned : round.planned) {
        const int node = launchNode(cluster, *planned.pool, planned.claim.node(), planned.pods.front()->spec.needs);
        for (Pod *pod : node < 0 ? std::vector<Pod *>() : planned.pods) {
            if (cluster.nodes.firstNode(pod->spec.needs, node) == node) {
                cluster.place(*pod, node);
                hasPlaced = true;
            }
        }
    }
    return hasPlaced;
}

int addCheaperNode(SimulatedCluster &cluster, int node, const std::vector<Pod *> &pods)
{
    const NodePool &pool = cluster.poolOf(node);
    const Node old = cluster.nodes.node(node);
    NodeClaim claim = Supply(cluster, pool).newClaim();
    // Karpenter does not replace one spot node with another, unless a feature gate lets it.
    if (pods.empty() || old.isSpot()
        || !std::ranges::all_of(pods, [&](const Pod *pod) { return claim.add(*pod->spec.needs); }))
        return -1;
    const Usd before = pool.priceOf(old);
    const Usd after = pool.priceOf(claim.node());
    if (!before || !after || *after >= *before)
        return -1;
    return launchNode(cluster, pool, claim.node(), pods.front()->spec.needs);
}

} // namespace pw
