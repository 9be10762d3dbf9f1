#include "support/Fixtures.h"

namespace pw::test {
namespace {

Outcome onSamples(const QString &line, const Folder &folder)
{
    folder.write("v.yaml", contentsOf(":/samples/aks.yaml"));
    folder.write("pools.yaml", contentsOf(":/samples/aks-pools.yaml"));
    return runCli((line + " -f v.yaml --nodes pools.yaml -o json").split(u' '), folder);
}

} // namespace

class PoolCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void fitHasEveryTypeMarketAndPool()
    {
        const Folder folder;
        const Value fits = onSamples("fit", folder).json()["fits"];
        QCOMPARE(fits.size(), 6 * 2 * 4);
        QCOMPARE(fits.item(0).map().keys(), QString("instanceType market pool fits certain podsPerNode unknown size "
                                                    "usdPerHour strandedShare passedOver reasons assumptions")
                                                .split(u' '));
        QCOMPARE(fits.item(0)["podsPerNode"], Value(7));
        QCOMPARE(onSamples("check --strict", folder).json()["findings"], Value(List()));
    }

    void onePodIsTriedOnTheNodesAsTheyAre()
    {
        const Folder folder;
        const QByteArray spec = "containers: [{name: a, ports: [{containerPort: 80, hostPort: 80}]}]";
        folder.write("pod.yaml", "{kind: Pod, metadata: {name: new}, spec: {" + spec + "}}");
        folder.write(
            "n.yaml",
            "kind: List\nitems:\n- {kind: Node, metadata: {name: a}, status: &s {allocatable: {cpu: 1, memory: 1Gi, "
            "pods: 5}}}\n"
            "- {kind: Node, metadata: {name: b}, status: *s}\n- {kind: Pod, metadata: {name: old}, spec: {nodeName: a, "
                + spec + "}}\n");
        const Value reply = runCli({"fit", "--nodes", "n.yaml", "--pod", "pod.yaml", "-o", "json"}, folder).json();
        QCOMPARE(reply["feasibleNodes"], yaml("[b]"));
        QCOMPARE(reply["rejected"], yaml("{a: [The host port 80/TCP is taken.]}"));
    }

    void aComputeConfigIsPlaced()
    {
        const Folder folder;
        folder.write("job.yaml", "compute_config:\n  head_node: {instance_type: 2CPU-8GB}\n  worker_nodes:\n"
                                 "  - {instance_type: 22CPU-200GB-1xA100, min_nodes: 3, market_type: PREFER_SPOT}\n");
        const Value reply = onSamples("simulate --workload job.yaml --fail-node cpu16-0", folder).json();
        QCOMPARE(reply["addedNodes"], yaml("[{pool: a100, count: 2}]"));
        QCOMPARE(reply["lost"].item(0), "head");
        QCOMPARE(reply["lost"].size(), 4);
        QCOMPARE(reply["placements"].size(), 0);
        const Value calm = onSamples("simulate --workload job.yaml", folder).json();
        QCOMPARE(calm["placements"].size(), 3);
        QCOMPARE(calm["pending"].size(), 1);
        QCOMPARE(onSamples("simulate --workload job.yaml --fail-node nope", folder).status, 2);
        QCOMPARE(onSamples("simulate --workload job.yaml --scale t4", folder).status, 2);
        PW_VERIFY_CONTAINS(onSamples("pools --pool t4 --export instance-types", folder).json()["text"].string(),
                           "1xT4:");
    }
};

PW_REGISTER_TEST(PoolCommandsTest)

} // namespace pw::test

#include "PoolCommandsTest.moc"
