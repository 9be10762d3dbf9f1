#include "base/Tree.h"
#include "support/AzureDesk.h"
#include "support/LabCluster.h"
#include "support/StandInGateway.h"

namespace pw::test {
namespace {

const QByteArray offlineAnswers = R"(offline: true
provider: aws
region: eu-west-1
cluster: lab
cloud: research
folder: out
pools: [{name: cpu, size: m6i.4xlarge, count: 2}]
values: {operator: {replicas: 2}}
)";

} // namespace

class SetupAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongAnswerIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("said");
        const auto add = [](const char *from, const char *to, const char *said) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << said;
        };
        add("region:", "Regoin:", "a.yaml:3: A set-up has no answer called Regoin. Did you mean region?");
        add("aws", "eks", "provider cannot be “eks”");
        add("cloud: research", "traffic: nginx", "Name the resource, and the Anyscale cloud");
        add("cluster: lab", "cluster: [a, b]", "cluster cannot be a list");
        add("folder: out", "bucket: Big_Bucket", "“Big_Bucket” cannot be used");
    }

    void aWrongAnswerIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, said);
        const Folder folder;
        folder.write("a.yaml", QByteArray(offlineAnswers).replace(from, to));
        const Outcome refused = runCli({"setup", "--answers", "a.yaml", "--yes"}, folder);
        QVERIFY(refused.status != 0);
        PW_VERIFY_CONTAINS(refused.err, said);
        QVERIFY(!QFile::exists(folder.path("out")));
    }

    void answersOfFormat1AreAllTaken()
    {
        const Folder folder;
        folder.write("a.yaml", contentsOf(PODWRIGHT_SOURCE_DIR "/tests/saved/answers/answers.yaml"));
        const Outcome exported = runCli({"setup", "--answers", "a.yaml"}, folder);
        QVERIFY2(exported.status == 0, exported.err);
        const Value resource = yaml(folder.read("out/prod/cloud-resource.yaml"));
        QCOMPARE(resource["name"], "eks-west");
        QCOMPARE(resource["object_storage"]["bucket_name"], "s3://larch-artifacts");
        QCOMPARE(resource["kubernetes_config"]["zones"], yaml("[eu-west-1a, eu-west-1b]"));
        PW_VERIFY_CONTAINS(folder.read("out/prod/access.sh"), "system:serviceaccount:ray:anyscale-operator");
        PW_VERIFY_CONTAINS(folder.read("out/prod/address-probe.yaml"), "internet-facing");
        PW_VERIFY_CONTAINS(folder.read("out/podwright.yaml"), "chartVersion: 1.7.2");
        QCOMPARE(yaml(folder.read("out/prod/values.yaml"))["operator"]["replicas"], 2);
        QCOMPARE(yaml(folder.read("out/podwright.yaml"))["environments"]["prod"]["target"]["release"], "op");
    }

    void theExportedScriptRegistersOnceAndSavesWhatItFinds()
    {
        const AzureDesk desk;
        desk.folder.write("a.yaml", offlineAnswers);
        const Outcome exported = desk.run("setup --answers a.yaml");
        QVERIFY2(exported.status == 0, exported.err);
        QCOMPARE(desk.programs.calls(), "");
        for (const char *script : {"out/setup.sh", "out/access.sh"}) {
            const Outcome linted = runProgram("shellcheck", {script}, desk.folder);
            QVERIFY2(linted.status == 0, linted.out);
        }
        const Value file = yaml(desk.folder.read("out/cloud-resource.yaml"));
        PW_VERIFY_CONTAINS(desk.folder.read("out/access.sh"), file["object_storage"]["bucket_name"].string().mid(5));

        desk.folder.write("out/access.sh", "#!/bin/sh\necho identity: arn:aws:iam::402718365194:role/ray\n");
        for (const char *program : {"helm", "kubectl"})
            desk.programs.replace(program, "true");
        for (int run = 0; run < 2; ++run) {
            const Outcome ran = runProgram(desk.folder.path("out/setup.sh"), {}, desk.folder);
            QVERIFY2(ran.status == 0, ran.err);
        }
        QCOMPARE(desk.programs.calls().count(QRegularExpression("cloud (register|resource create)")), 1);
        const Outcome checked = runCli({"check", "--strict", "-f", "out/values.yaml"}, desk.folder);
        QVERIFY2(checked.status == 0, checked.out);
    }

    void aStoppedRunGoesOnAndAFinishedOneChangesNothing()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        cluster.addEksNode();
        const StandInGateway envoy(cluster);
        const AzureDesk desk;
        desk.programs.replace("helm", "exec '" + toolPath("helm4/bin/helm").toUtf8() + "' \"$@\"");
        const auto answer = [&](const Map &own) {
            const Value shared = Map{{"cloud", "research"}, {"chart", smallChart()}, {"gatewayChart", envoy.chart()}};
            desk.folder.write("a.yaml", toJson(merged(shared, own)).toUtf8());
        };
        const auto run = [&](const QString &more) {
            return desk.run("setup --answers a.yaml -o json" + more, {"--kubeconfig", cluster.kubeconfig()});
        };
        answer({{"environment", "staging"}, {"traffic", "gateway"}});
        const Outcome planned = run(" --plan-only");
        QVERIFY2(planned.json()["changed"] == true, planned.out);
        QCOMPARE(run("").status, 2);
        QVERIFY(!QFile::exists(desk.folder.path("podwright.yaml")));

        desk.programs.folder.write("anyscale-refuses", "");
        PW_VERIFY_CONTAINS(run(" --yes").out, "the quota is used up");
        QFile::remove(desk.programs.folder.path("anyscale-refuses"));
        const Outcome finished = run(" --yes");
        QVERIFY2(finished.json()["address"] == StandInGateway::address, finished.out);
        const QByteArray written = desk.folder.read("podwright.yaml") + desk.folder.read("staging/values.yaml");
        const Outcome again = run("");
        QVERIFY2(again.json()["changed"] == false, again.out);
        QCOMPARE(desk.folder.read("podwright.yaml") + desk.folder.read("staging/values.yaml"), written);
        for (const char *once : {"s3api create-bucket", "create-role", "put-bucket-cors"})
            QCOMPARE(desk.programs.calls().count(once), 1);

        answer({{"environment", "second"}, {"resource", "second"}, {"namespace", "ray"}, {"traffic", "nginx"}});
        const Outcome added = run(" --export-only --yes");
        QVERIFY2(added.status == 0, added.out);
        QCOMPARE(yaml(desk.folder.read("podwright.yaml"))["environments"].size(), 2);
    }
};

PW_REGISTER_TEST(SetupAnswersTest)

} // namespace pw::test

#include "SetupAnswersTest.moc"
