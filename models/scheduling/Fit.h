#pragma once

#include "chart/analysis/Analysis.h"
#include "scheduling/NodePool.h"
#include "scheduling/nodes/PodNeeds.h"

namespace pw {

/// Whether one pod fits an empty node of one pool.
struct Fit {
    int podsPerNode = 0;
    /// False where an estimate, or something that is not modelled, decides the answer.
    bool isCertain = true;
    /// The doubt is this pool's own: its estimate, or a label that it may lack. The rest is in caveatsOf() the pod.
    bool isMarginal = false;
    /// It does not fit the nodes that there are, but Karpenter may make one that it does.
    bool isUnknown = false;
    /// The node that a provisioner would make for one such pod. Null on other pools.
    std::shared_ptr<const Node> madeNode;

    [[nodiscard]] bool fits() const { return podsPerNode > 0; }
};

struct FitAccount {
    Fit fit;
    /// Each with its remedy.
    QStringList reasons;
    QStringList assumptions;
    /// The node that the verdict is about: of a pool's nodes, the one that suits best.
    Node node;
};

class ProvisionedFit;

/// A pool, with each of its kinds of node worked out once for the many pods that are tried on it.
class PoolFitter {
public:
    explicit PoolFitter(NodePool pool);

    [[nodiscard]] const NodePool &pool() const { return m_pool; }
    [[nodiscard]] Fit fit(const PodNeeds &pod) const;
    [[nodiscard]] FitAccount explain(const PodNeeds &pod) const;

private:
    struct Candidate {
        Node node;
        Amounts room;
        Amounts leastRoom;
        Amounts mostRoom;
    };

    [[nodiscard]] Fit fitOnCandidates(const PodNeeds &pod) const;
    [[nodiscard]] QString remedyFor(const Obstacle &obstacle, const Candidate &on) const;

    NodePool m_pool;
    std::vector<Candidate> m_candidates;
    /// Null unless the pool has a provisioner.
    std::shared_ptr<const ProvisionedFit> m_provisioned;
};

/// One row of the fit matrix: the patched worker pod of an instance type in a market.
struct FitRow {
    QString instanceType;
    Market market = Market::OnDemand;
    /// Null if there is no such pod, for the reason in `problem`.
    PodNeedsPtr pod;
    QString problem;

    static FitRow of(const Analysis &analysis, const Scenario &scenario);
    static FitRow ofWorker(const Analysis &analysis, const QString &instanceType, Market market);
    static std::vector<FitRow> allOf(const Analysis &analysis, const std::stop_token &stop = {});
    [[nodiscard]] FitAccount explainOn(const PoolFitter &pool) const;
};

/// How one resource of a node divides when the node is full of one kind of pod.
struct NodeUse {
    QString resource;
    /// By the system, the kubelet and DaemonSets.
    Quantity reserved;
    Quantity used;
    Quantity stranded;
};

/// For CPU, memory and any accelerators.
std::vector<NodeUse> nodeUse(const NodePool &pool, const FitAccount &account, const PodNeeds &pod);
/// The same on nodeOfFit().
std::vector<NodeUse> nodeUse(const NodePool &pool, const Fit &fit, const PodNeeds &pod);

/// The node that the fit is on, for its size and price: the one that is made for it, or else the pool's pattern.
const Node &nodeOfFit(const NodePool &pool, const Fit &fit);
/// Of one pod on a node that is full of such pods. Unknown if it does not fit.
Usd podPriceOf(const NodePool &pool, const Fit &fit);
/// How many such pods the room holds.
int copiesIn(const PodNeeds &pod, const Amounts &room);

/// What qualifies the pod's fit on every pool alike, so that a table says it once.
QStringList caveatsOf(const PodNeeds &pod);

/// Whether the pool is open-ended, and a node of another size or market could be free of these obstacles.
bool mayGetAnotherNode(const NodePool &pool, const Obstacles &obstacles);
QString openEndedNote(const NodePool &pool);

/// Whether the machine has a GPU, by its size or its labels, though it may advertise none.
bool hasGpuHardware(const Node &node);

/// The pools that can take work.
std::vector<PoolFitter> workerPools(const std::vector<NodePool> &pools);

} // namespace pw
