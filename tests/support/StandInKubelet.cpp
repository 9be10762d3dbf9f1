#include "support/StandInKubelet.h"

#include "base/Json.h"

#include <QDateTime>
#include <QUrl>

#include <httplib.h>

namespace pw::test {
namespace {

using Fate = StandInKubelet::Fate;

QString timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

Value statusCondition(const char *type, bool holds, const char *reason = "", const char *message = "")
{
    return Map{{"type", type},
               {"status", holds ? "True" : "False"},
               {"reason", Value(reason).ifSet()},
               {"message", Value(message).ifSet()},
               {"lastTransitionTime", timestamp()}};
}

Value childMetadata(const Value &owner, const QString &name)
{
    const Value reference = Map{{"apiVersion", owner["apiVersion"]},
                                {"kind", owner["kind"]},
                                {"name", owner["metadata"]["name"]},
                                {"uid", owner["metadata"]["uid"]},
                                {"controller", true}};
    return Map{{"name", name},
               {"labels", owner["spec"]["template"]["metadata"]["labels"]},
               {"annotations", owner["spec"]["template"]["metadata"]["annotations"]},
               {"ownerReferences", List{reference}}};
}

Map playedPodStatus(const Value &spec, bool isOfJob, Fate fate)
{
    if (fate == Fate::Unschedulable) {
        const Value waits =
            statusCondition("PodScheduled", false, "Unschedulable", StandInKubelet::unschedulableMessage);
        return {{"phase", "Pending"}, {"conditions", List{waits}}};
    }
    const bool fails = fate == Fate::Fails;
    const bool isReady = !isOfJob && !fails;
    const Value ended =
        Map{{"terminated", Map{{"exitCode", fails ? 1 : 0}, {"reason", fails ? "Error" : "Completed"}}}};
    Map state{{"ready", isReady}, {"restartCount", 0}, {"state", ended}};
    if (isReady)
        state.set("state", Map{{"running", Map{{"startedAt", timestamp()}}}});
    if (!isOfJob && fails) {
        state.setAll({{"restartCount", 3},
                      {"lastState", ended},
                      {"state", Map{{"waiting", Map{{"reason", "CrashLoopBackOff"}}}}}});
    }
    List containers;
    for (const Value &container : spec["containers"].list())
        containers.emplace_back(state.with("name", container["name"]).with("image", container["image"]));
    const char *endPhase = fails ? "Failed" : "Succeeded";
    return {{"phase", isOfJob ? endPhase : "Running"},
            {"conditions", List{statusCondition("PodScheduled", true), statusCondition("Ready", isReady)}},
            {"containerStatuses", containers}};
}

Map playedJobStatus(Fate fate)
{
    if (fate == Fate::Unschedulable)
        return {{"active", 1}};
    if (fate == Fate::Succeeds) {
        return {{"active", 0},
                {"succeeded", 1},
                {"completionTime", timestamp()},
                {"conditions", List{statusCondition("SuccessCriteriaMet", true), statusCondition("Complete", true)}}};
    }
    List conditions;
    for (const char *type : {"FailureTarget", "Failed"})
        conditions.push_back(
            statusCondition(type, true, "BackoffLimitExceeded", "Job has reached the specified backoff limit"));
    return {{"active", 0}, {"failed", 1}, {"conditions", conditions}};
}

} // namespace

StandInKubelet::StandInKubelet(const LabCluster &cluster, QString space)
    : m_space(std::move(space)), m_logs(
                                     [this](const LoopbackServer::Request &) {
                                         return HttpReply{200, {{"content-type", "text/plain"}}, script().log};
                                     },
                                     cluster.file("lab.crt"), cluster.file("lab.key")),
      m_api(std::make_unique<httplib::Client>(cluster.server().toStdString(), cluster.file("client.crt").toStdString(),
                                              cluster.file("client.key").toStdString()))
{
    m_api->set_ca_cert_path(cluster.file("lab.crt").toStdString());
    m_api->set_keep_alive(true);
    m_api->set_tcp_nodelay(true);
    m_thread = std::jthread([this](const std::stop_token &stop) {
        while (!stop.stop_requested()) {
            reconcile();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    });
}

StandInKubelet::~StandInKubelet()
{
    m_thread.request_stop();
    m_thread.join();
    if (m_hasNode)
        send("DELETE", "/api/v1/nodes/" + m_space);
}

void StandInKubelet::setJobs(Fate fate)
{
    const std::scoped_lock lock(m_mutex);
    m_script.jobs = fate;
}

void StandInKubelet::setDeployments(Fate fate)
{
    const std::scoped_lock lock(m_mutex);
    m_script.deployments = fate;
}

void StandInKubelet::setLog(const QByteArray &log)
{
    const std::scoped_lock lock(m_mutex);
    m_script.log = log;
}

StandInKubelet::Script StandInKubelet::script() const
{
    const std::scoped_lock lock(m_mutex);
    return m_script;
}

/// Absent if the server refuses, as it does when a test deletes something meanwhile.
Value StandInKubelet::send(const char *method, const QString &path, const Value &body)
{
    httplib::Request request;
    request.method = method;
    request.path = path.toStdString();
    if (!body.isAbsent()) {
        request.body = toJson(body).toStdString();
        request.set_header("Content-Type",
                           request.method == "PATCH" ? "application/merge-patch+json" : "application/json");
    }
    const httplib::Result reply = m_api->send(request);
    if (!reply)
        return {};
    if (reply->status == 422)
        qWarning("%s", reply->body.c_str());
    return reply->status < 300 ? parseJson(QByteArray::fromStdString(reply->body)).value_or(Value()) : Value();
}

QString StandInKubelet::pathOf(const QString &group, const QString &resource) const
{
    return QString("%1/v1/namespaces/%2/%3").arg(group.isEmpty() ? "/api" : "/apis/" + group, m_space, resource);
}

void StandInKubelet::setStatus(const QString &collection, const QString &name, const Map &status)
{
    send("PATCH", collection + u'/' + name + "/status", Map{{"status", status}});
}

/// The API server fetches a log from the pod's node. Only pods that fail get one, so that most tests see no node.
void StandInKubelet::addNode()
{
    const Value status = Map{{"addresses", List{Map{{"type", "InternalIP"}, {"address", "127.0.0.1"}}}},
                             {"daemonEndpoints", Map{{"kubeletEndpoint", Map{{"Port", QUrl(m_logs.url()).port()}}}}}};
    send("POST", "/api/v1/nodes",
         Map{{"metadata", Map{{"name", m_space}}}, {"spec", Map{{"unschedulable", true}}}, {"status", status}});
    m_hasNode = true;
}

void StandInKubelet::runPod(const Value &owner, const QString &name, Fate fate)
{
    Map spec = owner["spec"]["template"]["spec"].map();
    if (fate == Fate::Fails) {
        addNode();
        spec.set("nodeName", m_space);
    }
    send("POST", pathOf({}, "pods"), Map{{"metadata", childMetadata(owner, name)}, {"spec", spec}});
    setStatus(pathOf({}, "pods"), name, playedPodStatus(spec, owner["kind"] == "Job", fate));
}

void StandInKubelet::runJob(const Value &job, Fate fate)
{
    const QString name = job["metadata"]["name"].string();
    const QString uid = job["metadata"]["uid"].string();
    const QString pod = name + u'-' + uid.left(5);
    runPod(job.map().with("apiVersion", "batch/v1").with("kind", "Job"), pod, fate);
    m_children[uid] << pathOf({}, "pods/" + pod);
    const Value &started = job["status"]["startTime"];
    setStatus(
        pathOf("batch", "jobs"), name,
        playedJobStatus(fate).with("startTime", started.isSet() ? started : job["metadata"]["creationTimestamp"]));
}

void StandInKubelet::runDeployment(const Value &deployment, Fate fate)
{
    const Value &metadata = deployment["metadata"];
    const Value &spec = deployment["spec"];
    const QString name = metadata["name"].string() + u'-' + metadata["generation"].display();
    QStringList &children = m_children[metadata["uid"].string()];
    // Helm 3 waits for the ReplicaSet, Helm 4 for the Deployment's own status.
    const Value replicaSet = send(
        "POST", pathOf("apps", "replicasets"),
        Map{{"metadata",
             childMetadata(deployment.map().with("apiVersion", "apps/v1").with("kind", "Deployment"), name)},
            {"spec",
             Map{{"replicas", spec["replicas"]}, {"selector", spec["selector"]}, {"template", spec["template"]}}}});
    children << pathOf("apps", "replicasets/" + name);
    const int replicas = static_cast<int>(spec["replicas"].number());
    for (int index = 0; index < replicas; ++index) {
        const QString pod = QString("%1-%2").arg(name).arg(index);
        runPod(replicaSet, pod, fate);
        children << pathOf({}, "pods/" + pod);
    }
    const bool isReady = fate == Fate::Succeeds;
    const int ready = isReady ? replicas : 0;
    Map status{
        {"observedGeneration", 1}, {"replicas", replicas}, {"readyReplicas", ready}, {"availableReplicas", ready}};
    setStatus(pathOf("apps", "replicasets"), name, status);
    status.setAll(
        {{"observedGeneration", metadata["generation"]},
         {"updatedReplicas", replicas},
         {"unavailableReplicas", replicas - ready},
         {"conditions",
          List{statusCondition("Available", isReady,
                               isReady ? "MinimumReplicasAvailable" : "MinimumReplicasUnavailable"),
               statusCondition("Progressing", true, isReady ? "NewReplicaSetAvailable" : "ReplicaSetUpdated")}}});
    setStatus(pathOf("apps", "deployments"), metadata["name"].string(), status);
}

void StandInKubelet::removeChildrenOf(const QString &uid)
{
    for (const QString &path : m_children.take(uid))
        send("DELETE", path + "?gracePeriodSeconds=0");
}

void StandInKubelet::reconcile()
{
    const Value jobs = send("GET", pathOf("batch", "jobs"));
    const Value deployments = send("GET", pathOf("apps", "deployments"));
    if (jobs.isAbsent() || deployments.isAbsent())
        return;
    if (!m_hasAccount)
        m_hasAccount = send("POST", pathOf({}, "serviceaccounts"), Map{{"metadata", Map{{"name", "default"}}}}).isSet();

    const Script now = script();
    QStringList orphaned = m_children.keys();
    const auto startsAnew = [&](const Value &object, Fate fate) {
        const QString uid = object["metadata"]["uid"].string();
        const std::pair play(object["metadata"]["generation"].number(), fate);
        orphaned.removeOne(uid);
        const bool hasEnded = object["status"]["succeeded"].isSet() || object["status"]["failed"].isSet();
        if (hasEnded || m_played.value(uid) == play)
            return false;
        m_played.insert(uid, play);
        removeChildrenOf(uid);
        return true;
    };
    for (const Value &job : jobs["items"].list()) {
        if (startsAnew(job, now.jobs))
            runJob(job, now.jobs);
    }
    for (const Value &deployment : deployments["items"].list()) {
        if (startsAnew(deployment, now.deployments))
            runDeployment(deployment, now.deployments);
    }
    for (const QString &uid : orphaned)
        removeChildrenOf(uid);
}

} // namespace pw::test
