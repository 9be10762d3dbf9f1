#include "support/LiveSamples.h"

#include "base/Tree.h"
#include "support/Fixtures.h"
#include "support/StandInCluster.h"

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

void putOperator(StandInCluster &cluster)
{
    cluster.put(yaml(R"(
apiVersion: apps/v1
kind: Deployment
metadata: {name: anyscale-operator, namespace: ray, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: anyscale-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
)"));
    cluster.put(yaml(R"(
apiVersion: v1
kind: Pod
metadata: {name: operator-0, namespace: ray, labels: {app: anyscale-operator}}
spec:
  nodeName: cpu16-0
  containers:
    - {name: vector, image: none}
    - {name: operator, image: none, env: [{name: ANYSCALE_CLI_TOKEN, value: only-in-the-pod-4711}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
)"));
}

void putBusyDay(StandInCluster &cluster)
{
    putOperator(cluster);
    for (int index = 0; index < 7; ++index) {
        const QString node = QString("cpu16-%1").arg(index);
        cluster.put(liveNode(node, "cpu16", QString("eastus-%1").arg(index % 3 + 1)));
        cluster.put(daemonPod(node));
        if (index < 6)
            cluster.put(RayPodSample{.name = "embed-" + node.right(1),
                                     .rayCluster = "batch-embed",
                                     .node = node,
                                     .cpu = 8,
                                     .role = index == 0 ? "head" : "worker"}
                            .manifest());
        if (index < 2)
            cluster.put(RayPodSample{.name = "serve-" + node.right(1),
                                     .rayCluster = "serve-api",
                                     .node = node,
                                     .role = index == 0 ? "head" : "worker"}
                            .manifest());
    }
    cluster.put(liveNode("a100-0", "a100", "eastus-1", 2));
    cluster.put(RayPodSample{.name = "train-0", .rayCluster = "train-llama", .node = "a100-0", .cpu = 12, .gpus = 1}
                    .manifest());
    for (const char *name : {"train-1", "train-2"}) {
        const Value huge = RayPodSample{.name = name, .rayCluster = "train-llama", .cpu = 64, .gpus = 8}.manifest();
        cluster.put(huge);
        cluster.put(podEvent(huge, name, "NotTriggerScaleUp", "pod didn't trigger scale-up: 2 Insufficient cpu"));
    }
    const Value growing = RayPodSample{.name = "serve-2",
                                       .rayCluster = "serve-api",
                                       .cpu = 12,
                                       .more = "spec: {nodeSelector: {topology.kubernetes.io/zone: eastus-2}}"}
                              .manifest();
    cluster.put(growing);
    cluster.put(
        podEvent(growing, "serve-2", "TriggeredScaleUp", "pod triggered scale-up: [{aks-cpu16-vmss 7->8 (max: 20)}]"));
    cluster.put(RayPodSample{.name = "embed-6",
                             .rayCluster = "batch-embed",
                             .more = "{metadata: {labels: {kueue.x-k8s.io/queue-name: team-a}}, spec: "
                                     "{schedulingGates: [{name: kueue.x-k8s.io/admission}]}}"}
                    .manifest());
}

} // namespace pw::test
