#include "scheduling/Placer.h"
#include "scheduling/Simulation.h"
#include "support/Provisioners.h"
#include <QRandomGenerator>

namespace pw::test {
namespace {

QString addedText(const WhatIf &result)
{
    QStringList parts;
    for (const auto &[pool, count] : result.addedNodes)
        parts << pool + u' ' + QString::number(count);
    return parts.join(", ");
}

QByteArray randomConstraint(QRandomGenerator &random, int groups)
{
    const QByteArray key =
        random.bounded(2) == 0 ? "topologyKey: kubernetes.io/hostname" : "topologyKey: topology.kubernetes.io/zone";
    const QByteArray term =
        key + ", labelSelector: {matchLabels: {app: g" + QByteArray::number(random.bounded(groups)) + "}}";
    const QByteArray required = ": {requiredDuringSchedulingIgnoredDuringExecution: [{" + term + "}]}}";
    const QByteArray preferred =
        ": {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 5, podAffinityTerm: {" + term + "}}]}}";
    const QByteArrayList choices{
        "",
        "affinity: {podAffinity" + required,
        "affinity: {podAntiAffinity" + required,
        "affinity: {podAffinity" + preferred,
        "affinity: {podAntiAffinity" + preferred,
        "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, " + term + "}]",
        "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, " + term + "}]"};
    return choices[random.bounded(static_cast<int>(choices.size()))];
}

} // namespace

class AutoscalerTest : public QObject {
    Q_OBJECT

private slots:
    void aRunOfReplicasGoesWhereEachAloneWould()
    {
        constexpr int groups = 4;
        QRandomGenerator random(17);
        const NodePools pools = poolsOf("[{name: s, size: m5.xlarge, count: 5, zones: [a, b]}, {name: l, size: "
                                        "m5.4xlarge, count: 4, zones: [b, c]}]");
        int placed = 0;
        for (int round = 0; round < 60; ++round) {
            Cluster inRuns;
            Cluster singly;
            for (const NodePool &pool : pools) {
                for (int index = 0; index < pool.count; ++index) {
                    inRuns.addNode(pool.node(index), pool.pattern.allocatable);
                    singly.addNode(pool.node(index), pool.pattern.allocatable);
                }
            }
            for (int group = 0; group < groups; ++group) {
                const QByteArray requests = "cpu: " + QByteArray::number(1 + random.bounded(3)) + ", memory: 2Gi";
                const PodNeedsPtr pod = workloadIn(deploymentText("g" + QByteArray::number(group), 1, requests,
                                                                  randomConstraint(random, groups)))
                                            .pods.front()
                                            .needs;
                Cluster::Placer placer(inRuns, pod);
                for (int replica = 0; replica < 12; ++replica) {
                    const int node = singly.bestNode(pod);
                    QCOMPARE(placer.place(), node);
                    if (node >= 0)
                        singly.bind(pod, node);
                    placed += node >= 0 ? 1 : 0;
                }
            }
        }
        QVERIFY(placed > 1000);
    }

    void eachExpanderHasItsPool_data()
    {
        QTest::addColumn<Expander>("expander");
        QTest::addColumn<QString>("expected");
        QTest::newRow("least-waste") << Expander::LeastWaste << "snug 2, cheap 2";
        QTest::newRow("most-pods") << Expander::MostPods << "cheap 4";
        QTest::newRow("least-nodes") << Expander::LeastNodes << "large 1";
        QTest::newRow("price") << Expander::Price << "cheap 4";
    }

    void eachExpanderHasItsPool()
    {
        QFETCH(Expander, expander);
        QFETCH(QString, expected);
        const PriceList own{{{.size = "r5.xlarge", .onDemand = 0.01}}};
        const NodePools pools = withPrices(poolsOf("[{name: snug, size: m5.xlarge, count: 0, maxCount: 2}, {name: "
                                                   "cheap, size: r5.xlarge, count: 0, maxCount: 9},"
                                                   " {name: large, size: r5.12xlarge, count: 0, maxCount: 9}]"),
                                           Prices("us-east-1", own));
        QCOMPARE(
            addedText(
                simulate(pools, workloadIn(deploymentText("a", 4, "cpu: 3, memory: 12Gi")), {}, {}, expander).value()),
            expected);
    }

    void aNodeGoesUnlessSomethingKeepsIt_data()
    {
        QTest::addColumn<QByteArray>("manifests");
        QTest::addColumn<int>("removed");
        QTest::addColumn<QString>("reason");
        const QByteArray small = "cpu: 500m";
        QTest::newRow("pods move together") << deploymentText("a", 3, small) << 2 << "fits on no other node";
        QTest::newRow("half full") << deploymentText("a", 3, "cpu: 2") << 0 << "Half of the node or more";
        QTest::newRow("annotation") << deploymentText("a", 3, small, {},
                                                      "{cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}")
                                    << 0 << "safe-to-evict=false";
        QTest::newRow("local data") << deploymentText("a", 3, small, "volumes: [{name: v, emptyDir: {}}]") << 0
                                    << "keeps data on the node";
        QTest::newRow("bare pod") << "{kind: Pod, metadata: {name: p}, spec: " + podSpecText(small) + "}" << 2
                                  << "No controller would make the pod p again";
        QTest::newRow("budget") << deploymentText("a", 3, small)
                                       + "---\n{kind: PodDisruptionBudget, metadata: {name: all}, spec: "
                                         "{maxUnavailable: 0, selector: {matchLabels: {app: a}}}}"
                                << 0 << "The disruption budget all";
        QTest::newRow("a job ends")
            << deploymentText("a", 1, "cpu: 3").replace("Deployment", "Job").replace("replicas: 1", "parallelism: 3")
            << 3 << "";
    }

    void aNodeGoesUnlessSomethingKeepsIt()
    {
        QFETCH(QByteArray, manifests);
        QFETCH(int, removed);
        QFETCH(QString, reason);
        const WhatIf result = simulate(poolsOf("[{name: p, size: m5.xlarge, count: 3, maxCount: 3}]"),
                                       workloadIn(manifests), {.scalesDown = true})
                                  .value();
        QCOMPARE(result.removedCount(), removed);
        QCOMPARE(result.keptNodes.size(), 3 - removed);
        QCOMPARE(result.pending.size(), 0);
        for (const WhatIf::KeptNode &kept : result.keptNodes)
            PW_VERIFY_CONTAINS(kept.reason, reason);
    }

    void aPoolKeepsItsMinimum()
    {
        const WhatIf result =
            simulate(
                poolsOf(
                    "[{name: p, size: m5.xlarge, count: 3, minCount: 2, maxCount: 3}, {name: fixed, size: m5.xlarge}]"),
                {}, {.scalesDown = true})
                .value();
        QCOMPARE(result.removedNodes, (QMap<QString, QStringList>{{"p", {"p-2"}}}));
    }

    void karpenterConsolidatesByItsPolicy()
    {
        const QByteArray job =
            deploymentText("job", 1, "cpu: 3").replace("Deployment", "Job").replace("replicas: 1", "parallelism: 4");
        const auto after = [&](const QByteArray &disruption, const QByteArray &annotations = "{}") {
            const QByteArray pool =
                nodePoolText("{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}, {key: "
                             "karpenter.k8s.aws/instance-family, operator: In, values: [m5]}",
                             {}, ", disruption: {" + disruption + "}");
            return simulate(pricedPoolsIn(pool), workloadIn(job + deploymentText("web", 1, "cpu: 1", {}, annotations)),
                            {.scalesDown = true})
                .value();
        };
        const WhatIf replaced = after("");
        PW_VERIFY_CONTAINS(replaced.notes.join(u' '), "replaces general-0 with a cheaper m5.large");
        QCOMPARE(replaced.usdPerHour(), 0.096);
        QCOMPARE(replaced.placedCount(), 1);
        PW_VERIFY_CONTAINS(after("consolidationPolicy: WhenEmpty").keptNodes.at(0).reason, "removes only empty nodes");
        PW_VERIFY_CONTAINS(after("budgets: [{nodes: '0'}]").keptNodes.at(0).reason, "A budget of the NodePool");
        QCOMPARE(after("", "{karpenter.sh/do-not-disrupt: 'true'}").keptNodes.at(0).pod, "web-0");
        QCOMPARE(after("", "{cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}").removedCount(), 1);
    }

    void reclaimedSpotPodsFallBackIfTheyMay()
    {
        const Workload pods = workloadIn(deploymentText("a", 2, "cpu: 3"));
        const NodePools pools = poolsOf("[{name: spot, size: m5.xlarge, spot: true, count: 2, maxCount: 5}, {name: "
                                        "regular, size: m5.xlarge, count: 0, maxCount: 1}]");
        const WhatIf result = simulate(pools, pods, {.reclaimedPools = {"spot"}}).value();
        QCOMPARE(addedText(result), "regular 1");
        QCOMPARE(result.pending.size(), 1);
        QVERIFY(!simulate(pools, pods, {.reclaimedPools = {"regular"}}));
        const WhatIf made = simulate(pricedPoolsIn(nodePoolText("")), pods, {.reclaimedPools = {"general"}}).value();
        QVERIFY(made.nodes.at(0).node.isSpot() && made.nodes.at(0).isGone());
        QVERIFY(!made.nodes.at(1).node.isSpot());
        QCOMPARE(made.placedCount(), 2);
    }

    void aPoolIsAddedOrReplacedByAnotherSize()
    {
        const NodePools pools = poolsOf("[{name: p, platform: tmc, size: m5.xlarge, count: 2, labels: {team: ml}}]");
        const Workload pods = workloadIn(deploymentText("a", 4, "cpu: 3", "nodeSelector: {team: ml}"));
        const WhatIf replaced = simulate(pools, pods, {.replacedPools = {{"p", "m5.2xlarge"}}}).value();
        QCOMPARE(replaced.placedCount(), 4);
        QCOMPARE(std::ranges::count_if(replaced.nodes, &WhatIf::NodeView::isGone), 2);
        QCOMPARE(simulate(pools, workloadIn(deploymentText("a", 4, "cpu: 3")), {.addedPools = {{"m5.2xlarge", 1}}})
                     ->placedCount(),
                 4);
        PW_VERIFY_CONTAINS(simulate(pools, pods, {.replacedPools = {{"p", "m5.huge"}}}).error().text(),
                           "no size “m5.huge”");
    }
};

PW_REGISTER_TEST(AutoscalerTest)

} // namespace pw::test

#include "AutoscalerTest.moc"
