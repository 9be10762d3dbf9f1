#include "scheduling/ProvisionerForm.h"
#include "scheduling/Simulation.h"
#include "scheduling/TypeFit.h"
#include "scheduling/machines/MachineSizes.h"
#include "support/Provisioners.h"

namespace pw::test {
namespace {

const QByteArray onDemandOnly = "{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}";
const QByteArray familyM5 = onDemandOnly + ", {key: karpenter.k8s.aws/instance-family, operator: In, values: [m5]}";

FitAccount accountOn(const QByteArray &pool, const QByteArray &requests, const QByteArray &more = {},
                     const QString &region = "us-east-1")
{
    return PoolFitter(pricedPoolsIn(pool, region).front())
        .explain(PodNeeds(Map{{"spec", yaml(podSpecText(requests, more))}}));
}

/// The machine, or else the reasons.
QString verdictOf(const FitAccount &account)
{
    return account.fit.fits() ? account.node.size()
                              : (account.fit.isUnknown ? "unknown: " : "no: ") + account.reasons.join(u' ');
}

QString madeNodesOf(const WhatIf &result)
{
    QStringList nodes;
    for (const WhatIf::NodeView &view : result.nodes)
        nodes << QString("%1 %2 %3").arg(view.node.pool, view.size).arg(view.pods.size());
    return nodes.join(", ");
}

} // namespace

class ProvisionerTest : public QObject {
    Q_OBJECT

private slots:
    void everyAwsSizeGivesItsPublishedAllocatable()
    {
        PW_NEED_SHARED_CASES();
        const NodePools pools = pricedPoolsIn(nodePoolText(onDemandOnly));
        const Provisioner &provisioner = *pools.front().provisioner;
        QHash<QString, Node> nodes;
        for (const Offering &offering : provisioner.offerings)
            nodes.insert(offering.size->name, provisioner.nodeOf(offering, {}));
        const QStringList lines =
            QString(contentsOf(sharedPath("../data/aws-karpenter-types.csv"))).trimmed().split(u'\n').mid(1);
        QCOMPARE(lines.size(), 1363);
        QCOMPARE(nodes.size(), lines.size());
        for (const QString &line : lines) {
            const QStringList cells = line.trimmed().split(u',');
            const Node &node = nodes[cells.first()];
            QStringList ours{cells.first(), node.labels[archLabel].string()};
            QStringList published{cells.first(), cells[5]};
            for (int column = 17;
                 const QString resource : {"cpu", "memory", "pods", "ephemeral-storage", "nvidia.com/gpu"}) {
                ours << node.allocatable[resource].countText();
                published << Quantity::orZero(cells[column++]).countText();
            }
            QCOMPARE(ours.join(u' '), published.join(u' '));
        }
    }

    void azureHasAFormulaOfItsOwn()
    {
        const QByteArray pool =
            nodePoolText("{key: karpenter.azure.com/sku-name, operator: In, values: [Standard_D16s_v5]}", {}, {}, "nap",
                         "AKSNodeClass");
        const Node node = accountOn(pool, "cpu: 1").node;
        QCOMPARE(node.allocatable["cpu"].countText(), "15740m");
        QCOMPARE(node.allocatable["memory"].bytesText(), "54260Mi");
        QCOMPARE(node.labels["karpenter.azure.com/sku-series"], "Ds_v5");
    }

    void aPodGetsItsMachine_data()
    {
        QTest::addColumn<QByteArray>("pool");
        QTest::addColumn<QByteArray>("requests");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &pool, const QByteArray &requests,
                            const QByteArray &more,
                            const QString &expected) { QTest::newRow(name) << pool << requests << more << expected; };
        const QByteArray m5 = nodePoolText(familyM5);
        const QByteArray open = nodePoolText(onDemandOnly);
        const QByteArray gpu = "cpu: 3, nvidia.com/gpu: 1";
        row("the cheapest that holds it", m5, "cpu: 7, memory: 16Gi", "", "m5.2xlarge");
        row("a whole machine needs the next", m5, "cpu: 8, memory: 16Gi", "", "m5.4xlarge");
        row("metal only where nothing else will do", m5, "cpu: 90", "", "m5.24xlarge");
        row("larger than any", m5, "cpu: 100", "",
            "no: The pod needs 100 CPU, but only 95.69 CPU is free. Of the sizes");
        row("the default disk leaves 17Gi", m5, "ephemeral-storage: 18Gi", "", "Give the node class a larger disk");
        row("the node class has a disk",
            m5
                + "---\n{kind: EC2NodeClass, metadata: {name: default}, spec: {blockDeviceMappings: [{ebs: "
                  "{volumeSize: 100Gi}}]}}",
            "ephemeral-storage: 18Gi", "", "m5.large");
        row("a well-known label is open", open, gpu, "nodeSelector: {karpenter.k8s.aws/instance-gpu-name: a10g}",
            "g5.xlarge");
        row("any other must be defined", open, gpu, "nodeSelector: {nvidia.com/gpu.product: Tesla-T4}",
            "does not define");
        row("unless the pod only excludes it", m5, "cpu: 1",
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "
            "[{matchExpressions: [{key: team, operator: NotIn, values: [a]}]}]}}}",
            "m5.large");
        row("a requirement defines a label", nodePoolText(familyM5 + ", {key: team, operator: Exists}"), "cpu: 1",
            "nodeSelector: {team: ml}", "m5.large");
        row("with only its values", nodePoolText(familyM5 + ", {key: team, operator: In, values: [a, b]}"), "cpu: 1",
            "nodeSelector: {team: ml}", "but the node has a");
        row("a preference is tried first",
            nodePoolText(onDemandOnly + ", {key: karpenter.k8s.aws/instance-family, operator: In, values: [m5, r5]}"),
            "cpu: 1",
            "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: "
            "{matchExpressions: [{key: "
            "karpenter.k8s.aws/instance-family, operator: In, values: [r5]}]}}]}}",
            "r5.large");
        row("Gte counts its bound",
            nodePoolText(familyM5 + ", {key: karpenter.k8s.aws/instance-cpu, operator: Gte, values: ['16']}"), "cpu: 1",
            "", "m5.4xlarge");
        row("Gt does not",
            nodePoolText(familyM5 + ", {key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ['16']}"), "cpu: 1",
            "", "m5.8xlarge");
        row("limits count the whole machine", nodePoolText(familyM5, {}, ", limits: {cpu: 12}"), "cpu: 9", "",
            "is beyond the limits");
        row("minValues",
            nodePoolText(onDemandOnly
                         + ", {key: karpenter.k8s.aws/instance-family, operator: In, values: [m5, c5], minValues: 2}"),
            "memory: 300Gi", "", "minValues");
        row("a taint", nodePoolText(familyM5, ", taints: [{key: a, effect: NoSchedule}]"), "cpu: 1", "",
            "does not tolerate");
        row("a startup taint", nodePoolText(familyM5, ", startupTaints: [{key: a, effect: NoSchedule}]"), "cpu: 1", "",
            "m5.large");
        row("the other market", m5, "cpu: 1", "nodeSelector: {karpenter.sh/capacity-type: spot}",
            "but the node has on-demand");
        row("a family that the catalogue lacks",
            nodePoolText("{key: karpenter.k8s.aws/instance-family, operator: In, values: [z99]}"), "cpu: 1", "",
            "unknown: The catalogue lacks z99");
        row("a device that it lacks", open, "vpc.amazonaws.com/efa: 1", "", "unknown: Which sizes have");
        row("Auto Mode has its own labels",
            nodePoolText("{key: eks.amazonaws.com/instance-family, operator: In, values: [t3]}", {}, {}, "auto",
                         "NodeClass"),
            "cpu: 100m", "nodeSelector: {eks.amazonaws.com/compute-type: auto}", "t3.medium");
        row("a static pool does not grow to the pod", nodePoolText(familyM5, {}, ", replicas: 2"), "cpu: 4", "",
            "no: The pod needs 4 CPU");
        const QByteArray ofClass = "nodeSelector: {cloud.google.com/compute-class: batch}";
        const QByteArray creates = "nodePoolAutoCreation: {enabled: true}, ";
        const QByteArray twoFamilies = computeClassText(
            creates + "priorities: [{machineType: n2-standard-4}, {machineFamily: n2d, minCores: 32}]");
        row("the first priority", twoFamilies, "cpu: 2", ofClass, "n2-standard-4");
        row("the next that holds it", twoFamilies, "cpu: 6", ofClass, "n2d-standard-32");
        row("only for pods that select the class", twoFamilies, "cpu: 2", "",
            "Select cloud.google.com/compute-class=batch");
        row("the highest score",
            computeClassText(
                creates
                + "priorities: [{machineFamily: n2, priorityScore: 1}, {machineFamily: t2d, priorityScore: 9}]"),
            "cpu: 3", ofClass, "t2d-standard-4");
        row("a GPU names its family", computeClassText(creates + "priorities: [{gpu: {type: nvidia-l4, count: 2}}]"),
            gpu, ofClass, "g2-standard-24");
        row("a T4 is attached", computeClassText(creates + "priorities: [{gpu: {type: nvidia-tesla-t4, count: 1}}]"),
            gpu, ofClass, "n1-");
        row("scaling up anyway",
            computeClassText(creates + "whenUnsatisfiable: ScaleUpAnyway, priorities: [{machineType: n2-standard-2}]"),
            "cpu: 6", ofClass, "e2-");
        row("a class that creates no pools", computeClassText("priorities: [{machineFamily: n2}]"), "cpu: 1", ofClass,
            "no: The class creates no pools");
    }

    void aPodGetsItsMachine()
    {
        QFETCH(QByteArray, pool);
        QFETCH(QByteArray, requests);
        QFETCH(QByteArray, more);
        QFETCH(QString, expected);
        PW_VERIFY_CONTAINS(
            verdictOf(accountOn(pool, requests, more, pool.contains("ComputeClass") ? "us-central1" : "us-east-1")),
            expected);
    }

    void theUsersPricesDecideTheMachine()
    {
        const NodePools pools = withPrices(readNodesText(nodePoolText(familyM5))->pools,
                                           Prices("us-east-1", {{{.size = "m5.8xlarge", .onDemand = 0.01}}}));
        const Fit fit = PoolFitter(pools.front()).fit(PodNeeds(Map{{"spec", yaml(podSpecText("cpu: 3"))}}));
        QCOMPARE(fit.madeNode->size(), "m5.8xlarge");
        QCOMPARE(podPriceOf(pools.front(), fit), 0.001);
    }

    void theHigherWeightWinsAndThenTheLaterName()
    {
        const Workload pod = workloadIn(deploymentText("a", 1, "cpu: 1"));
        const auto poolChosenOf = [&](const QByteArray &weight) {
            return madeNodesOf(simulate(pricedPoolsIn(nodePoolText(familyM5, {}, weight, "alpha")
                                                      + nodePoolText(familyM5, {}, {}, "omega")),
                                        pod, {})
                                   .value());
        };
        QCOMPARE(poolChosenOf(""), "omega m5.large 1");
        QCOMPARE(poolChosenOf(", weight: 10"), "alpha m5.large 1");
    }

    void podsShareANodeWithinTheLimits()
    {
        const auto nodesFor = [](const QByteArray &pool, const QByteArray &more = {}) {
            return simulate(pricedPoolsIn(nodePoolText(familyM5, {}, pool)),
                            workloadIn(deploymentText("a", 5, "cpu: 3", more)), {})
                .value();
        };
        QCOMPARE(madeNodesOf(nodesFor("")), "general m5.4xlarge 5");
        QCOMPARE(nodesFor("").usdPerHour(), 0.768);
        const WhatIf limited = nodesFor(", limits: {cpu: 12}");
        QCOMPARE(madeNodesOf(limited), "general m5.2xlarge 2, general m5.xlarge 1");
        PW_VERIFY_CONTAINS(limited.pending.at(1).reasons.join(u' '), "general has reached its limits");
        const WhatIf apart =
            nodesFor("", "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                         "kubernetes.io/hostname, labelSelector: {matchLabels: {app: a}}}]}}");
        QCOMPARE(madeNodesOf(apart).count("m5.xlarge 1"), 5);
    }

    void nodesGoRoundTheZonesThatWork()
    {
        const NodePools pools = pricedPoolsIn(
            nodePoolText(familyM5 + ", {key: topology.kubernetes.io/zone, operator: In, values: [a, b]}"));
        const WhatIf result =
            simulate(pools, workloadIn(deploymentText("a", 1, "cpu: 1")), {.failedZones = {"a"}}).value();
        QCOMPARE(result.nodes.size(), 2);
        QCOMPARE(result.nodes.back().node.zone(), "b");
        const WhatIf held =
            simulate(pools,
                     workloadIn(deploymentText("a", 1, "cpu: 1", "nodeSelector: {topology.kubernetes.io/zone: b}")), {})
                .value();
        QCOMPARE(held.nodes.at(0).node.zone(), "b");
    }

    void nodesWithoutTheirNodePoolAreUnknown()
    {
        const QByteArray node = "---\n{kind: Node, metadata: {name: one, labels: {karpenter.sh/nodepool: general, "
                                "karpenter.sh/capacity-type: on-demand, "
                                "node.kubernetes.io/instance-type: m5.large}}, status: {allocatable: {cpu: 1930m, "
                                "memory: 6Gi, pods: 29}}}\n";
        PW_VERIFY_CONTAINS(verdictOf(accountOn(node, "cpu: 8")), "unknown: Karpenter may make a node");
        QCOMPARE(verdictOf(accountOn(node + nodePoolText(familyM5), "cpu: 8")), "m5.4xlarge");
        const NodePools nodes = readNodesText(node)->pools;
        const NodePools manifest = readNodesText(nodePoolText(familyM5))->pools;
        for (const NodePools &both : {withImportedPools(nodes, manifest), withImportedPools(manifest, nodes)}) {
            QCOMPARE(both.size(), 1);
            QVERIFY(both.front().provisioner);
            QCOMPARE(both.front().count, 1);
        }
    }

    void aMalformedManifestNamesItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("operator") << nodePoolText("{key: a, operator: in, values: [b]}")
                                  << "n.yaml:6: “operator” cannot be in.";
        QTest::newRow("no values") << nodePoolText("{key: a, operator: In}")
                                   << "n.yaml:6: The operator In needs values.";
        QTest::newRow("values as text") << nodePoolText("{key: a, operator: In, values: b}")
                                        << "n.yaml:6: “values” cannot be text.";
        QTest::newRow("no number") << nodePoolText("{key: a, operator: Gt, values: [b]}")
                                   << "n.yaml:6: The operator Gt needs one whole number";
        QTest::newRow("weight") << nodePoolText("", {}, ", weight: 500")
                                << "n.yaml:6: “weight” is a whole number from 1 to 100.";
        QTest::newRow("limit") << nodePoolText("", {}, ", limits: {memory: 10GB}") << "n.yaml:6: memory:";
        QTest::newRow("slip") << nodePoolText("", {}, ", limit: {cpu: 1}") << "Did you mean limits?";
        QTest::newRow("indentation") << nodePoolText("", {}, ", taints: []") << "“taints” does not belong here.";
        QTest::newRow("policy") << nodePoolText("", {}, ", disruption: {consolidationPolicy: Never}")
                                << "Use one of: WhenEmptyOrUnderutilized";
        QTest::newRow("no template") << QByteArray("{kind: NodePool, metadata: {name: a}, spec: {}}")
                                     << "n.yaml:1: A NodePool needs spec.template.spec.";
        QTest::newRow("no name") << QByteArray("{kind: NodePool, spec: {}}") << "A NodePool needs metadata.name.";
        QTest::newRow("class alone") << QByteArray("{kind: EC2NodeClass, metadata: {name: a}}") << "without a NodePool";
        QTest::newRow("priority") << computeClassText("priorities: [{minCores: many}]")
                                  << "n.yaml:5: “minCores” is a whole number";
    }

    void aMalformedManifestNamesItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Result<NodesFile> file = readNodesText(text);
        QVERIFY(!file);
        PW_VERIFY_CONTAINS(file.error().text(), expected);
    }

    void anExportReadsBackAsTheSamePool()
    {
        using enum Provisioner::Kind;
        for (const Provisioner::Kind kind : {KarpenterAws, EksAutoMode, KarpenterAzure, ComputeClass}) {
            const Value spec = newProvisionerPool(kind, "made");
            const Value same = kind == ComputeClass ? withPriorityRows(spec, priorityRows(spec))
                                                    : withRequirementRows(spec, requirementRows(spec));
            QCOMPARE(same, spec);
            const NodePool again =
                readNodesText(provisionerManifest(NodePool::from(spec).value()).toUtf8())->pools.front();
            QCOMPARE(again.written, spec);
            QCOMPARE(again.provisioner->kind, kind);
            QVERIFY(again.provisioner->sizeCount() > 10);
        }
        const QString ofOneSize = provisionerManifest(
            poolsOf("[{name: t4, platform: karpenter, size: g4dn.xlarge, maxCount: 3, labels: {a: b}}]").front());
        QCOMPARE(verdictOf(accountOn(ofOneSize.toUtf8(), "cpu: 1", "nodeSelector: {a: b}")), "g4dn.xlarge");
    }

    void aNodeClassLeavesItsUserDataBehind()
    {
        const NodePool pool = readNodesText(nodePoolText(familyM5)
                                            + "---\n{kind: EC2NodeClass, metadata: {name: default}, spec: {userData: "
                                              "hunter2, kubelet: {maxPods: 7}}}")
                                  ->pools.front();
        QCOMPARE(pool.written["nodeClass"]["spec"], yaml("{kubelet: {maxPods: 7}}"));
        QCOMPARE(pool.pattern.allocatable["pods"], Quantity::fromUnits(7));
    }
};

PW_REGISTER_TEST(ProvisionerTest)

} // namespace pw::test

#include "ProvisionerTest.moc"
