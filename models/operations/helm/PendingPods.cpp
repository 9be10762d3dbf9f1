#include "operations/helm/PendingPods.h"

#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "operations/helm/ClusterImport.h"
#include "operations/helm/Namespaces.h"
#include "operations/helm/PendingRoom.h"
#include "operations/preflight/PodReferences.h"
#include "project/convert/NodesCluster.h"

namespace pw {
namespace {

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
    pending.outlook = trouble.isEmpty() ? Outlook::Starting : Outlook::Failing;
    if (trouble.endsWith("InvalidImageName") || trouble.endsWith("ErrImageNeverPull"))
        pending.outlook = Outlook::Never;
    pending.verdict = trouble.isEmpty()
                          ? Tr::tr("It is on the node %1, and its containers have not started yet.").arg(node)
                          : Tr::tr("It is on the node %1, but a container cannot start (%2).").arg(node, trouble);
}

class PendingInquiry {
public:
    PendingInquiry(const NodePools &pools, const PendingSources &sources, ClusterObjects &objects)
        : m_pools(pools), m_sources(sources), m_objects(objects)
    {}

    Result<PendingPods> run(List pods)
    {
        std::erase_if(pods, [](const Value &pod) { return pod["status"]["phase"] != "Pending"; });
        // Room goes first to those that a node is already started for, and then to the oldest.
        std::vector<std::tuple<bool, QString, size_t>> turns;
        turns.reserve(pods.size());
        for (const Value &pod : pods)
            turns.emplace_back(AutoscalerWord::in(eventsOf(pod)).kind != AutoscalerWord::Kind::Grows,
                               pod["metadata"]["creationTimestamp"].string(), turns.size());
        std::ranges::sort(turns);
        m_found.pods.resize(pods.size());
        for (const auto &[isUnpromised, created, index] : turns) {
            const Value &pod = pods[index];
            const Value &metadata = pod["metadata"];
            PendingPod &pending = m_found.pods[index];
            pending.name = metadata["namespace"].string() + u'/' + metadata["name"].string();
            pending.instanceType = metadata["annotations"][annotations::instanceType].string();
            if (const Result<void> explained = explain(pending, pod); !explained)
                return failure(explained.error());
            if (const QString word = schedulersWordOn(pod); !word.isEmpty() && !pending.verdict.contains(word))
                pending.reasons << Tr::tr("The scheduler says: %1").arg(word);
            pending.reasons << eventLinesOf(pod);
        }
        m_found.hidden.removeDuplicates();
        return m_objects.checkAnswered().map([this] { return m_found; });
    }

private:
    Result<void> explain(PendingPod &pending, const Value &pod)
    {
        const bool hasNode = pod["spec"]["nodeName"].isSet();
        const Lacks lacks = lacksOf(pod);
        const QString hold = holdOn(pod);
        QStringList causes = QStringList{hold} + lacks.beforeScheduling + (hasNode ? lacks.onTheNode : QStringList());
        causes.removeAll(QString());
        causes.removeDuplicates();
        Result<void> explained;
        if (hasNode)
            explainContainers(pending, pod);
        else if (causes.isEmpty())
            explained = explainScheduling(pending, pod);
        if (!causes.isEmpty()) {
            pending.verdict = causes.takeFirst();
            pending.outlook = lacks.mayPass ? Outlook::Unclear : Outlook::Never;
        }
        if (!hold.isEmpty())
            pending.outlook = pod["metadata"]["deletionTimestamp"].isSet() ? Outlook::Leaving : Outlook::Queued;
        pending.reasons = causes + pending.reasons + (hasNode ? QStringList() : lacks.onTheNode);
        return explained;
    }

    /// As sentences, by when they hold the pod up.
    struct Lacks {
        QStringList beforeScheduling;
        QStringList onTheNode;
        /// Nothing is missing, and a volume may still be in the making.
        bool mayPass = false;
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
        lacks.mayPass = lacks.beforeScheduling.isEmpty() && lacks.onTheNode.isEmpty();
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
            pending.outlook = Outlook::Starting;
            return {};
        }
        if (!m_judge)
            m_judge = m_sources.room().map([this](PendingRoom room) { return RoomJudge(std::move(room), m_pools); });
        const AutoscalerWord autoscaler = AutoscalerWord::in(eventsOf(pod));
        if (*m_judge) {
            (*m_judge)->explain(pending, pod, autoscaler);
            return {};
        }
        if (m_judge->error().code != u"forbidden")
            return failure(m_judge->error());
        m_found.hidden << Tr::tr("You may not list the nodes, so the pods were not held against them.");
        if (autoscaler.explain(pending))
            return {};
        const QString word = schedulersWordOn(pod);
        pending.verdict = word.isEmpty() ? Tr::tr("It has no node yet, and the scheduler has not said why.")
                                         : Tr::tr("The scheduler says: %1").arg(word);
        return {};
    }

    PodEvents eventsOf(const Value &pod)
    {
        if (const QString &space = pod["metadata"]["namespace"].string(); !m_spaces.contains(space)) {
            m_spaces << space;
            const std::optional<PodEvents> found = m_sources.events(space);
            if (!found)
                m_found.hidden << Tr::tr("You may not list the events in %1.").arg(space);
            PodEvents events = found.value_or(PodEvents());
            std::ranges::stable_sort(events, std::less(), &PodEvent::time);
            for (const PodEvent &event : events)
                m_events[event.podUid].push_back(event);
        }
        return m_events.value(pod["metadata"]["uid"].string());
    }

    /// The last event of each reason that tells of trouble or of the autoscaler's decision.
    QStringList eventLinesOf(const Value &pod)
    {
        QMap<QString, QString> lines;
        for (const PodEvent &event : eventsOf(pod)) {
            if (event.isWarning ? event.reason != u"FailedScheduling" : event.reason.contains("ScaleUp"))
                lines.insert(event.reason, Tr::tr("Event %1: %2").arg(event.reason, event.message));
        }
        return lines.values();
    }

    const NodePools &m_pools;
    const PendingSources &m_sources;
    ClusterObjects &m_objects;
    /// Made for the first pod that needs it.
    std::optional<Result<RoomJudge>> m_judge;
    /// The namespaces whose events were read, and those by the UID of their pod.
    QStringList m_spaces;
    QHash<QString, PodEvents> m_events;
    PendingPods m_found;
};

} // namespace

Result<PendingPods> explainPendingPods(const List &pods, const NodePools &pools, const PendingSources &sources,
                                       ClusterObjects &objects)
{
    return PendingInquiry(pools, sources, objects).run(pods);
}

Result<PendingPods> explainPendingPods(const KubeClient &kube, const Target &target, const Value &values,
                                       const NodePools &pools, const Task &task)
{
    const Result<VisiblePods> visible = VisiblePods::read(kube, target, values, task);
    if (!visible)
        return failure(visible.error());
    ClusterObjects objects(kube, task);
    const auto room = [&] {
        return readNodes(kube, task).and_then([](const NodesFile &nodes) {
            return clusterOf(nodes).map([&](Cluster cluster) { return PendingRoom{std::move(cluster), nodes.pools}; });
        });
    };
    const auto events = [&](const QString &space) -> std::optional<PodEvents> {
        const std::optional<List> listed = objects.list(apiPath("v1", "Event", space) + podEventsQuery);
        if (!listed)
            return std::nullopt;
        PodEvents read;
        std::ranges::transform(*listed, std::back_inserter(read), PodEvent::from);
        return read;
    };
    Result<PendingPods> found = explainPendingPods(visible->pods, pools, {room, events}, objects);
    if (found && !visible->hidden.isEmpty())
        found->hidden.prepend(visible->hidden);
    return found;
}

} // namespace pw
