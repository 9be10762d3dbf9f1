#include "operations/helm/PendingRoom.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "project/convert/NodesDump.h"
#include "scheduling/ColdStart.h"

#include <QRegularExpression>

#include <cmath>

namespace pw {
namespace {

constexpr double anyNumberOfNodes = NodePool::mostNodes;

void conclude(PendingPod &pending, Outlook outlook, const QString &verdict)
{
    pending.outlook = outlook;
    pending.verdict = verdict;
}

QString coldStartNote(const NodePool &pool)
{
    const auto minutes = static_cast<int>(std::ceil(ColdStart::typicalOf(pool).totalSeconds() / 60));
    return Tr::tr("That typically takes %n min, with the image pull.", nullptr, minutes);
}

} // namespace

QString schedulersWordOn(const Value &pod)
{
    for (const Value &condition : pod["status"]["conditions"].list()) {
        if (condition["type"] == "PodScheduled" && condition["status"] == "False")
            return condition["message"].string();
    }
    return {};
}

AutoscalerWord AutoscalerWord::in(const PodEvents &events)
{
    // The cluster autoscaler gives a node up after this long.
    constexpr int provisioningSeconds = 15 * 60;
    AutoscalerWord word;
    for (const PodEvent &event : events) {
        const QString &said = event.message;
        const bool isKarpenters = event.source.contains("karpenter");
        if (event.reason == u"TriggeredScaleUp" || (isKarpenters && event.reason == u"Nominated")) {
            const bool isOverdue = event.time.secsTo(QDateTime::currentDateTimeUtc()) > provisioningSeconds;
            word = {isOverdue ? Kind::None : Kind::Grows, said};
        } else if (event.reason == u"FailedScaleUp") {
            word = {Kind::Failed, said};
        } else if (event.reason == u"NotTriggerScaleUp" || (isKarpenters && event.reason == u"FailedScheduling")) {
            word = {Kind::Refuses, said};
            if (said.contains("backoff"))
                word.kind = Kind::Failed;
            else if (said.contains(QRegularExpression("max .* reached|exceed limits")))
                word.kind = Kind::AtMost;
        }
    }
    return word;
}

bool AutoscalerWord::explain(PendingPod &pending) const
{
    static const QRegularExpression growth(R"(\{(?:\S*/)?(\S+) (\d+)->(\d+))");
    const QRegularExpressionMatch sizes = growth.match(message);
    switch (kind) {
    case Kind::None:
        return false;
    case Kind::Grows:
        conclude(pending, Outlook::NodeStarting,
                 sizes.hasMatch() ? Tr::tr("%1 is growing from %2 to %3 nodes.")
                                        .arg(pending.pool.isEmpty() ? sizes.captured(1) : pending.pool,
                                             sizes.captured(2), sizes.captured(3))
                                  : Tr::tr("A node is being made for it."));
        break;
    case Kind::AtMost:
        conclude(pending, Outlook::PoolFull, Tr::tr("No node has room, and the autoscaler may add no more."));
        break;
    case Kind::Refuses:
        conclude(pending, Outlook::Never, Tr::tr("The autoscaler adds no node for it: %1").arg(message));
        break;
    case Kind::Failed:
        conclude(pending, Outlook::Failing, Tr::tr("The autoscaler could not add a node: %1").arg(message));
        break;
    }
    return true;
}

RoomJudge::RoomJudge(PendingRoom room, const NodePools &described)
    : m_room(std::move(room)), m_knowsEveryPool(!described.empty()),
      m_fitters(workerPools(withImportedPools(described, m_room.pools)))
{}

int RoomJudge::liveNodesOf(const QString &pool) const
{
    const auto found = std::ranges::find(m_room.pools, pool, &NodePool::name);
    return found == m_room.pools.end() ? 0 : found->count;
}

const RoomJudge::Prospects &RoomJudge::prospectsOf(const Value &pod, const PodNeedsPtr &needs, bool hasRoom)
{
    const QString key = toJson(List{pod["metadata"]["namespace"], schedulingPart(pod)["spec"], hasRoom});
    if (m_prospects.contains(key))
        return m_prospects[key];
    Cluster &cluster = m_room.cluster;
    const std::vector<Obstacles> obstacles = cluster.obstacles(needs);
    Prospects prospects;
    for (const PoolFitter &fitter : m_fitters) {
        const NodePool &pool = fitter.pool();
        const FitAccount account = fitter.explain(*needs);
        QStringList reasons = account.reasons;
        if (account.fit.fits())
            prospects.suitable.emplace_back(&pool, account.fit);
        else
            prospects.isCertain = prospects.isCertain && account.fit.isCertain;
        for (int index = 0; account.fit.fits() && index < cluster.size() && reasons.isEmpty(); ++index) {
            if (std::ranges::count(pool.knownNodes, cluster.node(index).name, &Node::name) > 0)
                std::ranges::transform(obstacles[static_cast<size_t>(index)], std::back_inserter(reasons),
                                       &Obstacle::text);
        }
        if (!reasons.isEmpty())
            prospects.reasons << pool.name + ": " + reasons.join(u' ');
    }
    prospects.reasons << needs->unmodelled;
    return *m_prospects.insert(key, prospects);
}

bool RoomJudge::promise(const NodePool &pool, const Fit &fit, double mostNodes)
{
    const double promised = m_promisedNodes.value(pool.name) + 1.0 / fit.podsPerNode;
    if (promised > mostNodes + 1e-6)
        return false;
    m_promisedNodes.insert(pool.name, promised);
    return true;
}

void RoomJudge::explain(PendingPod &pending, const Value &pod, const AutoscalerWord &autoscaler)
{
    const auto needs = std::make_shared<const PodNeeds>(pod);
    const int free = m_room.cluster.bestNode(needs);
    const Prospects &prospects = prospectsOf(pod, needs, free >= 0);
    pending.reasons << prospects.reasons;
    const QString word = schedulersWordOn(pod);
    if (autoscaler.kind == AutoscalerWord::Kind::Grows && (free < 0 || !word.isEmpty())) {
        explainGrowth(pending, prospects, autoscaler);
        return;
    }
    if (free < 0) {
        explainFullNodes(pending, prospects, autoscaler);
        return;
    }
    const QString node = m_room.cluster.node(free).name;
    if (!word.isEmpty()) {
        conclude(pending, Outlook::Unclear,
                 Tr::tr("It seems to fit the node %1, but the scheduler says: %2").arg(node, word));
        return;
    }
    m_room.cluster.bind(needs, free);
    if (const QString &scheduler = pod["spec"]["schedulerName"].string(); scheduler != u"default-scheduler")
        conclude(
            pending, Outlook::Queued,
            Tr::tr("It fits the node %1, but waits for the scheduler %2. See whether that runs.").arg(node, scheduler));
    else
        conclude(pending, Outlook::Starting,
                 Tr::tr("It fits the node %1 now, so it should be scheduled shortly.").arg(node));
}

void RoomJudge::explainGrowth(PendingPod &pending, const Prospects &prospects, const AutoscalerWord &autoscaler)
{
    // A cloud's group has the pool's name inside its own: aks-gpu-123-vmss. Of gpu and gpu-large, the longer is meant.
    for (const PoolFitter &fitter : m_fitters) {
        const QString &name = fitter.pool().name;
        const QRegularExpression named("[-{/]" + QRegularExpression::escape(name) + "[- ]");
        if (name.size() > pending.pool.size() && autoscaler.message.contains(named))
            pending.pool = name;
    }
    autoscaler.explain(pending);
    if (prospects.suitable.empty() && prospects.isCertain && !pending.pool.isEmpty()) {
        // From zero, the autoscaler goes by the advertised size.
        conclude(pending, Outlook::Never,
                 Tr::tr("The autoscaler starts a node of %1 for it, but it will not fit on that.").arg(pending.pool));
    }
    for (const auto &[pool, fit] : prospects.suitable) {
        if (pool->name == pending.pool && promise(*pool, fit, anyNumberOfNodes))
            pending.verdict += u' ' + coldStartNote(*pool);
    }
}

void RoomJudge::explainFullNodes(PendingPod &pending, const Prospects &prospects, const AutoscalerWord &autoscaler)
{
    using enum AutoscalerWord::Kind;
    if (prospects.suitable.empty()) {
        // A pool without nodes may be unknown here, and the autoscaler knows it.
        if (autoscaler.kind != Refuses && autoscaler.explain(pending))
            return;
        const bool isCertain = autoscaler.kind == Refuses || (m_knowsEveryPool && prospects.isCertain);
        conclude(pending, isCertain ? Outlook::Never : Outlook::Unclear,
                 Tr::tr("It fits no known pool, even on an empty node."));
        return;
    }
    QStringList growable;
    QStringList full;
    for (const auto &[pool, fit] : prospects.suitable) {
        const int starting = m_room.startingNodes.value(pool->name);
        if (promise(*pool, fit, starting)) {
            pending.pool = pool->name;
            conclude(pending, Outlook::NodeStarting, Tr::tr("A new node of %1 is not Ready yet.").arg(pool->name));
            return;
        }
    }
    for (const auto &[pool, fit] : prospects.suitable) {
        // Nodes do not show a range, so a pool without one may still have an autoscaler.
        const double headroom = pool->autoscales ? pool->maxCount - liveNodesOf(pool->name) : anyNumberOfNodes;
        const double most = m_room.startingNodes.value(pool->name) + headroom;
        if (growable.isEmpty() ? promise(*pool, fit, most) : m_promisedNodes.value(pool->name) < most)
            growable << pool->name;
        else
            full << Tr::tr("%1 may have %n node(s)", nullptr, pool->maxCount).arg(pool->name);
    }
    pending.pool = growable.value(0, prospects.suitable.front().first->name);
    if (growable.isEmpty()) {
        conclude(pending, Outlook::PoolFull,
                 Tr::tr("It starts only if other pods end, because %1 at most.").arg(full.join(", ")));
    } else if (autoscaler.kind == Refuses || !autoscaler.explain(pending)) {
        // A pool that it fits, and that the autoscaler does not manage, still gets room when other pods end.
        conclude(pending, autoscaler.kind == Refuses ? Outlook::PoolFull : Outlook::NeedsNode,
                 (autoscaler.kind == Refuses
                      ? Tr::tr("No node has room, and the autoscaler adds none. It fits a new node of %1.")
                      : Tr::tr("No node has room now, but it fits a new node of %1. Scale that pool, or wait for the "
                               "autoscaler."))
                     .arg(growable.join(", ")));
    }
}

} // namespace pw
