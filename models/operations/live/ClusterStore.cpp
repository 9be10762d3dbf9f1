#include "operations/live/ClusterStore.h"

#include "operations/helm/PendingRoom.h"
#include "operations/preflight/ClusterObjects.h"
#include "project/convert/NodesFile.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace pw {
namespace {

using namespace std::chrono_literals;

Result<PendingRoom> roomAmong(const ClusterContents &contents)
{
    if (!contents.seesNodes)
        return failure("forbidden", {});
    PendingRoom room;
    QHash<QString, int> indexes;
    List manifests;
    for (const WatchedNodePtr &each : contents.nodes) {
        const Node &node = each->node;
        room.startingNodes[node.pool] += each->isStarting() ? 1 : 0;
        if (node.allocatable.isEmpty())
            continue;
        indexes.insert(node.name, room.cluster.addNode(node, node.allocatable));
        // A pool is judged by what its nodes are like when they work.
        Node working = node;
        working.isCordoned = false;
        std::erase_if(working.taints, [](const Taint &taint) { return taint.key.startsWith("node.kubernetes.io/"); });
        manifests.push_back(working.toManifest());
    }
    const Value ofDaemonSet = Map{{"ownerReferences", List{Map{{"kind", "DaemonSet"}}}}};
    for (const WatchedPodPtr &pod : contents.pods) {
        if (!indexes.contains(pod->node))
            continue;
        room.cluster.bind(pod->needs, indexes.value(pod->node));
        if (pod->belongsToNode)
            manifests.emplace_back(Map{{"kind", "Pod"}, {"metadata", ofDaemonSet}, {"spec", pod->needs->spec}});
    }
    room.pools = NodesFile::from(manifests, {}).value_or(NodesFile()).pools;
    return room;
}

Result<PendingPods> explainAmong(const ClusterWatches::Sight &sight, const NodePools &pools, ClusterObjects &objects)
{
    List pods;
    for (const WatchedPodPtr &pod : sight.contents.pods) {
        if (pod->isPending && sight.contents.isOperators(*pod))
            pods.push_back(pod->object());
    }
    const auto events = [&](const QString &space) {
        const QMap<QString, PodEvent> found = sight.events.value(space);
        return std::optional(PodEvents(found.begin(), found.end()));
    };
    return explainPendingPods(pods, pools, {[&] { return roomAmong(sight.contents); }, events}, objects);
}

/// A node's idle time counts from the state in which it was last busy.
void carryIdleTimes(ClusterCapacity &capacity, const ClusterState &before)
{
    QHash<QString, const NodeLoad *> known;
    for (const NodeLoad &load : before.capacity.nodes)
        known.insert(load.node->node.name, &load);
    const bool sawAll = before.freshness == ClusterState::Freshness::Current && before.seesAllPods;
    for (NodeLoad &load : capacity.nodes) {
        const NodeLoad *former = known.value(load.node->node.name);
        if (load.isIdle && former != nullptr && former->isIdle)
            load.idleSince = former->idleSince;
        else if (load.isIdle && sawAll)
            load.idleSince = QDateTime::currentDateTimeUtc();
    }
}

} // namespace

ClusterStore::ClusterStore(KubeClient kube, Target target, Value values, NodePools pools)
    : m_kube(std::move(kube)), m_target(std::move(target)),
      m_values(std::move(values)), m_shared{.pools = std::move(pools)},
      m_summariser([this](const std::stop_token &stop) {
          summarise(Task(stop, {}));
          --m_runningThreads;
      }),
      m_inquirer([this](const std::stop_token &stop) {
          // A sign-in plugin tells its device code this way.
          inquire(Task(stop, [this](const Progress &progress) {
              share([&](Shared &known) {
                  if (!known.operatorState && progress.kind == Progress::Kind::Log)
                      known.trouble = progress.text;
              });
          }));
          --m_runningThreads;
      })
{}

ClusterStatePtr ClusterStore::state() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

void ClusterStore::setPools(const NodePools &pools)
{
    share([&](Shared &known) { known.pools = pools; });
}

void ClusterStore::stop()
{
    m_summariser.request_stop();
    m_inquirer.request_stop();
}

ClusterStore::Shared ClusterStore::shared() const
{
    const std::scoped_lock lock(m_mutex);
    return m_shared;
}

void ClusterStore::share(const std::function<void(Shared &)> &change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_shared);
    ++m_shared.revision;
}

void ClusterStore::summarise(const Task &task)
{
    // Not before the operator has been read: that signs in once, and tells the namespaces.
    std::optional<ClusterWatches> watches;
    quint64 published = 0;
    QDeadlineTimer renewal;
    for (std::chrono::milliseconds wait = 50ms; task.pause(wait).has_value();) {
        const Shared known = shared();
        if (known.operatorState && !watches)
            watches.emplace(m_kube);
        if (watches)
            watches->aimAt(*known.operatorState);
        const quint64 revision = known.revision + (watches ? watches->revision() : 0);
        // Times such as "in 6 min" move on though nothing changes.
        const bool isDue = std::exchange(published, revision) != revision || renewal.hasExpired();
        if (isDue) {
            publish(known, watches ? watches->look() : ClusterWatches::Sight());
            renewal.setRemainingTime(15s);
        }
        wait = isDue && state()->freshness != ClusterState::Freshness::Connecting ? 500ms : 100ms;
    }
}

void ClusterStore::publish(const Shared &known, ClusterWatches::Sight sight)
{
    using enum ClusterState::Freshness;
    const ClusterStatePtr before = state();
    const auto next = std::make_shared<ClusterState>();
    const WatchStanding &standing = sight.standing;
    next->trouble = standing.trouble ? standing.trouble->sentence() : known.trouble;
    if (standing.phase == WatchStanding::Phase::Starting) {
        // A watch that was added later has not listed yet: what was shown stays until it has.
        if (before->freshness != Connecting)
            *next = *before;
        if (before->freshness == Current && standing.trouble) {
            next->freshness = Stale;
            next->staleSince = standing.since;
            next->trouble = standing.trouble->sentence();
        }
        const std::scoped_lock lock(m_mutex);
        m_state = next;
        return;
    }
    next->freshness = next->trouble.isEmpty() ? Current : Stale;
    next->staleSince = standing.trouble ? standing.since : known.troubleSince;
    next->operatorState = *known.operatorState;
    QString operatorMark = QString::number(sight.releaseRevision);
    for (const WatchedPodPtr &pod : sight.contents.pods) {
        if (sight.contents.isOperators(*pod)) {
            next->rayPods.push_back(pod);
        } else if (next->operatorState.isOwnPod(pod->kubernetesNamespace, pod->needs->labels)) {
            next->operatorPods.push_back(pod);
            operatorMark += pod->uid + pod->state + QString::number(pod->restarts) + (pod->isReady ? "+" : "-");
        }
    }
    next->capacity = ClusterCapacity::of(sight.contents);
    carryIdleTimes(next->capacity, *before);
    next->waiting = WaitingGroup::of(next->rayPods, known.pending->pods, next->operatorState);
    next->seesNodes = sight.contents.seesNodes;
    next->seesAllPods = sight.contents.seesAllPods;
    next->hidden = sight.hidden + next->operatorState.hidden + known.pending->hidden;
    next->events = sight.events;

    const auto seen = std::make_shared<const ClusterWatches::Sight>(std::move(sight));
    const std::scoped_lock lock(m_mutex);
    m_state = next;
    m_shared.sight = seen;
    m_shared.operatorMark = operatorMark;
}

bool ClusterStore::readOperator(const Task &task)
{
    const Result<OperatorState> read = OperatorState::read(m_kube, m_target, m_values, task);
    share([&](Shared &known) {
        if (read)
            known.operatorState = std::make_shared<const OperatorState>(*read);
        else if (known.trouble.isEmpty())
            known.troubleSince = QDateTime::currentDateTimeUtc();
        known.trouble = read ? QString() : read.error().sentence();
    });
    return read.has_value();
}

void ClusterStore::inquire(const Task &task)
{
    QString readMark;
    QDeadlineTimer operatorRenewal;
    QDeadlineTimer operatorRest;
    std::shared_ptr<const ClusterWatches::Sight> explained;
    std::optional<ClusterObjects> objects;
    QDeadlineTimer objectsRenewal;
    for (std::chrono::milliseconds wait = 0ms; task.pause(wait).has_value();) {
        const Shared known = shared();
        QElapsedTimer clock;
        clock.start();
        // The renewal is for a user who may read the release but not watch it.
        if (operatorRenewal.hasExpired() || (known.operatorMark != readMark && operatorRest.hasExpired())) {
            readMark = known.operatorMark;
            operatorRenewal.setRemainingTime(readOperator(task) ? 60s : 3s);
            operatorRest.setRemainingTime(2s);
            clock.restart();
        }
        if (known.sight && known.sight != explained) {
            explained = known.sight;
            if (!objects || objectsRenewal.hasExpired() || !objects->checkAnswered()) {
                objects.emplace(m_kube, task);
                objectsRenewal.setRemainingTime(10s);
            }
            // If the cluster does not answer, the watches say so.
            const Result<PendingPods> found = explainAmong(*explained, known.pools, *objects);
            if (found && *found != *known.pending)
                share([&](Shared &next) { next.pending = std::make_shared<const PendingPods>(*found); });
        }
        // At most a third of a core, however many pods wait.
        wait = std::clamp(2 * std::chrono::milliseconds(clock.elapsed()), 100ms, 5000ms);
    }
}

} // namespace pw
