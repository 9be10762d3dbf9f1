#include "operations/helm/PodTrouble.h"

#include "base/Tr.h"

namespace pw {
namespace {

QStringList warningEventsOf(const KubeClient &kube, const Value &object, const Task &task)
{
    const Value &metadata = object["metadata"];
    const ApiPath path = apiPath("v1", "Event", metadata["namespace"].string()) + "?fieldSelector="
                         + urlEncoded("type=Warning,involvedObject.uid=" + metadata["uid"].string());
    QStringList lines;
    for (const Value &event : kube.list(path, task).value_or(List()))
        lines << Tr::tr("Event %1: %2").arg(event["reason"].string(), event["message"].string());
    lines.removeDuplicates();
    return lines;
}

QStringList troubleOfContainer(const KubeClient &kube, const Value &pod, const Value &container, const Task &task)
{
    const QString where = pod["metadata"]["name"].string() + u'/' + container["name"].string();
    const Value &waiting = container["state"]["waiting"];
    const Value &ended = container["state"]["terminated"];
    const auto cause = [](const Value &state) {
        return (state["reason"].string() + u' ' + state["message"].string()).trimmed();
    };
    QStringList lines;
    if (ended["exitCode"].number() != 0)
        lines << Tr::tr("%1 ended with exit code %2: %3").arg(where, ended["exitCode"].display(), cause(ended));
    else if (waiting.isSet() && waiting["reason"] != "ContainerCreating" && waiting["reason"] != "PodInitializing")
        lines << where + ": " + cause(waiting);
    else
        return {};
    const ApiPath logPath = apiPath(pod) + "/log?tailLines=20&container=" + urlEncoded(container["name"].string())
                            + (waiting.isSet() ? "&previous=true" : "");
    if (const QString log = kube.text(logPath, task).value_or(QString()).trimmed(); !log.isEmpty())
        lines << Tr::tr("The log of %1 ends:").arg(where) + u'\n' + log;
    return lines;
}

} // namespace

QStringList troubleOfPod(const KubeClient &kube, const Value &pod, const Task &task)
{
    const QString &name = pod["metadata"]["name"].string();
    const Value &status = pod["status"];
    QStringList lines;
    for (const Value &condition : status["conditions"].list()) {
        if (condition["type"] == "PodScheduled" && condition["status"] == "False")
            lines << Tr::tr("The pod %1 is not scheduled: %2").arg(name, condition["message"].string());
    }
    if (status["reason"].isSet())
        lines << (name + ": " + status["reason"].string() + u' ' + status["message"].string()).trimmed();
    for (const char *group : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value &container : status[group].list())
            lines << troubleOfContainer(kube, pod, container, task);
    }
    // Only an event tells of a volume that cannot be mounted.
    return lines.isEmpty() && status["phase"] == "Pending" ? warningEventsOf(kube, pod, task) : lines;
}

QStringList troubleOfJob(const KubeClient &kube, const Value &job, const Task &task)
{
    const Value &metadata = job["metadata"];
    const ApiPath path = apiPath("v1", "Pod", metadata["namespace"].string())
                         + "?labelSelector=" + urlEncoded("job-name=" + metadata["name"].string());
    List pods = kube.list(path, task).value_or(List());
    // Those of an earlier Job of this name may not be collected yet.
    std::erase_if(pods, [&](const Value &pod) {
        const Value &owner = pod["metadata"]["ownerReferences"].item(0);
        return owner.isSet() && owner["uid"] != metadata["uid"];
    });
    if (pods.empty())
        return warningEventsOf(kube, job, task);
    // Each try makes a pod, and the newest may still be starting.
    std::ranges::sort(pods, std::greater(),
                      [](const Value &pod) { return pod["metadata"]["creationTimestamp"].string(); });
    for (const Value &pod : pods) {
        if (QStringList lines = troubleOfPod(kube, pod, task); !lines.isEmpty())
            return lines;
    }
    return {};
}

} // namespace pw
