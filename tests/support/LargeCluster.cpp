#include "support/LargeCluster.h"

#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

Value cloudNode(int index)
{
    static const Value common = [] {
        List images;
        for (int image = 0; image < 20; ++image)
            images.emplace_back(
                Map{{"names", List{QString("registry.test/image-%1@sha256:").arg(image) + QString(64, u'a')}},
                    {"sizeBytes", 100'000'000}});
        return withValue(yaml(R"(
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux, node.kubernetes.io/instance-type: m5.8xlarge}
status:
  capacity: {cpu: "32", memory: 128Gi, pods: "110"}
  allocatable: {cpu: 31850m, memory: 120Gi, pods: "110"}
  conditions: [{type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status}]
)"),
                         {"status", "images"}, images);
    }();
    const QString name = QString("node-%1").arg(index);
    const Map labels{{"kubernetes.io/hostname", name},
                     {"eks.amazonaws.com/nodegroup", QString("pool-%1").arg(index % 5)},
                     {"topology.kubernetes.io/zone", QString("zone-%1").arg(index % 3)}};
    return merged(common, Map{{"metadata", Map{{"name", name}, {"labels", labels}}}});
}

Value cloudPod(const QString &name, const QString &kubernetesNamespace, const Value &metadata)
{
    static const Value common = [] {
        List variables;
        for (int variable = 0; variable < 12; ++variable)
            variables.emplace_back(
                Map{{"name", QString("RAY_SETTING_%1").arg(variable)}, {"value", "a [\"usual\"] value }"}});
        return withValue(yaml(R"(
apiVersion: v1
kind: Pod
spec:
  containers:
    - name: ray
      image: registry.test/ray:2.44.0
      args: [bash, -c, "ulimit -n 65536\n- ray start --block\n"]
      ports: [{name: metrics, containerPort: 8080}]
      resources: {requests: {cpu: "3", memory: 8Gi}, limits: {memory: 8Gi}}
      volumeMounts: [{name: logs, mountPath: /tmp/ray}, {name: shared, mountPath: /dev/shm}]
      readinessProbe: {httpGet: {path: /healthz, port: 8080}}
  volumes: [{name: logs, emptyDir: {}}, {name: shared, emptyDir: {medium: Memory}}]
  tolerations: [{key: node.anyscale.com/capacity-type, value: SPOT, effect: NoSchedule}]
status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}]}
)"),
                         {"spec", "containers", 0, "env"}, variables);
    }();
    return merged(common, Map{{"metadata", merged(metadata, Map{{"name", name}, {"namespace", kubernetesNamespace}})}});
}

Value workerMetadata(const QString &name)
{
    return Map{{"labels", Map{{"ray-node-type", "worker"}, {"anyscale-node-id", name}}},
               {"annotations", Map{{annotations::instanceType, "2CPU-8GB"}}}};
}

} // namespace

List largeCluster(int nodeCount, const QString &kubernetesNamespace)
{
    const Value daemon = yaml("ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: u}]");
    List objects;
    for (int node = 0; node < nodeCount; ++node)
        objects.push_back(cloudNode(node));
    for (int pod = 0; pod < 10 * nodeCount; ++pod) {
        const QString name = QString("pod-%1").arg(pod);
        const Value manifest = pod % 10 < 2 ? cloudPod(name, "kube-system", daemon)
                                            : cloudPod(name, kubernetesNamespace, workerMetadata(name));
        objects.push_back(withValue(manifest, {"spec", "nodeName"}, QString("node-%1").arg(pod / 10)));
    }
    return objects;
}

Value oversizedWorker(const QString &kubernetesNamespace)
{
    const Value pod = withValue(cloudPod("waiting", kubernetesNamespace, workerMetadata("waiting")), {"status"}, {});
    return withValue(pod, {"spec", "containers", 0, "resources", "requests", "cpu"}, "8");
}

} // namespace pw::test
