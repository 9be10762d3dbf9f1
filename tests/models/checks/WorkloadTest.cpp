#include "support/Fixtures.h"

#include "checks/workloads/WorkloadChecks.h"
#include "project/Fleet.h"
#include "project/ProjectChecks.h"
#include "project/Samples.h"
#include "project/WorkloadOutlook.h"
#include "scheduling/Simulation.h"

namespace pw::test {
namespace {

constexpr const char *cpuPool = "[{name: cpu, size: m5.4xlarge, count: 1, maxCount: 4}]";
constexpr const char *zoneSelector = "workloads: {enableZoneSelector: true}";
constexpr const char *zonedPools = "[{name: a, size: m5.4xlarge, count: 0, maxCount: 2, zones: [a]},"
                                   " {name: b, size: m5.4xlarge, count: 0, maxCount: 3, zones: [b]}]";

QByteArray jobWith(const QByteArray &config)
{
    return "entrypoint: x\ncompute_config: {head_node: {instance_type: 2CPU-8GB}, " + config + "}\n";
}

Environment withJob(const QByteArray &job, const QByteArray &pools = cpuPool, const QByteArray &values = {},
                    const QString &provider = "aws")
{
    Environment environment = inputOf({minimalValues(provider), values});
    environment.pools = poolsOf(pools);
    environment.workloads.files = {{.name = "job.yaml", .text = {job}}};
    return environment;
}

Attempt attemptOf(const Environment &environment)
{
    return outlooksOf({environment}).front().stops.front().attempt;
}

Findings workloadFindingsOf(const Environment &environment)
{
    return checkWorkloads(Analysis(environment.values), environment.surroundings());
}

/// "cpu×2 spot×1": the pools of the workers, with how many each has.
QString workersByPool(const Attempt &attempt)
{
    QMap<QString, int> counts;
    for (const WhatIf::NodeView &view : attempt.launch->placement.nodes) {
        for (const WhatIf::Pod &pod : view.pods) {
            if (pod.group != u"head")
                ++counts[view.node.pool];
        }
    }
    QStringList parts;
    for (const auto &[pool, count] : counts.asKeyValueRange())
        parts << QStringLiteral("%1×%2").arg(pool).arg(count);
    return parts.join(u' ');
}

} // namespace

class WorkloadTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsFoundAndFixed_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const char *name, const QByteArray &job, const char *found, const QByteArray &fixed = {}) {
            QTest::newRow(name) << job << found << (fixed.isEmpty() ? job : fixed);
        };
        const auto worker = [](const QByteArray &group) { return jobWith("worker_nodes: [{" + group + "}]"); };
        const auto typed = [&](const QByteArray &more) { return worker("instance_type: 2CPU-8GB, " + more); };
        row("misspelt key", typed("min_node: 1") + "# kept\n", "error workload-key",
            typed("min_nodes: 1") + "# kept\n");
        row("old name", worker("physical_resources: {CPU: 1}"), "error workload-key",
            worker("required_resources: {CPU: 1}"));
        row("quoted count", typed("min_nodes: \"2\""), "error workload-value", typed("min_nodes: 2"));
        row("half a node", typed("min_nodes: 0.5"), "error workload-value");
        row("market in lower case", typed("market_type: on-demand"), "error workload-value",
            typed("market_type: ON_DEMAND"));
        row("above the default maximum", typed("min_nodes: 11"), "error workload-conflict");
        row("no maximum", typed("max_nodes: 0"), "error workload-conflict");
        row("number as label", typed("labels: {tier: 1}"), "error workload-value", typed("labels: {tier: \"1\"}"));
        row("type and shape", typed("required_resources: {CPU: 1}"), "error workload-conflict");
        row("neither", worker("name: a"), "error workload-conflict");
        row("memory in GB", worker("required_resources: {CPU: 1, memory: 4GiB}"), "error workload-value",
            worker("required_resources: {CPU: 1, memory: 4Gi}"));
        row("TPU without hosts", worker("required_resources: {CPU: 1, TPU: 4}"), "error workload-conflict");
        row("slip in a type", worker("instance_type: 8CPU-32G"), "error workload-type",
            worker("instance_type: 8CPU-32GB"));
        row("another type is not guessed", worker("instance_type: 4CPU-32GB"), "error workload-type");
        row("workers both ways", jobWith("worker_nodes: [], auto_select_worker_config: true"),
            "error workload-conflict");
        row("no zones", jobWith("worker_nodes: [], zones: []"), "error workload-conflict", jobWith("worker_nodes: []"));
        row("zones without a selector", jobWith("worker_nodes: [], zones: [a]"), "warning workload-zones");
        row("bad duration", jobWith("worker_nodes: [], flags: {zone_starting_timeout: 5 min}"),
            "warning workload-value");
        row("misspelt pod field", typed("advanced_instance_config: {spec: {nodeSelctor: {}}}"), "warning unknown-field",
            typed("advanced_instance_config: {spec: {nodeSelector: {}}}"));
        row("queue", typed("advanced_instance_config: {metadata: {labels: {kueue.x-k8s.io/queue-name: q}}}"),
            "info workload-unknown");
        row("a group that cannot grow", worker("instance_type: 8CPU-32GB-1xT4"), "warning workload-pending");
        row("registered config", "entrypoint: x\ncompute_config: big:2\n", "info workload-unknown");
        row("image twice", "image_uri: a\ncontainerfile: b\ncompute_config: {worker_nodes: []}\n",
            "error workload-conflict");
        row("no entries", "entrypoint: x\ncompute_config: {configs: []}\n", "error workload-conflict");
        row("config is a list", "entrypoint: x\ncompute_config: [a]\n", "error workload-value");
        row("no such resource",
            "entrypoint: x\ncompute_config: {configs: [{worker_nodes: []}, {cloud_resource: far}]}\n",
            "info workload-unknown, info workload-resource");
        row("no time to start",
            jobWith("worker_nodes: [{instance_type: 8CPU-32GB, min_nodes: 2}], flags: {workload_starting_timeout: 1m}"),
            "warning workload-timeout");
        row("a manifest", "kind: Pod\n", "error workload-file");
        row("a list", "- a\n", "error workload-file");
        row("two documents", "entrypoint: a\n---\nentrypoint: b\n", "error workload-file");
        row("broken", "entrypoint: [\n", "error yaml-syntax");
        row("silenced", "# podwright: ignore-file workload-pending\n" + worker("instance_type: 8CPU-32GB-1xT4"), "");
        row("JSON with comments", "{\"entrypoint\": \"x\", // why\n\"compute_config\": {\"worker_nodes\": []}}", "");
    }

    void aMistakeIsFoundAndFixed()
    {
        QFETCH(QByteArray, job);
        QFETCH(QString, found);
        QFETCH(QByteArray, fixed);
        Environments environments{withJob(job)};
        QStringList rules;
        for (const Finding &finding : workloadFindingsOf(environments.front())) {
            rules << severityName(finding.severity) + u' ' + finding.rule;
            QCOMPARE(finding.origin.file(), "job.yaml");
            QVERIFY(finding.origin.span.isValid());
        }
        QCOMPARE(rules.join(", "), found);
        fixEnvironments(environments);
        QCOMPARE(environments.front().workloads.files.front().text.utf8, fixed);
    }

    void isPlacedAsAnyscaleDoes_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QByteArray>("pools");
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("workers");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QByteArray &config, const QByteArray &pools,
                            const QByteArray &values, const char *workers, const char *reason = "") {
            QTest::newRow(name) << config << pools << values << workers << reason;
        };
        const auto big = [](const QByteArray &more) {
            return "worker_nodes: [{instance_type: 8CPU-32GB, " + more + "}]";
        };
        const QByteArray markets = "[{name: cpu, size: m5.4xlarge, count: 1, maxCount: 9},"
                                   " {name: spot, size: m5.4xlarge, spot: true, count: 0, maxCount: 2}]";
        row("spot first, the rest on demand", big("min_nodes: 5, market_type: PREFER_SPOT"), markets, {},
            "cpu×3 spot×2");
        row("spot alone", big("min_nodes: 5, market_type: SPOT"), markets, {}, "spot×2", "room for 2");
        row("the first zone", big("min_nodes: 2") + ", zones: [a, b]", zonedPools, zoneSelector, "a×2");
        row("the next zone takes all", big("min_nodes: 3") + ", zones: [a, b]", zonedPools, zoneSelector, "b×3");
        row("one zone or none", big("min_nodes: 4") + ", zones: [a, b]", zonedPools, zoneSelector, "b×3",
            "share one zone");
        row("any one zone", big("min_nodes: 3"), zonedPools, zoneSelector, "b×3");
        row("across zones is no round robin", big("min_nodes: 4") + ", zones: [b, a], enable_cross_zone_scaling: true",
            zonedPools, zoneSelector, "a×1 b×3");
        row("zones outlast the timeout", big("min_nodes: 3") + ", zones: [x, y, a, b]", zonedPools, zoneSelector, "b×3",
            "workload_starting_timeout is 25 min");
        row("min_resources adds nodes", big("max_nodes: 9") + ", min_resources: {CPU: 20}", cpuPool, {}, "cpu×3");
        row("logical resources count", big("resources: {CPU: 18}") + ", flags: {min_resources: {CPU: 20}}", cpuPool, {},
            "cpu×1");
        row("min_resources beyond the groups", big("max_nodes: 2") + ", min_resources: {CPU: 20}", cpuPool, {}, "cpu×2",
            "at most 18");
        row("min_resources from the group that fits",
            "min_resources: {CPU: 10}, worker_nodes: [{instance_type: 2CPU-8GB, market_type: SPOT}, {instance_type: "
            "8CPU-32GB}]",
            cpuPool, {}, "cpu×1");
        row("max_resources below the minimum", big("min_nodes: 2") + ", max_resources: {CPU: 16}", cpuPool, {}, "cpu×2",
            "has 18");
        row("the operator's patience", big("min_nodes: 2"), cpuPool,
            "operator: {config: {unscheduledPodReaper: {terminationThreshold: 1m}}}", "cpu×2", "terminationThreshold");
        row("no head, no workers", big("min_nodes: 1, market_type: SPOT"),
            "[{name: spot, size: m5.4xlarge, spot: true, count: 1}]", {}, "", "head fits no node pool");
    }

    void isPlacedAsAnyscaleDoes()
    {
        QFETCH(QByteArray, config);
        QFETCH(QByteArray, pools);
        QFETCH(QByteArray, values);
        QFETCH(QString, workers);
        QFETCH(QString, reason);
        const Attempt attempt = attemptOf(withJob(jobWith(config), pools, values));
        PW_VERIFY_CONTAINS(attempt.reasons.join(u' '), reason);
        QVERIFY2(attempt.prospect == (reason.isEmpty() ? Prospect::Runs : Prospect::Fails),
                 qPrintable(attempt.reasons.join(u' ')));
        QCOMPARE(workersByPool(attempt), workers);
    }

    void aTpuSliceRunsWholeOrNotAtAll()
    {
        const QByteArray job =
            jobWith("worker_nodes: [{name: tpu, min_nodes: 4, max_nodes: 4, required_resources: {CPU: 8, "
                    "memory: 32Gi, TPU: 4, tpu_hosts: 4}, required_labels: {ray.io/accelerator-type: "
                    "TPU-V6E, ray.io/tpu-topology: 4x4}}]");
        const auto onHosts = [&](const QByteArray &size) {
            return withJob(job,
                           "[{name: cpu, size: n2-standard-8, count: 1}, {name: tpu, size: ct6e-standard-4t, " + size
                               + ", taints: [google.com/tpu=present:NoSchedule], "
                                 "labels: {cloud.google.com/gke-tpu-accelerator: tpu-v6e-slice, "
                                 "cloud.google.com/gke-tpu-topology: 4x4}}]",
                           {}, "gcp");
        };
        const Attempt whole = attemptOf(onHosts("count: 0, maxCount: 4"));
        QCOMPARE(whole.reasons, QStringList());
        QCOMPARE(workersByPool(whole), "tpu×4");
        for (const char *size : {"count: 3", "count: 0, maxCount: 3"}) {
            const Attempt partial = attemptOf(onHosts(size));
            PW_VERIFY_CONTAINS(partial.reasons.join(u' '), "whole or not at all");
            QCOMPARE(workersByPool(partial), "");
            QVERIFY(partial.launch->placement.addedNodes.empty());
        }
        const Environment fixedSize = onHosts("count: 4");
        const WhatIf after =
            simulate(fixedSize.pools, attemptOf(fixedSize).launch->workload, {.failedNodes = {"tpu-0"}}).value();
        QCOMPARE(after.pending.size(), 4U);
    }

    void theLargestClusterKeepsToMaxResources()
    {
        const Environment environment = withJob({});
        const Value job = yaml(jobWith("worker_nodes: [{instance_type: 8CPU-32GB}], max_resources: {CPU: 30}"));
        QCOMPARE(podsToPlace({job}, Analysis(environment.values), environment.pools, Launcher::Size::Most)->pods.size(),
                 4U);
    }

    void aPodLeadsBackToEachLineThatWroteIt()
    {
        const Environment environment =
            withJob("head_node: {instance_type: 2CPU-8GB}\n"
                    "advanced_instance_config: {metadata: {labels: {a: cluster, b: cluster}}}\n"
                    "worker_nodes:\n"
                    "- required_resources: {cpu: 4, Memory: 16Gi, gpu: 1, accelerator: T4}\n"
                    "  advanced_instance_config: {metadata: {labels: {b: group}}}\n");
        const WorkloadDocument document = WorkloadDocument::read(environment.workloads.files.front());
        const ComputeConfig &config = document.spec.configs.front();
        const Preview pod =
            previewGroup(Analysis(environment.values), config, *config.group("FP-4CPU-16GB-1GPU-T4"), {}).value();
        const Value &labels = pod.object["metadata"]["labels"];
        QCOMPARE(pod.writerOf(labels["a"])->cause.origin.text(), "job.yaml:2");
        QCOMPARE(pod.writerOf(labels["b"])->cause.origin.text(), "job.yaml:5");
        QCOMPARE(pod.object["spec"]["nodeSelector"]["nvidia.com/gpu.product"], "Tesla-T4");
        QCOMPARE(podRequests(pod.object).value("cpu").countText(), "4");
    }

    void aFaultOfTheValuesStopsTheWorkloadAndIsNamed()
    {
        const Attempt attempt =
            attemptOf(withJob(jobWith("worker_nodes: []"), cpuPool,
                              "patches:\n- kind: Pod\n  patch:\n  - {op: add, path: /spec/containers/0/volumeMounts/-, "
                              "value: {name: data, mountPath: /d}}\n"));
        QCOMPARE(attempt.prospect, Prospect::Fails);
        PW_VERIFY_CONTAINS(attempt.reasons.first(), "layer2.yaml:4");
    }

    void whatIsUnknownIsNeitherFineNorRefused()
    {
        for (const Environment &environment :
             {withJob("entrypoint: x\ncompute_config: big:2\n"), withJob(jobWith("auto_select_worker_config: true")),
              withJob("entrypoint: x\n"), withJob(jobWith("worker_nodes: []"), "[]")}) {
            const Attempt attempt = attemptOf(environment);
            QCOMPARE(attempt.prospect, Prospect::Unknown);
            QCOMPARE(attempt.reasons.size(), 1);
        }
    }

    void publicFilesRaiseNoFalseError()
    {
        PW_NEED_SHARED_CASES();
        for (const QString name : {"aks-service-prefer-spot", "aks-service-small-llm", "hyperpod-compute-config"}) {
            const Findings findings = workloadFindingsOf(
                withJob(contentsOf(sharedPath("real-files/" + name + ".yaml")), "[]",
                        "workloads: {instanceTypes: {additional: {22CPU-100GB-1xA100: {resources: {CPU: 22, GPU: 1, "
                        "memory: 100Gi, accelerators: [A100]}}}}}"));
            for (const Finding &finding : findings)
                QVERIFY2(finding.severity == Severity::Info, qPrintable(name + ": " + finding.message));
        }
    }

    void theSampleJobsRun()
    {
        const Project project = sampleProject("environments");
        QStringList summaries;
        for (const WorkloadOutlook &outlook : outlooksOf(project.environments()))
            summaries << outlook.document->file + ": " + outlook.summary(project.names());
        QCOMPARE(summaries, QStringList({"embed.yaml: Runs on burst, after trying prod.", "etl.yaml: Runs on prod.",
                                         "notebook.yaml: Runs on dev.", "ranker.yaml: Runs on prod.",
                                         "train.yaml: Runs on prod."}));
    }

    void aFileLeavesItsFolderWithoutTakingTheOthers()
    {
        Project project{.workloads = {"/p/jobs"}};
        for (const char *name : {"/p/jobs/a.yaml", "/p/jobs/b.yaml", "/p/jobs2.yaml"})
            project.addWorkload({.name = name});
        QCOMPARE(project.workloads, QStringList({"/p/jobs", "/p/jobs2.yaml"}));
        project.removeWorkload("/p/jobs/a.yaml");
        QCOMPARE(project.workloads, QStringList({"/p/jobs/b.yaml", "/p/jobs2.yaml"}));
        QCOMPARE(project.environment(0).workloads.files.size(), 2U);
    }
};

PW_REGISTER_TEST(WorkloadTest)

} // namespace pw::test

#include "WorkloadTest.moc"
