#include "base/Json.h"
#include "support/Provisioners.h"

namespace pw::test {
namespace {

class PricedFolder : public Folder {
public:
    PricedFolder()
    {
        write("v.yaml", minimalValues());
        write("pools.yaml", "pools: [{name: cpu, size: m5.4xlarge, count: 2, minCount: 1, maxCount: 4}]");
        write("job.yaml", "name: j\nentrypoint: e\nimage_uri: example.com/ray:2\ncompute_config: {head_node: "
                          "{instance_type: 2CPU-8GB}, "
                          "worker_nodes: [{instance_type: 8CPU-32GB, min_nodes: 3}]}");
    }

    [[nodiscard]] Outcome run(const QString &line) const { return runCli((line + " -o json").split(u' '), *this); }
    [[nodiscard]] Value priced(const QString &line) const
    {
        return run(line + " -f v.yaml --nodes pools.yaml --region us-east-1").json();
    }
};

} // namespace

class CostCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void costNeedsOnlyPoolsAndARegion()
    {
        const PricedFolder folder;
        const Value reply = folder.run("cost --nodes pools.yaml --region us-east-1").json();
        QCOMPARE(reply["pricesAsOf"], "2026-07-20");
        QCOMPARE(reply["pools"], yaml("[{pool: cpu, size: m5.4xlarge, nodeUsdPerHour: 0.768, nodes: 2, usdPerHour: "
                                      "1.536, minUsdPerHour: 0.768, maxUsdPerHour: 3.072}]"));
        const Value elsewhere = folder.run("cost --nodes pools.yaml --region eu-west-1").json();
        QVERIFY(elsewhere["pricesAsOf"].isNull() && elsewhere["pools"].item(0)["usdPerHour"].isNull());
        folder.write("own.csv", "\xEF\xBB\xBFRegion;Size;usd_hour\r\neu-west-1;m5.4xlarge;0,5\r\n");
        QCOMPARE(folder.run("cost --nodes pools.yaml --region eu-west-1 --prices own.csv").json()["usdPerHour"],
                 Value(1));
        folder.write("bad.csv", "region,size,usd_hour\nr,s,free\n");
        const Outcome refused = folder.run("cost --nodes pools.yaml --prices bad.csv");
        QCOMPARE(refused.status, 1);
        PW_VERIFY_CONTAINS(refused.err, "bad.csv:2");
        QCOMPARE(folder.run("cost").status, 2);
    }

    void podsWorkloadsAndSimulationsHaveTheirPrices()
    {
        const PricedFolder folder;
        const Value fits = folder.priced("fit")["fits"];
        QCOMPARE(fits.item(0)["size"], "m5.4xlarge");
        QCOMPARE(fits.item(0)["usdPerHour"], Value(0.109714));
        QVERIFY(fits.item(1)["usdPerHour"].isNull());
        QCOMPARE(fits.item(4)["strandedShare"], Value(0.464));
        QCOMPARE(folder.priced("workloads --workload job.yaml")["workloads"].item(0)["usdPerHour"], Value(2.304));
        QCOMPARE(folder.priced("simulate --workload job.yaml --expander price")["usdPerHour"], Value(2.304));
        const Value after = folder.priced("simulate --workload job.yaml --scale-down");
        QCOMPARE(after["removedNodes"], yaml("[{pool: cpu, count: 2, nodes: [cpu-2, cpu-1]}]"));
        QCOMPARE(after["usdPerHour"], Value(0.768));
        QCOMPARE(folder.priced("simulate --workload job.yaml --expander random")["error"]["code"], "usage");
    }

    void aProposalIsTakenAsItIsPrinted()
    {
        const PricedFolder folder;
        const Value proposal = folder.priced("optimize --workload job.yaml");
        QCOMPARE(proposal["todayUsdPerHour"], Value(2.304));
        QVERIFY(proposal["usdPerHour"].number() < 1.5);
        folder.write("new.json", toJson(Map{{"pools", proposal["pools"]}}).toUtf8());
        folder.write("types.json",
                     toJson(Map{{"workloads", Map{{"instanceTypes", Map{{"enableDefaults", false},
                                                                        {"additional", proposal["instanceTypes"]}}}}}})
                         .toUtf8());
        const QString taken = " -f v.yaml -f types.json --nodes new.json --workload job.yaml";
        QCOMPARE(folder.run("check --strict" + taken).json()["findings"], Value(List()));
        const Value placed = folder.run("simulate --region us-east-1" + taken).json();
        QCOMPARE(placed["pending"], Value(List()));
        QCOMPARE(placed["usdPerHour"], proposal["usdPerHour"]);
        QCOMPARE(folder.run("optimize -f v.yaml --workload job.yaml --region eu-west-1").json()["error"]["code"],
                 "no-prices");
    }

    void aReportNamesWhatCostsMoreOrLess()
    {
        const PricedFolder folder;
        folder.write("less.yaml",
                     "workloads: {instanceTypes: {defaults: {8CPU-32GB: {resources: {CPU: 7, memory: 24Gi}}}}}");
        const Value reply = folder
                                .run("report --against v.yaml -f v.yaml -f less.yaml --nodes pools.yaml --workload "
                                     "job.yaml --region us-east-1")
                                .json();
        QCOMPARE(reply["changes"]["cost"].size(), 2);
        PW_VERIFY_CONTAINS(reply["text"].string(), "0.384 (−");
        PW_VERIFY_CONTAINS(reply["text"].string(), "as of 2026-07-20");
    }

    void aProjectKeepsItsProvisionerAndPrices()
    {
        const QString project = PODWRIGHT_SOURCE_DIR "/tests/saved/provisioners/podwright.yaml";
        QCOMPARE(runCli({"check", "--strict", "--project", project, "-o", "json"}, Folder()).json()["findings"],
                 Value(List()));
        const Value fit = runCli({"fit", "--project", project, "-o", "json"}, Folder()).json()["fits"].item(0);
        QCOMPARE(fit["size"], "m5.xlarge");
        QCOMPARE(fit["usdPerHour"], Value(0.15));
    }

    void prePullTakesEveryImageAndSecret()
    {
        const PricedFolder folder;
        const Value reply = folder
                                .run("pools -f v.yaml --nodes pools.yaml --pool cpu --export pre-pull --image a:1 "
                                     "--image b:1 --workload job.yaml "
                                     "--pull-secret mine --set workloads.imagePullSecrets[0].name=ours")
                                .json();
        const Value pod = yaml(reply["text"].string().toUtf8())["spec"]["template"]["spec"];
        QStringList images;
        for (const Value &container : pod["initContainers"].list())
            images << container["image"].string();
        QCOMPARE(images.join(u' '), "a:1 b:1 example.com/ray:2");
        QCOMPARE(pod["imagePullSecrets"], yaml("[{name: mine}, {name: ours}]"));
    }
};

PW_REGISTER_TEST(CostCommandsTest)

} // namespace pw::test

#include "CostCommandsTest.moc"
