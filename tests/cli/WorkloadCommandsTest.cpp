#include "support/Fixtures.h"

namespace pw::test {
namespace {

QByteArray entryOn(const QByteArray &resource, const QByteArray &type, int nodes)
{
    return "    - {cloud_resource: " + resource
           + ", head_node: {instance_type: 2CPU-8GB}, worker_nodes: [{instance_type: " + type
           + ", min_nodes: " + QByteArray::number(nodes) + "}]}\n";
}

/// prod is the primary, with two nodes. burst has nine, and the type "wide".
struct TwoClusters : Folder {
    TwoClusters()
    {
        write("base.yaml", minimalValues());
        write("burst.yaml", "workloads: {instanceTypes: {additional: {wide: {resources: {CPU: 14, memory: 52Gi}}}}}\n");
        write("p.yaml",
              "formatVersion: 2\nvalues: [base.yaml]\nworkloads: [jobs]\nenvironments:\n"
              "  prod: {cloudResource: eks-prod, pools: [{name: cpu, size: m5.4xlarge, count: 2}]}\n"
              "  burst: {values: [burst.yaml], cloudResource: eks-burst, pools: [{name: cpu, size: m5.4xlarge, "
              "count: 0, maxCount: 9}]}\n");
        write("jobs/train.yaml",
              "entrypoint: x\ncompute_config:\n  head_node: {instance_type: 2CPU-8GB}\n  worker_nodes:\n"
              "    - {instance_type: 8CPU-32GB, min_nodes: 2}\n");
    }

    [[nodiscard]] Outcome run(const QString &line) const
    {
        return runCli((line + " --project p.yaml").split(u' '), *this);
    }

    [[nodiscard]] Value outlookOf(const QByteArray &top, const QByteArray &strategy, const QByteArray &entries) const
    {
        write("one.yaml", top + "\ncompute_config:\n  flags: {cloud_resource_strategy: " + strategy
                              + ", cloud_resource_starting_timeout: 15m}\n  configs:\n" + entries);
        return run("workloads --workload one.yaml -o json").json()["workloads"].item(0);
    }
};

} // namespace

class WorkloadCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aJobFallsBackInItsOrder()
    {
        const TwoClusters project;
        const Value late = project.outlookOf("entrypoint: x", "input_order",
                                             entryOn("eks-prod", "8CPU-32GB", 4) + entryOn("eks-burst", "wide", 4));
        QCOMPARE(late["runs"], Value(true));
        QCOMPARE(late["environment"], "burst");
        const Value &miss = late["attempts"].item(0);
        QCOMPARE(miss["environment"], "prod");
        QCOMPARE(miss["runs"], Value(false));
        QCOMPARE(miss["waitSeconds"], Value(900));
        PW_VERIFY_CONTAINS(miss["reasons"].item(0).string(), "The pool cpu has at most 2 nodes");
        QVERIFY(late["startSeconds"].number() > 900);

        const Value early = project.outlookOf("entrypoint: x", "input_order",
                                              entryOn("eks-burst", "wide", 1) + entryOn("eks-prod", "wide", 1));
        QCOMPARE(early["attempts"].size(), 1);
        const Value nowhere = project.outlookOf("entrypoint: x", "input_order",
                                                entryOn("eks-prod", "wide", 1) + entryOn("eks-burst", "wide", 10));
        QCOMPARE(nowhere["runs"], Value(false));
        QVERIFY(nowhere["environment"].isNull());
        PW_VERIFY_CONTAINS(nowhere["attempts"].item(0)["reasons"].item(0).string(), "no instance type “wide”");
    }

    void byAvailabilityTheOrderIsUnknown()
    {
        const Value outlook = TwoClusters().outlookOf(
            "entrypoint: x", "availability", entryOn("eks-prod", "8CPU-32GB", 1) + entryOn("eks-burst", "wide", 1));
        QCOMPARE(outlook["attempts"].size(), 2);
        QCOMPARE(outlook["summary"], "Can run on prod, burst. The order in which Anyscale tries them is unknown.");
    }

    void aServiceStaysOnThePrimary()
    {
        const Value outlook = TwoClusters().outlookOf(
            "applications: []", "input_order", entryOn("eks-prod", "8CPU-32GB", 4) + entryOn("eks-burst", "wide", 1));
        QCOMPARE(outlook["runs"], Value(false));
        QCOMPARE(outlook["attempts"].size(), 1);
    }

    void anUnknownResourceIsNeverFine()
    {
        const TwoClusters project;
        QVERIFY(project.outlookOf("entrypoint: x", "input_order", entryOn("eks-brust", "wide", 1))["runs"].isNull());
        PW_VERIFY_CONTAINS(project.run("check --workload one.yaml").out, "Did you mean eks-burst?");
    }

    void aBrokenOrMissingFileSpoilsNoOther()
    {
        const TwoClusters project;
        project.write("jobs/broken.yaml", "entrypoint: x\ncompute_config: [\n");
        project.write("p.yaml", project.read("p.yaml").replace("[jobs]", "[jobs, gone.yaml]"));
        const Outcome listed = project.run("workloads -o json");
        QCOMPARE(listed.status, 0);
        PW_VERIFY_CONTAINS(listed.err, "p.yaml:3");
        const Value workloads = listed.json()["workloads"];
        QCOMPARE(workloads.item(0)["runs"], Value(false));
        QCOMPARE(workloads.item(0)["findings"].item(0)["file"], "jobs/broken.yaml");
        QCOMPARE(workloads.item(1)["file"], "jobs/train.yaml");
        QCOMPARE(workloads.item(1)["environment"], "prod");
        QCOMPARE(project.run("check").status, 1);
        QCOMPARE(project.run("render --env prod").status, 0);
    }

    void aJobWithoutAResourceIsCheckedWhereItIsSent()
    {
        const TwoClusters project;
        project.write("one.yaml", "head_node: {instance_type: wide}\nworker_nodes: []\n");
        const Value findings = project.run("check --workload one.yaml -o json").json()["findings"];
        QCOMPARE(
            std::ranges::find(findings.list(), Value("workload-type"), [](const Value &each) { return each["rule"]; })
                ->
                operator[]("environment"),
            "prod");
        QCOMPARE(project.run("check --workload one.yaml --env burst").status, 0);
        QCOMPARE(
            project.run("workloads --workload one.yaml --env burst -o json").json()["workloads"].item(0)["environment"],
            "burst");
    }

    void fixesKeepTheText()
    {
        const TwoClusters project;
        const QByteArray job = "entrypoint: x  # why\r\ncompute_config:\r\n  worker_nodes:\r\n  - {instance_type: "
                               "8CPU-32G, min_node: 1}\r\n";
        for (const char *name : {"jobs/a.yaml", "jobs/b.yaml"})
            project.write(name, job);
        QCOMPARE(project.run("check --fix").status, 0);
        for (const char *name : {"jobs/a.yaml", "jobs/b.yaml"})
            QCOMPARE(project.read(name), QByteArray(job).replace("32G,", "32GB,").replace("min_node", "min_nodes"));
    }

    void aReportNamesWhatStopsAndStarts()
    {
        const TwoClusters project;
        const QString removal = "workloads.instanceTypes.defaults.8CPU-32GB=null";
        const Value stops = project.run("report --env prod --against p.yaml -o json --set " + removal).json();
        QCOMPARE(stops["workloads"].size(), 1);
        QCOMPARE(stops["workloads"].item(0)["file"], "jobs/train.yaml");
        QCOMPARE(stops["workloads"].item(0)["before"], Value(true));
        QCOMPARE(stops["workloads"].item(0)["after"], Value(false));
        QVERIFY(stops["notes"].holds("This breaks train.yaml on prod."));
        QCOMPARE(project.run("report --env prod --against p.yaml -o json --against-set " + removal)
                     .json()["workloads"]
                     .item(0)["after"],
                 Value(true));
        QCOMPARE(project.run("report --env prod --against p.yaml -o json").json()["workloads"], Value(List()));
        const Value result = project.run("report --env prod --against p.yaml -o sarif --set " + removal)
                                 .json()["runs"]
                                 .item(0)["results"]
                                 .item(0);
        QCOMPARE(result["ruleId"], "workload-stops");
        PW_VERIFY_CONTAINS(result["message"]["text"].string(), "This breaks train.yaml on prod.");
        QCOMPARE(result["locations"].item(0)["physicalLocation"]["region"]["startLine"], Value(5));
    }

    void aGroupsPodIsShownWithoutItsSecrets()
    {
        const TwoClusters project;
        project.write("one.yaml",
                      "entrypoint: x\nenv_vars: {HF_TOKEN: s3cr3t-T0ken-99}\ncompute_config:\n  worker_nodes:\n"
                      "  - name: w\n    instance_type: 8CPU-32GB\n    market_type: PREFER_SPOT\n"
                      "    advanced_instance_config: {metadata: {labels: {copy: \"s3cr3t-T0ken-99 !\"}}}\n");
        const Outcome pod = project.run("preview pod --env prod --workload one.yaml --group w");
        PW_VERIFY_CONTAINS(pod.out, "anyscale.com/market-type: SPOT");
        PW_VERIFY_CONTAINS(pod.out, "one.yaml:8");
        const QByteArray all =
            pod.out + project.run("check --workload one.yaml").out + project.run("workloads --workload one.yaml").out;
        QVERIFY2(!all.contains("s3cr3t"), all);
        QCOMPARE(project.run("preview pod --env prod --workload one.yaml --group nope").status, 2);
    }

    void aJobInTheWrongPlaceIsRecognised()
    {
        const TwoClusters project;
        PW_VERIFY_CONTAINS(project.run("check -f jobs/train.yaml").out, "[workload-as-values]");
        PW_VERIFY_CONTAINS(
            project.run("preview pod --env prod --instance-type 2CPU-8GB --advanced-config jobs/train.yaml").err,
            "--workload");
    }

    void simulateRefusesWhatAnyscaleRefusesAndPlacesItsOwnEntry()
    {
        const TwoClusters project;
        project.write("one.yaml", "head_node: {instance_type: 2CPU-8GB}\nadvanced_instance_config:\n"
                                  "  spec: {containers: [{name: ray, volumeMounts: [{name: data, mountPath: /d}]}]}\n");
        const Outcome refused = project.run("simulate --env prod --workload one.yaml");
        QCOMPARE(refused.status, 1);
        PW_VERIFY_CONTAINS(refused.err, "one.yaml:3");
        project.write("one.yaml", "configs:\n" + entryOn("eks-prod", "8CPU-32GB", 1) + entryOn("eks-burst", "wide", 3));
        const Value placed = project.run("simulate --env burst --workload one.yaml -o json").json();
        QCOMPARE(placed["placements"].size(), 4);
        QVERIFY(placed["notes"].holds("Of the job's cloud resources, only eks-burst is placed here."));
    }
};

PW_REGISTER_TEST(WorkloadCommandsTest)

} // namespace pw::test

#include "WorkloadCommandsTest.moc"
