#include "operations/helm/PendingPods.h"

#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "operations/helm/ClusterImport.h"
#include "operations/helm/Namespaces.h"
#include "operations/preflight/PodReferences.h"
#include "project/convert/NodesCluster.h"
#include "scheduling/Fit.h"

namespace pw {
namespace {

/// Why the scheduler last failed to place it; empty if it has not.
QString schedulersWordOn(const Value &pod)
{
    for (const Value &condition : pod["status"]["conditions"].list()) {
        if (condition["type"] == "PodScheduled" && condition["status"] == "False")
            return condition["message"].string();
    }
    return {};
}

/// What keeps the scheduler from looking for a node at all; empty if nothing does.
QString holdOn(const Value &pod)
{
    const Value &spec = pod["spec"];
    if (pod["metadata"]["deletionTimestamp"].isSet())
        return Tr::tr("It is being deleted.");
    QStringList gates;
    for (const Value &gate : spec["schedulingGates"].list())
        gates << gate["name"].string();
    if (!gates.filter("kueue.x-k8s.io/").isEmpty())
        return Tr::tr("It waits at the scheduling gate %1 until Kueue admits it. Look at its queue's quota.")
            .arg(gates.join(", "));
    if (!gates.isEmpty())
        return Tr::tr("It waits at the scheduling gate %1 until the controller that set it takes it away.")
            .arg(gates.join(", "));
    return {};
}

void explainContainers(PendingPod &pending, const Value &pod)
{
    const QString &node = pod["spec"]["nodeName"].string();
    QString trouble;
    for (const char *group : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value &container : pod["status"][group].list()) {
            const Value &state = container["state"]["waiting"];
            if (!state.isSet())
                continue;
            const QString reason = container["name"].string() + ": " + state["reason"].string();
            pending.reasons << (reason + u' ' + state["message"].string()).trimmed();
            if (trouble.isEmpty() && state["reason"] != "ContainerCreating" && state["reason"] != "PodInitializing")
                trouble = reason;
        }
    }
    pending.verdict = trouble.isEmpty()
                          ? Tr::tr("It is on the node %1, and its containers have not started yet.").arg(node)
                          : Tr::tr("It is on the node %1, but a container cannot start (%2).").arg(node, trouble);
}

void explainRoom(PendingPod &pending, const Value &pod, Cluster &cluster, const std::vector<PoolFitter> &pools)
{
    const auto needs = std::make_shared<const PodNeeds>(pod);
    const std::vector<Obstacles> obstacles = cluster.obstacles(needs);
    QStringList suitable;
    for (const PoolFitter &pool : pools) {
        const FitAccount account = pool.explain(*needs);
        QStringList reasons = account.reasons;
        if (account.fit.fits()) {
            suitable << pool.pool().name;
            for (int index = 0; index < cluster.size() && reasons.isEmpty(); ++index) {
                if (std::ranges::count(pool.pool().knownNodes, cluster.node(index).name, &Node::name) > 0)
                    std::ranges::transform(obstacles[static_cast<size_t>(index)], std::back_inserter(reasons),
                                           &Obstacle::text);
            }
        }
        if (!reasons.isEmpty())
            pending.reasons << pool.pool().name + ": " + reasons.join(u' ');
    }
    pending.reasons << needs->unmodelled;
    const auto free = std::ranges::find_if(obstacles, &Obstacles::empty);
    if (free == obstacles.end()) {
        pending.verdict = suitable.isEmpty() ? Tr::tr("It fits no known pool, even on an empty node.")
                                             : Tr::tr("No node has room now, but it fits a new node of %1. Scale that "
                                                      "pool, or wait for the autoscaler.")
                                                   .arg(suitable.join(", "));
        return;
    }
    const QString node = cluster.node(static_cast<int>(free - obstacles.begin())).name;
    const QString &scheduler = pod["spec"]["schedulerName"].string();
    if (const QString word = schedulersWordOn(pod); !word.isEmpty())
        pending.verdict = Tr::tr("It seems to fit the node %1, but the scheduler says: %2").arg(node, word);
    else if (scheduler != u"default-scheduler")
        pending.verdict =
            Tr::tr("It fits the node %1, but waits for the scheduler %2. See whether that runs.").arg(node, scheduler);
    else
        pending.verdict = Tr::tr("It fits the node %1 now, so it should be scheduled shortly.").arg(node);
}

class PendingInquiry {
public:
    PendingInquiry(const KubeClient &kube, const NodePools &pools, const Task &task)
        : m_kube(kube), m_pools(pools), m_task(task), m_objects(kube, task)
    {}

    Result<PendingPods> run(const VisiblePods &visible)
    {
        if (!visible.hidden.isEmpty())
            m_found.hidden << visible.hidden;
        for (const Value &pod : visible.pods) {
            if (pod["status"]["phase"] != "Pending")
                continue;
            const Value &metadata = pod["metadata"];
            PendingPod pending{.name = metadata["namespace"].string() + u'/' + metadata["name"].string(),
                               .instanceType = metadata["annotations"][annotations::instanceType].string()};
            if (const Result<void> explained = explain(pending, pod); !explained)
                return failure(explained.error());
            if (const QString word = schedulersWordOn(pod); !word.isEmpty() && !pending.verdict.contains(word))
                pending.reasons << Tr::tr("The scheduler says: %1").arg(word);
            pending.reasons << eventsOf(pod);
            m_found.pods.push_back(pending);
        }
        m_found.hidden.removeDuplicates();
        return m_objects.checkAnswered().map([this] { return m_found; });
    }

private:
    Result<void> explain(PendingPod &pending, const Value &pod)
    {
        const bool hasNode = pod["spec"]["nodeName"].isSet();
        const Lacks lacks = lacksOf(pod);
        QStringList causes =
            QStringList{holdOn(pod)} + lacks.beforeScheduling + (hasNode ? lacks.onTheNode : QStringList());
        causes.removeAll(QString());
        causes.removeDuplicates();
        Result<void> explained;
        if (hasNode)
            explainContainers(pending, pod);
        else if (causes.isEmpty())
            explained = explainScheduling(pending, pod);
        if (!causes.isEmpty())
            pending.verdict = causes.takeFirst();
        pending.reasons = causes + pending.reasons + (hasNode ? QStringList() : lacks.onTheNode);
        return explained;
    }

    /// As sentences, by when they hold the pod up.
    struct Lacks {
        QStringList beforeScheduling;
        QStringList onTheNode;
    };

    Lacks lacksOf(const Value &pod)
    {
        const QString &space = pod["metadata"]["namespace"].string();
        Lacks lacks;
        for (const auto &[path, objection] : brokenReferencesOf(pod, space, m_objects)) {
            // Accounts and the classes of pods matter only until the pod is admitted.
            const bool isStorage = path.kind == u"PersistentVolumeClaim" || path.kind == u"StorageClass";
            if (!isStorage && path.kind != u"Secret" && path.kind != u"ConfigMap")
                continue;
            if (objection.effect == Objection::Effect::Unchecked)
                m_found.hidden << Tr::tr("Not checked in %1: %2.").arg(space, objection.problem);
            else if (objection.effect == Objection::Effect::CannotStart)
                (isStorage ? lacks.beforeScheduling : lacks.onTheNode)
                    << Tr::tr("It cannot start: %1. Create it.").arg(objection.problem);
        }
        for (const Value &volume : pod["spec"]["volumes"].list())
            lacks.beforeScheduling << claimTrouble(space, volume["persistentVolumeClaim"]["claimName"].string());
        lacks.onTheNode.removeDuplicates();
        return lacks;
    }

    /// For a claim that exists; empty if it is no obstacle.
    QString claimTrouble(const QString &space, const QString &name)
    {
        if (name.isEmpty())
            return {};
        const Value claim = m_objects.live(apiPath("v1", "PersistentVolumeClaim", space, name)).value_or(Value());
        if (claim["metadata"]["deletionTimestamp"].isSet())
            return Tr::tr("Its volume claim %1 is being deleted.").arg(name);
        if (claim["status"]["phase"] == "Lost")
            return Tr::tr("Its volume claim %1 has lost its volume.").arg(name);
        if (claim["status"]["phase"] != "Pending")
            return {};
        // A class may bind a claim only once its pod has a node.
        if (const QString &className = claim["spec"]["storageClassName"].string(); !className.isEmpty()) {
            const Value storage =
                m_objects.live(apiPath("storage.k8s.io/v1", "StorageClass", {}, className)).value_or(Value());
            if (storage["volumeBindingMode"] != "Immediate")
                return {};
        }
        return Tr::tr("Its volume claim %1 has no volume yet. Look at the claim's events.").arg(name);
    }

    Result<void> explainScheduling(PendingPod &pending, const Value &pod)
    {
        if (const Value &node = pod["status"]["nominatedNodeName"]; node.isSet()) {
            pending.verdict = Tr::tr("It waits for pods of lower priority to leave the node %1.").arg(node.string());
            return {};
        }
        if (!m_cluster)
            m_cluster = readCluster();
        if (*m_cluster) {
            explainRoom(pending, pod, **m_cluster, m_fitters);
            return {};
        }
        if (m_cluster->error().code != u"forbidden")
            return failure(m_cluster->error());
        m_found.hidden << Tr::tr("You may not list the nodes, so the pods were not held against them.");
        const QString word = schedulersWordOn(pod);
        pending.verdict = word.isEmpty() ? Tr::tr("It has no node yet, and the scheduler has not said why.")
                                         : Tr::tr("The scheduler says: %1").arg(word);
        return {};
    }

    Result<Cluster> readCluster()
    {
        return readNodes(m_kube, m_task).and_then([this](const NodesFile &nodes) {
            m_fitters = workerPools(withImportedPools(m_pools, nodes.pools));
            return clusterOf(nodes);
        });
    }

    /// The last event of each reason that tells of trouble or of the autoscaler's decision.
    QStringList eventsOf(const Value &pod)
    {
        const QString &space = pod["metadata"]["namespace"].string();
        if (!m_events.contains(space)) {
            const std::optional<List> events =
                m_objects.list(apiPath("v1", "Event", space) + "?fieldSelector=involvedObject.kind%3DPod");
            if (!events)
                m_found.hidden << Tr::tr("You may not list the events in %1.").arg(space);
            m_events.insert(space, events.value_or(List()));
        }
        QMap<QString, QString> lines;
        for (const Value &event : m_events[space]) {
            const QString &reason = event["reason"].string();
            const bool matters =
                event["type"] == "Warning" ? reason != u"FailedScheduling" : reason.contains("ScaleUp");
            if (matters && event["involvedObject"]["uid"] == pod["metadata"]["uid"])
                lines.insert(reason, Tr::tr("Event %1: %2").arg(reason, event["message"].string()));
        }
        return lines.values();
    }

    const KubeClient &m_kube;
    const NodePools &m_pools;
    const Task &m_task;
    ClusterObjects m_objects;
    /// Read for the first pod that needs it.
    std::optional<Result<Cluster>> m_cluster;
    std::vector<PoolFitter> m_fitters;
    QHash<QString, List> m_events;
    PendingPods m_found;
};

} // namespace

Result<PendingPods> explainPendingPods(const KubeClient &kube, const Target &target, const Value &values,
                                       const NodePools &pools, const Task &task)
{
    return VisiblePods::read(kube, target, values, task).and_then([&](const VisiblePods &visible) {
        return PendingInquiry(kube, pools, task).run(visible);
    });
}

} // namespace pw
