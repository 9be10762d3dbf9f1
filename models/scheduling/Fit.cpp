#include "scheduling/Fit.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "scheduling/ProvisionedFit.h"
#include "scheduling/machines/MachineSizes.h"

#include <algorithm>

namespace pw {
namespace {

/// GPU feature discovery labels a node only once it runs, so a pool's description may lack what its nodes have.
bool mayBeDiscovered(const Obstacle &obstacle, const NodePool &pool)
{
    return obstacle.kind == Obstacle::Kind::Label && obstacle.subject.startsWith("nvidia.com/")
           && pool.knownNodes.empty() && pool.capacity.contains(gpuResource)
           && pool.pattern.labels[obstacle.subject].isAbsent();
}

QString remedyForLack(const QString &resource, Quantity free, const NodePool &pool, const Node &node)
{
    const bool isCpu = resource == u"cpu";
    if (isCpu || resource == u"memory") {
        const qint64 most = isCpu ? free.milli() / 1000 : free.units() >> 30;
        if (const Quantity whole = pool.capacityOf(node).value(resource); !isCpu && whole < Quantity::fromMebibytes(1))
            return Tr::tr("The memory of the pool is %1. Give it a unit such as Gi.").arg(whole.readableBytes());
        if (most < 1)
            return Tr::tr("Use a pool that has enough.");
        return Tr::tr("Lower it to %1, or use a larger size: the kubelet keeps part of every machine.")
            .arg(QString::number(most) + (isCpu ? "" : "Gi"));
    }
    if (resource != gpuResource || !node.allocatable.value(resource).isZero() || !hasGpuHardware(node))
        return Tr::tr("Use a pool that has enough.");
    for (const auto &[name, amount] : node.allocatable.asKeyValueRange()) {
        if (name.startsWith(u"nvidia.com/") && !amount.isZero())
            return Tr::tr("The node offers its GPU as %1. Ask for that.").arg(name);
    }
    return Tr::tr("The machine has a GPU but advertises none: install NVIDIA's device plugin and driver, and let them "
                  "tolerate the pool's taints.");
}

} // namespace

PoolFitter::PoolFitter(NodePool pool) : m_pool(std::move(pool))
{
    std::vector<Node> nodes;
    std::ranges::transform(m_pool.knownNodes, std::back_inserter(nodes), &Node::atRest);
    if (m_pool.provisioner)
        m_provisioned = std::make_shared<const ProvisionedFit>(m_pool);
    const bool makesNodes = !m_provisioned && (nodes.empty() || m_pool.autoscales || m_pool.count > std::ssize(nodes));
    for (qsizetype zone = 0; makesNodes && zone < std::max<qsizetype>(m_pool.zones.size(), 1); ++zone)
        nodes.push_back(m_pool.node(static_cast<int>(m_pool.knownNodes.size()), m_pool.zones.value(zone)));
    for (const Node &node : nodes) {
        const Value labels = withValue(node.labels, {hostnameLabel}, {});
        const auto isAlike = [&](const Candidate &other) {
            return other.node.allocatable == node.allocatable && other.node.taints == node.taints
                   && other.node.isCordoned == node.isCordoned
                   && withValue(other.node.labels, {hostnameLabel}, {}) == labels;
        };
        if (std::ranges::any_of(m_candidates, isAlike))
            continue;
        const Amounts room = m_pool.roomOn(node);
        Candidate candidate{node, room, m_pool.leastRoomOn(node), room};
        if (m_pool.optimisticMemory)
            candidate.mostRoom["memory"] += *m_pool.optimisticMemory - m_pool.pattern.allocatable.value("memory");
        m_candidates.push_back(std::move(candidate));
    }
}

Fit PoolFitter::fit(const PodNeeds &pod) const
{
    if (!m_provisioned)
        return fitOnCandidates(pod);
    Fit made = m_provisioned->fit(pod);
    if (made.fits())
        return made;
    // A node that runs has labels that the provisioner does not foresee, but no further one would be made.
    for (const Candidate &candidate : m_candidates) {
        if (const int copies = pod.accepts(candidate.node) ? copiesIn(pod, candidate.room) : 0; copies > 0)
            return {.podsPerNode = copies,
                    .isCertain = false,
                    .isMarginal = true,
                    .madeNode = std::make_shared<Node>(candidate.node)};
    }
    return made;
}

Fit PoolFitter::fitOnCandidates(const PodNeeds &pod) const
{
    int copies = 0;
    bool fitsAtWorst = false;
    bool fitsAtBest = false;
    for (const Candidate &candidate : m_candidates) {
        if (m_pool.isControlPlane || copiesIn(pod, candidate.mostRoom) == 0)
            continue;
        if (pod.accepts(candidate.node)) {
            copies = std::max(copies, copiesIn(pod, candidate.room));
            fitsAtWorst = fitsAtWorst || copiesIn(pod, candidate.leastRoom) > 0;
            fitsAtBest = true;
        } else if (!fitsAtBest && pod.requests.contains(gpuResource) && m_pool.knownNodes.empty()) {
            fitsAtBest = std::ranges::all_of(pod.obstaclesOn(candidate.node, candidate.mostRoom),
                                             [this](const Obstacle &each) { return mayBeDiscovered(each, m_pool); });
        }
    }
    const bool assumesDisk = m_pool.isEstimated() && pod.requests.contains(diskResource);
    if (copies > 0)
        return {copies, fitsAtWorst && pod.unmodelled.isEmpty() && pod.affinity.empty() && !assumesDisk, !fitsAtWorst};
    if (m_pool.isOpenEnded() && mayGetAnotherNode(m_pool, pod.obstaclesOn(m_pool.pattern, m_pool.pattern.allocatable)))
        return {.isCertain = false, .isMarginal = true, .isUnknown = true};
    const auto lacksOnlyDisk = [&](const Candidate &candidate) {
        Amounts room = candidate.mostRoom;
        room[diskResource] = pod.requests[diskResource];
        return !m_pool.isControlPlane && pod.accepts(candidate.node) && copiesIn(pod, room) > 0;
    };
    const bool mayFit = fitsAtBest || (assumesDisk && std::ranges::any_of(m_candidates, lacksOnlyDisk));
    return {0, !fitsAtBest && !assumesDisk, mayFit};
}

QString PoolFitter::remedyFor(const Obstacle &obstacle, const Candidate &on) const
{
    const QString &subject = obstacle.subject;
    const bool isAboutMarket =
        subject.contains("capacityType") || subject.contains("capacity-type") || subject.contains("spot");
    if (obstacle.kind == Obstacle::Kind::Resource)
        return remedyForLack(subject, on.room.value(subject), m_pool, on.node);
    if (obstacle.kind == Obstacle::Kind::Cordon)
        return Tr::tr("Uncordon it.");
    if (subject == eksMarketLabel && m_pool.platform->kind == Platform::Kind::Karpenter)
        return Tr::tr("Karpenter makes these nodes: set workloads.enableKarpenterSupport to true.");
    if (isAboutMarket && obstacle.kind != Obstacle::Kind::Taint && !subject.contains("gpu.count"))
        return m_pool.isSpot ? Tr::tr("This is a spot pool; run the workload on spot.")
                             : Tr::tr("Use a pool of the pod's market, with that label.");
    if (obstacle.kind == Obstacle::Kind::Taint)
        return Tr::tr("Add a toleration to the instance type, if it is meant for this pool.");
    if (mayBeDiscovered(obstacle, m_pool))
        return Tr::tr(
            "Only GPU feature discovery adds that label, and only to running nodes. Put it among the pool's labels.");
    if (subject.endsWith("gpu.product") || subject.endsWith("gke-accelerator"))
        return Tr::tr("If this is the right GPU, put the node's value in workloads.accelerator.nodeSelectors.");
    return Tr::tr("Label the pool, or change the selector.");
}

FitAccount PoolFitter::explain(const PodNeeds &pod) const
{
    if (m_provisioned)
        return m_provisioned->explain(pod, fit(pod));
    const auto badness = [&](const Candidate &each) {
        return std::pair(pod.obstaclesOn(each.node, each.room).size(), -copiesIn(pod, each.room));
    };
    const Candidate &best = *std::ranges::min_element(m_candidates, {}, badness);
    FitAccount account{fit(pod), {}, pod.unmodelled, best.node};
    if (m_pool.isControlPlane) {
        account.reasons << controlPlaneNote();
        return account;
    }
    if (account.fit.isUnknown)
        account.reasons << openEndedNote(m_pool);
    for (const Obstacle &obstacle : pod.obstaclesOn(best.node, best.room))
        account.reasons << (account.fit.isUnknown ? obstacle.text : obstacle.text + u' ' + remedyFor(obstacle, best));
    if (m_pool.isEstimated()) {
        account.assumptions
            << Tr::tr("Allocatable is an estimate from the provider's formula: %1, %2 and a disk of 100 GiB.")
                   .arg(amountText("cpu", best.node.allocatable["cpu"]),
                        amountText("memory", best.node.allocatable["memory"]));
    }
    if (!m_pool.daemonSets)
        account.assumptions << Tr::tr("The DaemonSet overhead is not known, and is counted as none.");
    if (!pod.affinity.empty() || !pod.antiAffinity.empty() || !pod.spread.empty())
        account.assumptions << Tr::tr("The node is empty; the pod's affinity and spread also depend on other pods.");
    if (m_pool.count == 0 && !m_pool.autoscales)
        account.assumptions << Tr::tr("The pool has no nodes and does not autoscale.");
    if (m_pool.count == 0 && m_pool.autoscales && !account.fit.fits() && pod.accepts(best.node))
        account.assumptions << Tr::tr("From zero, the autoscaler goes by the advertised size and may start a node that "
                                      "the pod cannot use. The pool's tags correct that.");
    return account;
}

FitRow FitRow::of(const Analysis &analysis, const Scenario &scenario)
{
    const Result<Value> pod = analysis.sentObject(scenario);
    if (pod)
        return {scenario.instanceType, scenario.market, std::make_shared<PodNeeds>(*pod), {}};
    const Error &error = pod.error();
    return {scenario.instanceType, scenario.market, nullptr,
            error.code == u"patch-failed"
                ? Tr::tr("A patch fails, so there is no pod. %1").arg(analysis.redactor().masked(error.message))
                : error.sentence()};
}

FitRow FitRow::ofWorker(const Analysis &analysis, const QString &instanceType, Market market)
{
    return of(analysis, {.instanceType = instanceType, .market = market, .role = Scenario::Role::Worker});
}

std::vector<FitRow> FitRow::allOf(const Analysis &analysis, const std::stop_token &stop)
{
    std::vector<FitRow> rows;
    for (const InstanceType &type : analysis.instanceTypes()) {
        for (const Market market : {Market::OnDemand, Market::Spot}) {
            if (!stop.stop_requested())
                rows.push_back(ofWorker(analysis, type.name, market));
        }
    }
    return rows;
}

FitAccount FitRow::explainOn(const PoolFitter &pool) const
{
    return pod ? pool.explain(*pod) : FitAccount{{}, {problem}, {}, pool.pool().pattern};
}

std::vector<NodeUse> nodeUse(const NodePool &pool, const FitAccount &account, const PodNeeds &pod)
{
    const Amounts room = pool.roomOn(account.node);
    const Amounts capacity = pool.capacityOf(account.node);
    std::vector<NodeUse> uses;
    for (const QString &resource : {QStringLiteral("cpu"), QStringLiteral("memory"), gpuResource, tpuResource}) {
        const Quantity free = room.value(resource);
        const Quantity used = Quantity::fromMilli(pod.requests.value(resource).milli() * account.fit.podsPerNode);
        if (!free.isZero())
            uses.push_back({resource, std::max(capacity.value(resource) - free, Quantity()), used, free - used});
    }
    return uses;
}

std::vector<NodeUse> nodeUse(const NodePool &pool, const Fit &fit, const PodNeeds &pod)
{
    return nodeUse(pool, FitAccount{.fit = fit, .node = nodeOfFit(pool, fit)}, pod);
}

const Node &nodeOfFit(const NodePool &pool, const Fit &fit)
{
    return fit.madeNode ? *fit.madeNode : pool.pattern;
}

Usd podPriceOf(const NodePool &pool, const Fit &fit)
{
    return fit.fits() ? times(pool.priceOf(nodeOfFit(pool, fit)), 1.0 / fit.podsPerNode) : Usd();
}

int copiesIn(const PodNeeds &pod, const Amounts &room)
{
    qint64 copies = std::numeric_limits<int>::max();
    for (const auto &[resource, amount] : pod.requests.asKeyValueRange())
        copies = std::min(copies, room.value(resource).milli() / amount.milli());
    const bool avoidsItself =
        std::ranges::any_of(pod.antiAffinity, [&](const PodNeeds::Term &term) { return term.matches(pod); });
    return static_cast<int>(avoidsItself || !pod.hostPorts.empty() ? std::min<qint64>(copies, 1) : copies);
}

QStringList caveatsOf(const PodNeeds &pod)
{
    QStringList caveats = pod.unmodelled;
    if (!pod.affinity.empty())
        caveats << Tr::tr("The node is empty; the pod's affinity and spread also depend on other pods.");
    if (pod.requests.contains(diskResource))
        caveats << Tr::tr("The disk of a node that was not imported is taken to be 100 GiB.");
    return caveats;
}

bool mayGetAnotherNode(const NodePool &pool, const Obstacles &obstacles)
{
    return pool.isOpenEnded() && std::ranges::none_of(obstacles, [&](const Obstacle &each) {
               return each.kind == Obstacle::Kind::Taint || each.subject == pool.platform->poolLabel
                      || each.subject == eksMarketLabel;
           });
}

QString openEndedNote(const NodePool &pool)
{
    return Tr::tr(
               "Karpenter may make a node for it in %1. The nodes that run now do not show what the NodePool allows.")
        .arg(pool.name);
}

bool hasGpuHardware(const Node &node)
{
    static const QStringList labels{"nvidia.com/gpu.product", "cloud.google.com/gke-accelerator",
                                    "k8s.amazonaws.com/accelerator", "kubernetes.azure.com/accelerator"};
    const MachineSize *size = MachineSize::find(node.size());
    return (size != nullptr && size->gpus > 0) || node.labels["nvidia.com/gpu.present"] == "true"
           || std::ranges::any_of(labels, [&](const QString &label) { return node.labels[label].isSet(); });
}

std::vector<PoolFitter> workerPools(const std::vector<NodePool> &pools)
{
    std::vector<PoolFitter> fitters;
    for (const NodePool &pool : pools) {
        if (!pool.isControlPlane)
            fitters.emplace_back(pool);
    }
    return fitters;
}

} // namespace pw
