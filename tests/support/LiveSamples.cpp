#include "support/LiveSamples.h"

#include "base/Tree.h"
#include "support/Fixtures.h"

#include <QDateTime>

namespace pw::test {

Value liveNode(const QString &name, const QString &pool, const QString &zone, int gpus)
{
    return yaml(QString(R"(
apiVersion: v1
kind: Node
metadata: {name: %1, labels: {kubernetes.azure.com/agentpool: %2, topology.kubernetes.io/zone: %3}}
status:
  allocatable: {cpu: "16", memory: 64Gi, pods: "110", nvidia.com/gpu: "%4"}
  conditions: [{type: Ready, status: "True"}]
)")
                    .arg(name, pool, zone, QString::number(gpus))
                    .toUtf8());
}

Value RayPodSample::manifest() const
{
    const Value amounts = Map{{"cpu", QString::number(cpu)},
                              {"memory", QString::number(4 * cpu) + "Gi"},
                              {"nvidia.com/gpu", gpus > 0 ? Value(QString::number(gpus)) : Value()}};
    const Value container =
        Map{{"name", "ray"}, {"image", "none"}, {"resources", Map{{"requests", amounts}, {"limits", amounts}}}};
    const Value pod = Map{
        {"apiVersion", "v1"},
        {"kind", "Pod"},
        {"metadata",
         Map{{"name", name},
             {"namespace", space},
             {"labels", Map{{"ray-node-type", role}, {"app.kubernetes.io/name", rayCluster}}},
             {"annotations", Map{{"anyscale.com/instance-type", QString("%1CPU-%2GB").arg(cpu).arg(4 * cpu)},
                                 {"anyscale.com/market-type", "ON_DEMAND"},
                                 {"anyscale.com/ray-node-type", role}}}}},
        {"spec", Map{{"nodeName", Value(node).ifSet()},
                     {"schedulerName", "default-scheduler"},
                     {"containers", List{container}}}},
        {"status", Map{{"phase", node.isEmpty() ? "Pending" : "Running"},
                       {"conditions", List{Map{{"type", "Ready"}, {"status", node.isEmpty() ? "False" : "True"}}}}}}};
    return more.isEmpty() ? pod : merged(pod, yaml(more));
}

Value daemonPod(const QString &node)
{
    return yaml(QString(R"(
apiVersion: v1
kind: Pod
metadata:
  name: agent-%1
  namespace: kube-system
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: agent}]
spec:
  nodeName: %1
  containers: [{name: agent, image: none, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
)")
                    .arg(node)
                    .toUtf8());
}

Value podEvent(const Value &pod, const QString &uid, const QString &reason, const QString &message)
{
    const Value &metadata = pod["metadata"];
    return Map{{"apiVersion", "v1"},
               {"kind", "Event"},
               {"metadata", Map{{"name", metadata["name"].string() + u'.' + reason.toLower()},
                                {"namespace", metadata["namespace"]}}},
               {"involvedObject",
                Map{{"kind", "Pod"}, {"name", metadata["name"]}, {"namespace", metadata["namespace"]}, {"uid", uid}}},
               {"type", reason.startsWith("Failed") ? "Warning" : "Normal"},
               {"reason", reason},
               {"message", message},
               {"source", Map{{"component", "cluster-autoscaler"}}},
               {"lastTimestamp", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
}

} // namespace pw::test
