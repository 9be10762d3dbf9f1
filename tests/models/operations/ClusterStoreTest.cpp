#include "operations/live/ClusterStore.h"

#include "base/Tree.h"
#include "support/Fixtures.h"
#include "support/LiveSamples.h"
#include "support/StandInCluster.h"
#include "support/TestMain.h"

namespace pw::test {

class ClusterStoreTest : public QObject {
    Q_OBJECT

    using Freshness = ClusterState::Freshness;
    static constexpr int patience = 30'000;

    static ClusterStore storeOf(const StandInCluster &cluster, const QByteArray &pools = {})
    {
        return {
            cluster.client(), {.kubernetesNamespace = "ray"}, Map(), pools.isEmpty() ? NodePools() : poolsOf(pools)};
    }

    static QStringList waitingIn(const ClusterStore &store)
    {
        const ClusterStatePtr state = store.state();
        QStringList lines;
        for (const WaitingGroup &group : state->waiting)
            lines << QString("%1 %2: %3").arg(group.pods.size()).arg(outlookName(group.outlook), group.verdict);
        return lines;
    }

private slots:
    void sumsUpNodesPoolsAndRayClusters()
    {
        StandInCluster cluster;
        for (const Value &node : {liveNode("a", "cpu"), liveNode("b", "cpu"), liveNode("g", "gpu", "eastus-2", 4)}) {
            cluster.put(node);
            cluster.put(daemonPod(node["metadata"]["name"].string()));
        }
        const Value worker = RayPodSample{.name = "w", .node = "g", .cpu = 8, .gpus = 3}.manifest();
        cluster.put(worker);
        cluster.put(RayPodSample{.name = "h", .node = "a", .role = "head"}.manifest());
        cluster.put(RayPodSample{.name = "theirs", .space = "other", .node = "a", .cpu = 2}.manifest());
        const ClusterStore store = storeOf(cluster);
        QTRY_COMPARE_WITH_TIMEOUT(store.state()->freshness, Freshness::Current, patience);

        const ClusterStatePtr state = store.state();
        QCOMPARE(Value(state->capacity.reply()), yaml(R"(
pools:
  - {pool: cpu, nodes: 2, idleNodes: 1, allocatable: {cpu: 32, memory: 137438953472, gpu: 0},
     requested: {cpu: 7, memory: 27917287424, gpu: 0}}
  - {pool: gpu, nodes: 1, idleNodes: 0, allocatable: {cpu: 16, memory: 68719476736, gpu: 4},
     requested: {cpu: 8.5, memory: 35433480192, gpu: 3}}
rayClusters:
  - {name: train, namespace: ray, pods: 2, waitingPods: 0, requested: {cpu: 12, memory: 51539607552, gpu: 3}}
)"));
        QCOMPARE(state->rayPods.back()->object()["spec"], worker["spec"]);
        QCOMPARE(state->operatorState.health, OperatorState::Health::NotInstalled);
        QVERIFY(!state->capacity.nodes[1].idleSince.isValid());

        cluster.remove(worker);
        QTRY_VERIFY_WITH_TIMEOUT(store.state()->capacity.nodes[2].idleSince.isValid(), patience);
        QCOMPARE(std::ssize(state->rayPods), 2);
    }

    void keepsWhatItKnewWhileTheClusterIsAway()
    {
        StandInCluster cluster;
        cluster.put(liveNode("a", "cpu"));
        cluster.setMood(StandInCluster::Mood::Fails);
        const ClusterStore store = storeOf(cluster);
        QTRY_VERIFY_WITH_TIMEOUT(store.state()->trouble.contains("leader changed"), patience);
        QCOMPARE(store.state()->freshness, Freshness::Connecting);
        cluster.setMood(StandInCluster::Mood::Answers);
        QTRY_COMPARE_WITH_TIMEOUT(store.state()->freshness, Freshness::Current, patience);

        cluster.setMood(StandInCluster::Mood::Fails);
        cluster.dropConnections();
        QTRY_COMPARE_WITH_TIMEOUT(store.state()->freshness, Freshness::Stale, patience);
        QVERIFY(store.state()->staleSince.isValid());
        QCOMPARE(std::ssize(store.state()->capacity.nodes), 1);

        cluster.put(liveNode("b", "cpu"));
        cluster.forgetHistory();
        cluster.setMood(StandInCluster::Mood::Answers);
        QTRY_VERIFY_WITH_TIMEOUT(
            store.state()->freshness == Freshness::Current && store.state()->capacity.nodes.size() == 2, patience);
    }

    void saysWhatHappensNextToWaitingPods_data()
    {
        QTest::addColumn<QByteArray>("pools");
        QTest::addColumn<int>("cpu");
        QTest::addColumn<QString>("event");
        QTest::addColumn<QStringList>("expected");
        const QByteArray upToTwo = "[{name: cpu, size: Standard_D16s_v5, count: 1, minCount: 0, maxCount: 2}]";
        const QString grows = "TriggeredScaleUp pod triggered scale-up: [{aks-cpu-123-vmss 1->2 (max: 2)}]";
        const QString refuses = "NotTriggerScaleUp pod didn't trigger scale-up: 1 ";
        // The one node has 4 CPU free, and three pods wait. The event is about the last.
        QTest::newRow("room is given away once")
            << QByteArray() << 4 << "" << QStringList{"2 needs-node", "1 starting"};
        QTest::newRow("the range ends") << upToTwo << 12 << ""
                                        << QStringList{"2 pool-full: It starts only if", "1 needs-node"};
        QTest::newRow("the autoscaler grows the pool")
            << upToTwo << 12 << grows
            << QStringList{"2 pool-full", "1 node-starting: cpu is growing from 1 to 2 nodes. That typically takes 5"};
        QTest::newRow("too large for described pools") << upToTwo << 20 << "" << QStringList{"3 never"};
        QTest::newRow("too large for what is known") << QByteArray() << 20 << "" << QStringList{"3 unclear"};
        QTest::newRow("a node is started in vain")
            << upToTwo << 20 << grows << QStringList{"2 never: It fits no", "1 never: The autoscaler starts"};
        QTest::newRow("the autoscaler knows no pool either")
            << QByteArray() << 20 << refuses + "Insufficient cpu" << QStringList{"1 never", "2 unclear"};
        QTest::newRow("the autoscaler is at its limit") << QByteArray() << 12 << refuses + "max node group size reached"
                                                        << QStringList{"1 pool-full", "2 needs-node"};
        QTest::newRow("the cloud has no machine") << QByteArray() << 12 << refuses + "in backoff after failed scale-up"
                                                  << QStringList{"1 failing", "2 needs-node"};
    }

    void saysWhatHappensNextToWaitingPods()
    {
        QFETCH(QByteArray, pools);
        QFETCH(int, cpu);
        QFETCH(QString, event);
        QFETCH(QStringList, expected);
        StandInCluster cluster;
        cluster.put(liveNode("a", "cpu"));
        cluster.put(RayPodSample{.name = "runs", .node = "a", .cpu = 12}.manifest());
        for (const char *name : {"w1", "w2", "w3"})
            cluster.put(RayPodSample{.name = name, .cpu = cpu}.manifest());
        if (!event.isEmpty())
            cluster.put(podEvent(RayPodSample{.name = "w3"}.manifest(), "w3", event.section(u' ', 0, 0),
                                 event.section(u' ', 1)));
        ClusterStore store = storeOf(cluster, pools);
        QTRY_VERIFY_WITH_TIMEOUT(!waitingIn(store).isEmpty(), patience);
        const QStringList lines = waitingIn(store);
        QVERIFY2(lines.size() == expected.size(), qPrintable(lines.join(u'\n')));
        for (qsizetype index = 0; index < lines.size(); ++index)
            PW_VERIFY_CONTAINS(lines[index], expected[index]);
    }

    void aQueueHoldsAPodUntilItIsLetGo()
    {
        StandInCluster cluster;
        const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
        cluster.put(merged(liveNode("new", "cpu"),
                           yaml("metadata: {creationTimestamp: '" + now.toUtf8()
                                + "'}\nspec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}\n"
                                  "status: {conditions: []}")));
        RayPodSample pod{.name = "w", .more = "spec: {schedulingGates: [{name: kueue.x-k8s.io/admission}]}"};
        cluster.put(pod.manifest());
        const ClusterStore store = storeOf(cluster);
        QTRY_VERIFY_WITH_TIMEOUT(waitingIn(store).value(0).startsWith("1 queued"), patience);
        pod.more.clear();
        cluster.put(pod.manifest());
        QTRY_COMPARE_WITH_TIMEOUT(waitingIn(store).value(0), "1 node-starting: A new node of cpu is not Ready yet.",
                                  patience);
        pod.node = "new";
        cluster.put(pod.manifest());
        QTRY_VERIFY_WITH_TIMEOUT(waitingIn(store).isEmpty(), patience);
    }
};

PW_REGISTER_TEST(ClusterStoreTest)

} // namespace pw::test

#include "ClusterStoreTest.moc"
