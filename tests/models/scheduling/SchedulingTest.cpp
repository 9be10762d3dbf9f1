#include "base/Text.h"
#include "base/Tree.h"
#include "project/convert/NodesFile.h"
#include "scheduling/Cluster.h"
#include "scheduling/ColdStart.h"
#include "scheduling/Incident.h"
#include "scheduling/PodShare.h"
#include "scheduling/Suggestions.h"
#include "scheduling/WhatIfSamples.h"
#include "support/Cases.h"
#include "support/Fixtures.h"
#include "support/Provisioners.h"
#include "yaml/DataFile.h"

namespace pw::test {
namespace {

NodePool poolOf(const QByteArray &spec)
{
    return NodePool::from(yaml(spec)).value();
}

FitAccount fitOf(const QByteArray &type, const QByteArray &pool, const char *provider = "aws",
                 Market market = Market::OnDemand)
{
    const AnalysisPtr analysis =
        analyse({minimalValues(provider), "workloads: {instanceTypes: {additional: {t: " + type + "}}}"});
    return FitRow::of(*analysis, {.instanceType = "t", .market = market}).explainOn(PoolFitter(poolOf(pool)));
}

WhatIf resultOfSample(const char *id)
{
    const Value &sample = *std::ranges::find(whatIfSamples(), Value(id), [](const Value &each) { return each["id"]; });
    return simulate(NodePool::listFrom(sample["pools"].list()).value(), workloadOfSample(sample).value(),
                    eventsOfSample(sample))
        .value();
}

qsizetype occupied(const WhatIf &result, const QString &label)
{
    QSet<QString> values;
    for (const WhatIf::NodeView &view : result.nodes) {
        if (!view.pods.empty())
            values << view.node.labels[label].string();
    }
    return values.size();
}

} // namespace

class SchedulingTest : public QObject {
    Q_OBJECT

private slots:
    void aPoolThatIsReadFromItsNodesKeepsItsAutoscalingRange()
    {
        const NodePools known = poolsOf("[{name: a, size: m5.xlarge, count: 2, minCount: 1, maxCount: 9},"
                                        " {name: b, size: m5.xlarge}]");
        const auto afterImport = [&](const QByteArray &fields) {
            return withImportedPools(known, poolsOf("[{size: m5.xlarge, " + fields + "}]"));
        };
        const QByteArray nodes = "nodes: [{metadata: {name: n}, status: {allocatable: {cpu: 4, memory: 14Gi}}}]";
        QCOMPARE(afterImport("name: a, count: 3, " + nodes).at(0).maxCount, 9);
        QVERIFY(!afterImport("name: a, count: 12, " + nodes).at(0).autoscales);
        QVERIFY(!afterImport("name: a, count: 3").at(0).autoscales);
        QCOMPARE(afterImport("name: a, count: 3").at(1).name, "b");
        QCOMPARE(afterImport("name: c, count: 3").size(), 3);
    }

    void agreesWithKubeScheduler_data() { addRowForEachCase({"scheduling.jsonl"}); }

    void agreesWithKubeScheduler()
    {
        QFETCH(Value, record);
        Cluster cluster;
        QStringList names;
        for (const Value &manifest : record["nodes"].list()) {
            const Node node = Node::fromManifest(manifest).value();
            cluster.addNode(node, node.allocatable);
            names << node.name;
        }
        const Workload running = Workload::fromManifests(record["pods"].list()).value();
        for (const WorkloadPod &pod : running.pods)
            cluster.bind(pod.needs, static_cast<int>(names.indexOf(pod.boundTo)));
        const PodNeedsPtr pod = checkedPodNeeds(record["pod"]).value();
        QStringList feasible;
        for (int index = 0; const Obstacles &obstacles : cluster.obstacles(pod)) {
            if (const QString &name = names[index++]; obstacles.empty())
                feasible << name;
        }
        QStringList expected = stringsOf(record["feasible"]);
        feasible.sort();
        expected.sort();
        QCOMPARE(feasible.join(u' '), expected.join(u' '));
        const int best = cluster.bestNode(pod);
        QVERIFY(best < 0 ? feasible.isEmpty() : feasible.contains(names[best]));
    }

    void agreesWithTheClusterAutoscaler_data() { addRowForEachCase({"autoscaling.jsonl"}); }

    void agreesWithTheClusterAutoscaler()
    {
        QFETCH(Value, record);
        const WhatIf result = simulate(NodePool::listFrom(record["pools"]["pools"].list()).value(),
                                       Workload::fromManifests(record["workload"]["items"].list()).value(), {})
                                  .value();
        Map added;
        for (const auto &[pool, count] : result.addedNodes)
            added.set(pool, count);
        PW_VERIFY_NO_FAULT(differenceOf(
            Map{{"addedNodes", added}, {"pending", static_cast<int>(result.pending.size())}}, record["expected"]));
    }

    void anIncidentHappensToWhatItsKindOffers_data()
    {
        QTest::addColumn<Incident::Kind>("kind");
        QTest::addColumn<int>("targets");
        QTest::addColumn<int>("troubles");
        QTest::newRow("a node fails") << Incident::Kind::NodeFails << 2 << 1;
        QTest::newRow("a zone fails") << Incident::Kind::ZoneFails << 2 << 1;
        QTest::newRow("a pool is scaled") << Incident::Kind::PoolScales << 1 << 0;
        QTest::newRow("a pool goes") << Incident::Kind::PoolGoes << 1 << 1;
    }

    void anIncidentHappensToWhatItsKindOffers()
    {
        QFETCH(Incident::Kind, kind);
        const NodePools pools = poolsOf("[{name: p, size: m5.xlarge, count: 2, zones: [a, b]}]");
        const QStringList offered = Incident::targetsAmong(pools, kind);
        QTEST(static_cast<int>(offered.size()), "targets");
        const Events events = Incident{.kind = kind, .target = offered.first(), .nodes = 3}.events();
        QCOMPARE(Incident::firstOf(events).kind, kind);
        const Value deployment = yaml("{kind: Deployment, metadata: {name: d}, spec: {replicas: 2, template: {spec: "
                                      "{containers: [{name: c, resources: {requests: {cpu: 3}}}]}}}}");
        const WhatIf result = simulate(pools, Workload::fromManifests({deployment}).value(), events).value();
        QTEST(static_cast<int>(troublesOf(result).size()), "troubles");
    }

    void aTerminatingPodDoesNotCountTowardsASpread()
    {
        const Value pod = yaml(
            "{metadata: {labels: {app: a}}, spec: {containers: [{name: a}], topologySpreadConstraints: [{maxSkew: 1, "
            "topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: "
            "a}}}]}}");
        const auto fitsBeside = [&](const Value &neighbour) {
            const NodePool pool = poolOf("{name: a, size: m5.xlarge, count: 2}");
            Cluster cluster;
            for (const Node &node : {pool.node(0), pool.node(1)})
                cluster.addNode(node, node.allocatable);
            cluster.bind(checkedPodNeeds(neighbour).value(), 0);
            return cluster.obstacles(checkedPodNeeds(pod).value()).front().empty();
        };
        QVERIFY(!fitsBeside(pod));
        QVERIFY(fitsBeside(withValue(pod, {"metadata", "deletionTimestamp"}, "2026-01-01T00:00:00Z")));
    }

    void allocatableFollowsTheProvidersFormulas()
    {
        const auto figures = [](const QByteArray &spec) {
            const Amounts amounts = poolOf(spec).pattern.allocatable;
            return QString("%1 %2 %3")
                .arg(amounts["cpu"].countText(), amounts["memory"].bytesText(), amounts["pods"].countText());
        };
        QCOMPARE(figures("{name: a, size: m5.4xlarge}"), "15890m 57691Mi 110");
        QCOMPARE(figures("{name: a, size: standard_d8s_v5, maxPods: 110}"), "7820m 29598Mi 110");
        QCOMPARE(figures("{name: a, size: n2-highmem-8}"), "7910m 57857Mi 110");
        QCOMPARE(figures("{name: a, size: m5.4xlarge, allocatable: {cpu: 15, memory: 50Gi}}"), "15 50Gi 110");
    }

    void aTypeThatFitsNowhereIsExplainedOnThePoolThatWasMeant_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QString>("reason");
        QTest::newRow("the one it selects")
            << QByteArray("{resources: {CPU: 8, memory: 32Gi}, nodeSelector: {team: a}}")
            << "The nearest is small. The pod needs 8 CPU";
        QTest::newRow("not a GPU pool for a CPU type")
            << QByteArray("{resources: {CPU: 14, memory: 64Gi}}") << "The nearest is large. The pod needs 64 GiB";
        QTest::newRow("a GPU pool for a GPU type")
            << QByteArray("{resources: {CPU: 8, GPU: 2, memory: 32Gi}}") << "The nearest is gpu. ";
    }

    void aTypeThatFitsNowhereIsExplainedOnThePoolThatWasMeant()
    {
        QFETCH(QByteArray, type);
        QFETCH(QString, reason);
        Environment input =
            inputOf({minimalValues("aws"),
                     "workloads: {instanceTypes: {enableDefaults: false, additional: {t: " + type + "}}}"});
        input.pools = poolsOf("[{name: large, size: m5.4xlarge}, {name: small, size: m5.xlarge, labels: {team: a}},"
                              " {name: gpu, size: g5.8xlarge, taints: ['sku=gpu:NoSchedule']}]");
        const Findings findings = findingsOf(input);
        const auto found = std::ranges::find(findings, "fits-no-pool", &Finding::rule);
        QVERIFY(found != findings.end());
        PW_VERIFY_CONTAINS(found->message, reason);
    }

    void aWholeMachineNeverFits()
    {
        const FitAccount tight = fitOf("{resources: {CPU: 14, memory: 56Gi}}", "{name: a, size: m5.4xlarge}");
        QCOMPARE(tight.fit.podsPerNode, 1);
        QVERIFY(!tight.fit.isCertain);
        PW_VERIFY_CONTAINS(tight.assumptions.join(u' '), "estimate");
        const FitAccount whole = fitOf("{resources: {CPU: 16, memory: 64Gi}}", "{name: a, size: m5.4xlarge}");
        QVERIFY(!whole.fit.fits() && whole.fit.isCertain);
        PW_VERIFY_CONTAINS(whole.reasons.value(0), "Lower it to 15");
        PW_VERIFY_CONTAINS(whole.reasons.value(1), "Lower it to 56Gi");
        QCOMPARE(fitOf("{resources: {CPU: 2, memory: 8Gi}}", "{name: a, size: m5.4xlarge, daemonSets: {cpu: 2}}")
                     .fit.podsPerNode,
                 6);
    }

    void marketsLabelsAndTaintsDecide()
    {
        const QByteArray small = "{resources: {CPU: 2, memory: 8Gi}}";
        const QByteArray spot = "{name: a, size: Standard_D8s_v5, spot: true}";
        QVERIFY(fitOf(small, spot, "azure", Market::Spot).fit.fits());
        QVERIFY(!fitOf(small, spot, "azure").fit.fits());
        const QByteArray gpu = "{resources: {CPU: 2, memory: 8Gi, GPU: 1, accelerators: [L4]}}";
        QVERIFY(fitOf(gpu, "{name: a, size: g2-standard-8, taints: ['nvidia.com/gpu=present:NoSchedule']}", "gcp")
                    .fit.fits());
        const FitAccount unlabelled = fitOf(gpu, "{name: a, size: g6.2xlarge, count: 0}");
        QVERIFY(!unlabelled.fit.fits() && !unlabelled.fit.isCertain);
        PW_VERIFY_CONTAINS(unlabelled.reasons.join(u' '), "feature discovery");
    }

    void whatIsNotModelledIsNamed()
    {
        const PodNeeds pod(yaml("spec: {containers: [{name: a}], volumes: [{persistentVolumeClaim: {}}], "
                                "priorityClassName: a, resourceClaims: [{name: a}]}"));
        const FitAccount account = PoolFitter(poolOf("{name: a, size: m5.4xlarge}")).explain(pod);
        QVERIFY(account.fit.fits() && !account.fit.isCertain);
        for (const char *word : {"volumes", "preemption", "Dynamic"})
            PW_VERIFY_CONTAINS(account.assumptions.join(u' '), word);
    }

    void aDoubtOfThePodIsNotOneOfThePool()
    {
        const PoolFitter pool(poolOf("{name: a, size: m5.4xlarge}"));
        const auto podAsking = [](const QByteArray &requests) {
            return PodNeeds(yaml("spec: {volumes: [{persistentVolumeClaim: {}}], containers: [{name: a, resources: "
                                 "{requests: {"
                                 + requests + "}}}]}"));
        };
        const PodNeeds small = podAsking("cpu: 2, ephemeral-storage: 1Gi");
        QVERIFY(pool.fit(small).fits() && !pool.fit(small).isCertain && !pool.fit(small).isMarginal);
        QCOMPARE(caveatsOf(small).size(), 2);
        QVERIFY(pool.fit(podAsking("cpu: 15800m")).isMarginal);
        QVERIFY(pool.fit(podAsking("cpu: 2, ephemeral-storage: 200Gi")).isMarginal);
        QVERIFY(!pool.fit(podAsking("cpu: 64, ephemeral-storage: 200Gi")).isMarginal);
    }

    void aPodsShareIsOfTheNodeThatItFillsBest()
    {
        const AnalysisPtr analysis = analyse({minimalValues()});
        const Value pod = analysis->sentObject({.instanceType = "2CPU-8GB", .role = Scenario::Role::Worker}).value();
        const Shape shape = analysis->instanceType("2CPU-8GB")->shape().value();
        const NodePool tiny = poolOf("{name: tiny, size: m5.large}");
        const PodShare share = PodShare::of(
            pod, shape, {poolOf("{name: a, size: m5.xlarge}"), poolOf("{name: b, size: m5.4xlarge}"), tiny});
        QCOMPARE(share.pool, "b");
        QCOMPARE(share.reasons, QStringList());
        const PodShare::Resource &cpu = share.resources.front();
        QCOMPARE(QStringList({cpu.ray.countText(), cpu.sidecars.countText(), cpu.whole().countText()}).join(u' '),
                 "12950m 1050m 16");
        const PodShare homeless = PodShare::of(pod, shape, {tiny});
        QCOMPARE(homeless.nearestPool, "tiny");
        QCOMPARE(homeless.resources.front().whole().countText(), "2");
    }

    void suggestionsAreTheLargestThatFit()
    {
        const NodePool pool = poolOf("{name: gpu, size: g4dn.12xlarge, labels: {nvidia.com/gpu.product: T4-own}, "
                                     "taints: ['team=ml:NoSchedule']}");
        const std::vector<SuggestedType> types = suggestInstanceTypes(*analyse({minimalValues()}), pool);
        QCOMPARE(types.size(), 3);
        QCOMPARE(types[2].podsPerNode, 4);
        QCOMPARE(types[2].spec,
                 yaml("resources: {CPU: 11, memory: 43Gi, GPU: 1, accelerators: [T4]}\n"
                      "nodeSelector: {eks.amazonaws.com/nodegroup: gpu, nvidia.com/gpu.product: T4-own}\n"
                      "tolerations: [{key: team, operator: Equal, value: ml, effect: NoSchedule}]"));
    }

    void replicasSpreadOverZonesOrPools()
    {
        QCOMPARE(occupied(resultOfSample("zones"), zoneLabel), 3);
        QCOMPARE(occupied(resultOfSample("pools"), "tmc.cloud.vmware.com/nodepool"), 3);
    }

    void aFailedNodeLeavesEightyPendingUnlessThePoolScales()
    {
        QCOMPARE(resultOfSample("pod-limit").summary(),
                 "Running: 220. Pending: 80. Lost: 0. Nodes added by the autoscaler: 0.");
        QCOMPARE(resultOfSample("pod-limit-autoscaled").summary(),
                 "Running: 300. Pending: 0. Lost: 0. Nodes added by the autoscaler: 1.");
    }

    void scalingDownRecreatesLosesOrIsBlocked()
    {
        QCOMPARE(resultOfSample("scale-down").summary(),
                 "Running: 8. Pending: 0. Lost: 1. Nodes added by the autoscaler: 0.");
        const WhatIf blocked = resultOfSample("head-budget");
        PW_VERIFY_CONTAINS(blocked.warnings.join(u' '), "anyscale-ray-head-nodes does not let the pod head go");
        QCOMPARE(blocked.placedCount(), 1);
        PW_VERIFY_CONTAINS(resultOfSample("last-pool").warnings.value(0), "last worker pool");
        QCOMPARE(resultOfSample("last-pool").pending.size(), 6);
    }

    void onlyPendingPodsThatWouldFitAddNodes()
    {
        QVERIFY(resultOfSample("busy").addedNodes.empty());
        const WhatIf fromZero = resultOfSample("from-zero");
        QCOMPARE(fromZero.addedNodes, (std::vector<std::pair<QString, int>>{{"gpu", 1}}));
        QCOMPARE(fromZero.pending.at(0).pod, "huge");
    }

    void aFailedZoneGetsNoNewNodesAndStatefulSetsWait()
    {
        const QByteArray pod = "template: {spec: {containers: [{name: a, resources: {requests: {cpu: 1}}}]}}";
        const Value manifests =
            yaml("[{kind: DaemonSet, metadata: {name: d}, spec: {" + pod
                 + "}}, {kind: StatefulSet, metadata: {name: s}, spec: {replicas: 2, " + pod
                 + "}}, {kind: Deployment, metadata: {name: w}, spec: {replicas: 2, " + pod + "}}]");
        const WhatIf result =
            simulate({poolOf("{name: p, size: Standard_D4s_v5, count: 2, maxCount: 4, zones: [a, b]}")},
                     Workload::fromManifests(manifests.list()).value(), {{}, {"a"}, {}, {}})
                .value();
        QCOMPARE(result.summary(), "Running: 5. Pending: 1. Lost: 0. Nodes added by the autoscaler: 1.");
        QCOMPARE(result.nodes.back().node.zone(), "b");
        PW_VERIFY_CONTAINS(result.pending.at(0).reasons.value(0), "StatefulSet");
    }

    void autoscalerTagsAreEscapedForEachCloud()
    {
        const Map azure = autoscalerTags(
            poolOf("{name: a, size: Standard_NC8as_T4_v3, labels: {a.io/my_key: v}, taints: ['sku=gpu:NoSchedule']}"));
        const QString prefix = "k8s.io_cluster-autoscaler_node-template_";
        QCOMPARE(azure[prefix + "resources_cpu"], "7820m");
        QCOMPARE(azure[prefix + "resources_nvidia.com_gpu"], "1");
        QCOMPARE(azure[prefix + "label_a.io_my~2key"], "v");
        QCOMPARE(azure[prefix + "taint_sku"], "gpu:NoSchedule");
        QCOMPARE(autoscalerTags(
                     poolOf("{name: a, size: m5.4xlarge}"))["k8s.io/cluster-autoscaler/node-template/resources/memory"],
                 "57691Mi");
    }

    void remediesRunOnTheirPool()
    {
        const NodePool pool =
            poolOf("{name: Gpu_1, size: Standard_NC8as_T4_v3, count: 2, taints: ['sku=gpu:NoSchedule']}");
        for (const PoolExport kind : {PoolExport::PrePull, PoolExport::WarmCapacity}) {
            const Workload workload =
                Workload::fromManifests(parseDocuments(poolExport(pool, kind, {{"ray:1"}, {}, 2}).toUtf8(), {}).value())
                    .value();
            QCOMPARE(occupied(simulate({pool}, workload, {}).value(), hostnameLabel), 2);
        }
        QCOMPARE(ColdStart::typicalOf(pool).totalSeconds(), 380.0);
    }

    void nodesAreGroupedIntoPools()
    {
        const auto node = [](const QByteArray &name, const QByteArray &labels, const QByteArray &taints = {}) {
            return "- {kind: Node, metadata: {name: " + name + ", labels: {" + labels + "}}, spec: {taints: [" + taints
                   + "]}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 9}}}\n";
        };
        const NodesFile file =
            readNodesText("kind: List\nitems:\n"
                          + node("m", "tmc.cloud.vmware.com/nodepool: a",
                                 "{key: node-role.kubernetes.io/master, effect: NoSchedule}")
                          + node("w1", "tmc.cloud.vmware.com/nodepool: a, topology.kubernetes.io/zone: z1")
                          + node("w2", "tmc.cloud.vmware.com/nodepool: a")
                          + node("k", "karpenter.sh/nodepool: b, karpenter.sh/capacity-type: spot"))
                .value();
        const std::vector<NodePool> pools = file.pools;
        QCOMPARE(pools.size(), 3);
        QVERIFY(pools[0].isControlPlane && pools[2].isSpot && !pools[1].isEstimated());
        QCOMPARE(pools[1].node(1).name, "w2");
        QCOMPARE(pools[1].platform->changeable, "Only the count can change.");

        const NodesFile aks =
            readNodesText(
                R"([{"name": "s", "vmSize": "Standard_D8s_v5", "count": 0, "enableAutoScaling": true, "minCount": 0, "maxCount": 3,
        "availabilityZones": null, "nodeLabels": null, "nodeTaints": null, "scaleSetPriority": "Spot", "mode": "User", "maxPods": 30}])")
                .value();
        const NodePool spot = aks.pools.at(0);
        QVERIFY(spot.autoscales && spot.isEstimated());
        QCOMPARE(spot.pattern.taints.at(0).text(), "kubernetes.azure.com/scalesetpriority=spot:NoSchedule");
    }

    void malformedFilesNameThePlace()
    {
        PW_VERIFY_CONTAINS(
            readNodesText("kind: Node\nmetadata: {name: a}\nstatus:\n  allocatable: {memory: 8GB}\n").error().text(),
            "n.yaml:4: memory: 8GB");
        PW_VERIFY_CONTAINS(readNodesText("pools:\n- name: a\n  size: m5.nope\n").error().text(), "n.yaml:3: The size");
        PW_VERIFY_CONTAINS(readNodesText("pools:\n- name: a\n  cuont: 1\n").error().text(),
                           "n.yaml:3: A pool has no field");
        const Value deployment = yaml("kind: Deployment\nmetadata: {name: a}\nspec:\n  template:\n    spec:\n      "
                                      "containers:\n      - {name: a, resources: {requests: {cpu: lots}}}\n");
        PW_VERIFY_CONTAINS(Workload::fromManifests({deployment}).error().text(), "data.yaml:7: spec.containers[0]");
        const Value pod = yaml("{kind: Pod, metadata: {name: a}, spec: {containers: [{name: a}]}}");
        PW_VERIFY_CONTAINS(Workload::fromManifests({pod, pod}).error().text(), "The Pod a is listed twice");
    }

    void aPodOnAnUnknownNodeIsScheduledAnewWithANote()
    {
        const Value pod = yaml("{kind: Pod, metadata: {name: a}, spec: {nodeName: gone, containers: [{name: a}]}}");
        const WhatIf result =
            simulate({poolOf("{name: a, size: m5.xlarge, count: 1}")}, Workload::fromManifests({pod}).value(), {})
                .value();
        QCOMPARE(std::ssize(result.nodes.front().pods), 1);
        PW_VERIFY_CONTAINS(result.notes.join(u' '), "The node gone is in no pool");
    }
};

PW_REGISTER_TEST(SchedulingTest)

} // namespace pw::test

#include "SchedulingTest.moc"
