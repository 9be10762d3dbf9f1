#include "scheduling/ColdStart.h"
#include "scheduling/Fit.h"
#include "scheduling/provisioners/Provisioner.h"
#include "support/LabCluster.h"
#include "support/Provisioners.h"

namespace pw::test {
namespace {

QString poolLines(const NodePools &pools)
{
    QStringList lines;
    for (const NodePool &pool : pools) {
        QStringList words{pool.name, pool.platform->id, pool.size, QString::number(pool.count)};
        if (pool.autoscales)
            words << QString("%1-%2").arg(pool.minCount).arg(pool.maxCount);
        if (pool.isSpot)
            words << "spot";
        words << pool.zones;
        for (const Taint &taint : pool.pattern.taints)
            words << taint.text();
        lines << words.join(u' ');
    }
    return lines.join(u'\n');
}

QByteArray definitionOf(const QByteArray &group, const QByteArray &kind, const QByteArray &plural)
{
    return "---\n{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: " + plural + '.'
           + group + "}, spec: {group: " + group + ", scope: Cluster, names: {kind: " + kind + ", plural: " + plural
           + "}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, "
             "x-kubernetes-preserve-unknown-fields: true}}}]}}\n";
}

} // namespace

class PoolSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void aCloudsOwnOutputGivesItsPools_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("aws eks describe-nodegroup") << QByteArray(
            R"({"nodegroup": {"nodegroupName": "gpu", "capacityType": "SPOT", "instanceTypes": ["g5.2xlarge", "g5.xlarge"],)"
            R"( "scalingConfig": {"minSize": 0, "maxSize": 4, "desiredSize": 0}, "taints": [{"key": "gpu", "value": "yes", "effect": "NO_SCHEDULE"}]}})")
                                                    << "gpu eks g5.xlarge 0 0-4 spot gpu=yes:NoSchedule";
        QTest::newRow("gcloud container node-pools list") << QByteArray(
            R"([{"name": "cpu", "config": {"machineType": "t2a-standard-8"}, "initialNodeCount": 1, "locations": ["a", "b"]},)"
            R"( {"name": "t4", "config": {"machineType": "n1-standard-8", "spot": true, "accelerators": [{"acceleratorCount": "1",)"
            R"( "acceleratorType": "nvidia-tesla-t4"}]}, "locations": ["a", "b"], "autoscaling": {"enabled": true, "maxNodeCount": 3}}])")
                                                          << "cpu gke t2a-standard-8 2 a b "
                                                             "kubernetes.io/arch=arm64:NoSchedule\nt4 gke "
                                                             "n1-standard-8 0 0-6 spot a b "
                                                             "nvidia.com/gpu=present:NoSchedule";
        QTest::newRow("az aks show") << QByteArray(
            R"({"location": "eastus", "agentPoolProfiles": [{"name": "cpu", "vmSize": "Standard_D8s_v5", "count": 0,)"
            R"( "enableAutoScaling": true, "minCount": 0, "maxCount": 2, "availabilityZones": ["1"]}]})")
                                     << "cpu aks Standard_D8s_v5 0 0-2 eastus-1";
        QTest::newRow("eksctl") << QByteArray(
            "kind: ClusterConfig\nmanagedNodeGroups: [{name: m, instanceType: m5.xlarge, minSize: 1, maxSize: 3, spot: "
            "true}]\nnodeGroups: [{name: s}]")
                                << "s eks-self-managed m5.large 2\nm eks m5.xlarge 1 1-3 spot";
        QTest::newRow("HyperPod") << QByteArray("pools: [{name: h, size: ml.g5.8xlarge}]")
                                  << "h hyperpod ml.g5.8xlarge 1";
        QTest::newRow("a lone GPU pool on GKE")
            << QByteArray("pools: [{name: g, size: g2-standard-8}]") << "g gke g2-standard-8 1";
        QTest::newRow("passing taints") << QByteArray(
            "{kind: Node, metadata: {name: one, labels: {eks.amazonaws.com/nodegroup: p}}, status: {allocatable: {cpu: "
            "1, memory: 1Gi}}, spec: {taints: "
            "[{key: node.kubernetes.io/not-ready, effect: NoSchedule}, {key: DeletionCandidateOfClusterAutoscaler, "
            "effect: PreferNoSchedule}, {key: own, effect: NoExecute}]}}")
                                        << "p eks  1 own:NoExecute";
    }

    void aCloudsOwnOutputGivesItsPools()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Result<NodesFile> file = readNodesText(text);
        PW_VERIFY_OK(file);
        QCOMPARE(poolLines(file->pools), expected);
    }

    void anUnknownSizeAsksForItsCapacity()
    {
        const Result<NodesFile> file = readNodesText("{nodegroup: {nodegroupName: p, instanceTypes: [z9.huge]}}");
        PW_VERIFY_CONTAINS(file.error().text(), "n.yaml:1: The size of the pool p is not known.");
        PW_VERIFY_CONTAINS(file.error().text(), "give its capacity");
    }

    void publicFilesAreRead()
    {
        PW_NEED_SHARED_CASES();
        const auto read = [](const QStringList &names) {
            QStringList paths;
            for (const QString &name : names)
                paths << sharedPath("real-files/" + name + ".yaml");
            return NodesFile::read(paths).value().pools;
        };
        const NodePools eksctl = read({"eksctl-kubeflow-spot"});
        QCOMPARE(eksctl.size(), 6);
        PW_VERIFY_CONTAINS(poolLines(eksctl), "1-gpu-spot-g5-xlarge eks-self-managed g5.xlarge 0 0-10 spot us-east-1a "
                                              "spotInstance=true:PreferNoSchedule");
        const auto machineOn = [](const NodePools &pools, const QByteArray &more) {
            const Fit fit = PoolFitter(withPrices(pools, Prices("us-east-1", {})).front())
                                .fit(PodNeeds(Map{{"spec", yaml(podSpecText("cpu: 6, nvidia.com/gpu: 1", more))}}));
            return fit.fits() ? fit.madeNode->size() : QString();
        };
        const NodePools karpenter = read({"eks-karpenter-gpu-nodeclass", "eks-karpenter-gpu-nodepool"});
        QVERIFY(karpenter.front().written["nodeClass"].isSet());
        QCOMPARE(machineOn(karpenter, "nodeSelector: {kubernetes.io/arch: amd64, intent: gpu-workloads}"),
                 "g4dn.2xlarge");
        QCOMPARE(machineOn(read({"gke-computeclass-a100"}),
                           "nodeSelector: {cloud.google.com/compute-class: gpu-a100-40gb-x1}"),
                 "a2-highgpu-1g");
    }

    void provisionersAreReadFromARealCluster()
    {
        PW_NEED(LabCluster::programs(), "The Kubernetes control plane");
        LabCluster cluster;
        QCOMPARE(cluster.start(), QString());
        const auto pools = [&] {
            return runCli({"nodes", "--kubeconfig", cluster.kubeconfig(), "-o", "json"}, Folder()).json()["pools"];
        };
        cluster.put("{apiVersion: v1, kind: Node, metadata: {name: one, labels: {karpenter.sh/nodepool: general}}, "
                    "status: {allocatable: {cpu: '2', memory: 6Gi, pods: '29'}}}");
        QVERIFY(pools().item(0)["provisioner"].isAbsent());
        QCOMPARE(cluster
                     .kubectl({"apply", "-f", "-"},
                              definitionOf("karpenter.sh", "NodePool", "nodepools")
                                  + definitionOf("karpenter.k8s.aws", "EC2NodeClass", "ec2nodeclasses"))
                     .status,
                 0);
        QCOMPARE(cluster.kubectl({"wait", "--for=condition=established", "crd", "--all"}).status, 0);
        const QByteArray manifests = QByteArray(nodePoolText("") + nodePoolText("", {}, {}, "idle"))
                                         .replace("{kind: EC2", "{group: karpenter.k8s.aws, kind: EC2")
                                     + "---\n{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: "
                                       "default}, spec: {kubelet: {maxPods: 9}}}";
        QCOMPARE(cluster.kubectl({"apply", "-f", "-"}, manifests).status, 0);
        const NodePools read = NodePool::listFrom(pools().list()).value();
        QCOMPARE(read.size(), 2);
        QCOMPARE(read[0].count, 1);
        QVERIFY(read[1].knowsItsNodes());
        QCOMPARE(read[1].pattern.allocatable["pods"], Quantity::fromUnits(9));
        QCOMPARE(read[1].written["provisioner"]["metadata"], yaml("{name: idle}"));
    }
};

PW_REGISTER_TEST(PoolSourcesTest)

} // namespace pw::test

#include "PoolSourcesTest.moc"
