#include "operations/helm/OperatorHealth.h"

#include "base/Tr.h"
#include "remote/helm/Release.h"

namespace pw {
namespace {

/// An operator that was scaled to nothing is not ready, unless its release asks for that.
double replicasToExpect(const Value &manifest, const Value &live)
{
    const double scaled = live["spec"]["replicas"].number();
    const Value &released = manifest["spec"]["replicas"];
    if (scaled > 0)
        return scaled;
    return released.isNumber() ? released.number() : 1;
}

class HealthWatch {
public:
    HealthWatch(const KubeClient &kube, const Target &target, Task task)
        : m_kube(kube), m_target(target), m_task(std::move(task))
    {}

    Result<void> findDeployments()
    {
        const auto history =
            emptyOn(u"forbidden", Release::history(m_kube, m_target.kubernetesNamespace, m_target.release, m_task));
        if (!history)
            return failure(history.error());
        if (history->empty()) {
            m_wanted = {
                Map{{"apiVersion", "apps/v1"}, {"kind", "Deployment"}, {"metadata", Map{{"name", operatorName}}}}};
            return {};
        }
        m_task = m_task.hiding(history->back().redactor());
        // A revision that failed may never have reached the cluster.
        const auto deployed = std::ranges::find(history->rbegin(), history->rend(), "deployed", &Release::status);
        std::ranges::copy_if((deployed == history->rend() ? history->back() : *deployed).manifests,
                             std::back_inserter(m_wanted),
                             [](const Value &manifest) { return manifest["kind"] == "Deployment"; });
        return {};
    }

    [[nodiscard]] Result<OperatorHealth> look(bool explains) const
    {
        OperatorHealth health{true, {}, {}};
        for (const Value &wanted : m_wanted) {
            const Result<Value> live = m_kube.find(apiPath(inNamespace(wanted, m_target.kubernetesNamespace)), m_task);
            if (!live)
                return failure(live.error());
            const QString name = wanted["metadata"]["name"].display();
            const Value &status = (*live)["status"];
            const double replicas = replicasToExpect(wanted, *live);
            // While an old pod is still there, the ready one may be that.
            const double oldPods = status["replicas"].number() - status["updatedReplicas"].number();
            const double ready = std::max(status["readyReplicas"].number() - std::max(oldPods, 0.0), 0.0);
            const bool isSeen = status["observedGeneration"].number() >= (*live)["metadata"]["generation"].number();
            const bool isReady = live->isSet() && ready >= replicas && (isSeen || replicas == 0);
            health.isReady = health.isReady && isReady;
            health.deployments << (live->isSet()
                                       ? Tr::tr("%1: %2 of %3 ready").arg(name).arg(isSeen ? ready : 0).arg(replicas)
                                       : Tr::tr("%1: missing").arg(name));
            if (!isReady && explains && live->isSet())
                health.causes << causesOf(*live);
        }
        health.causes.removeDuplicates();
        for (QString &cause : health.causes)
            cause = m_task.masked(cause);
        return health;
    }

private:
    /// What cannot be read is left out: an explanation is better in part than not at all.
    [[nodiscard]] QStringList causesOf(const Value &deployment) const
    {
        const QString space = deployment["metadata"]["namespace"].string();
        if (deployment["spec"]["replicas"] == 0)
            return {Tr::tr("%1 was scaled to 0.").arg(objectName(deployment))};
        QStringList causes;
        for (const Value &condition : deployment["status"]["conditions"].list()) {
            if (condition["type"] == "ReplicaFailure" || condition["reason"] == "ProgressDeadlineExceeded")
                causes << condition["message"].string();
        }
        QStringList selector;
        for (const auto &[key, value] : deployment["spec"]["selector"]["matchLabels"].map())
            selector << key + u'=' + value.string();
        const List pods =
            m_kube.list(apiPath("v1", "Pod", space) + "?labelSelector=" + urlEncoded(selector.join(u',')), m_task)
                .value_or(List());
        QStringList names;
        for (const Value &pod : pods) {
            causes << causesOfPod(pod);
            names << pod["metadata"]["name"].string();
        }
        if (pods.empty())
            causes << Tr::tr("%1 has no pod yet.").arg(objectName(deployment));
        for (const Value &event :
             m_kube.list(apiPath("v1", "Event", space) + "?fieldSelector=type%3DWarning", m_task).value_or(List())) {
            const Value &about = event["involvedObject"];
            const QString &name = about["name"].string();
            if (about["kind"] == "Pod" ? names.contains(name)
                                       : name.startsWith(deployment["metadata"]["name"].string()))
                causes << Tr::tr("Event %1: %2").arg(event["reason"].string(), event["message"].string());
        }
        return causes;
    }

    [[nodiscard]] QStringList causesOfPod(const Value &pod) const
    {
        const QString &name = pod["metadata"]["name"].string();
        QStringList causes;
        for (const Value &condition : pod["status"]["conditions"].list()) {
            if (condition["type"] == "PodScheduled" && condition["status"] == "False")
                causes << Tr::tr("The pod %1 is not scheduled: %2").arg(name, condition["message"].string());
        }
        for (const char *group : {"initContainerStatuses", "containerStatuses"}) {
            for (const Value &container : pod["status"][group].list()) {
                if (container["ready"].toBool())
                    continue;
                const Value &state =
                    container["state"][container["state"]["waiting"].isSet() ? "waiting" : "terminated"];
                const QString where = name + u'/' + container["name"].string();
                causes << (state.isSet()
                               ? (where + ": " + state["reason"].string() + u' ' + state["message"].string()).trimmed()
                               : Tr::tr("%1 runs but is not Ready. The operator is Ready only once it has registered: "
                                        "check the cloud resource ID, the identity and the control plane URL.")
                                     .arg(where));
                const bool hasCrashed = state.isSet() && container["restartCount"].number() > 0;
                const QString log =
                    m_kube
                        .text(apiPath(pod) + "/log?tailLines=8&container=" + urlEncoded(container["name"].string())
                                  + (hasCrashed ? "&previous=true" : ""),
                              m_task)
                        .value_or(QString())
                        .trimmed();
                if (!log.isEmpty())
                    causes << Tr::tr("The log of %1 ends:").arg(where) + u'\n' + log;
            }
        }
        return causes;
    }

    const KubeClient &m_kube;
    const Target &m_target;
    Task m_task;
    List m_wanted;
};

} // namespace

Result<OperatorHealth> OperatorHealth::read(const KubeClient &kube, const Target &target, const Task &task)
{
    HealthWatch watch(kube, target, task);
    return watch.findDeployments().and_then([&] { return watch.look(true); });
}

Result<void> waitForOperator(const KubeClient &kube, const Target &target, std::chrono::seconds limit, const Task &task)
{
    task.step(Tr::tr("Waiting for the operator to be Ready…"));
    HealthWatch watch(kube, target, task);
    QStringList said;
    const auto isReady = [&] {
        return watch.look(false).map([&](const OperatorHealth &health) {
            if (std::exchange(said, health.deployments) != health.deployments && !said.isEmpty())
                task.log(said.join("; "));
            return health.isReady;
        });
    };
    return watch.findDeployments()
        .and_then([&] { return task.poll(limit, isReady); })
        .and_then([&](bool ready) {
            return ready ? OperatorHealth{true, {}, {}} : watch.look(true);
        })
        .and_then([&](const OperatorHealth &health) -> Result<void> {
            if (health.isReady)
                return {};
            return failure("not-ready", (Tr::tr("The operator is not Ready after %n second(s).", nullptr,
                                                static_cast<int>(limit.count()))
                                         + u'\n' + (health.deployments + health.causes).join(u'\n')));
        });
}

} // namespace pw
