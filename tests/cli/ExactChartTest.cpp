#include "base/Json.h"
#include "cli/Deployment.h"
#include "support/LoopbackServer.h"

namespace pw::test {

class ExactChartTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        PW_NEED(toolPath("helm4/bin/helm"), "Helm");
        qputenv("PODWRIGHT_HELM", toolPath("helm4/bin/helm").toLocal8Bit());
    }

    void typesPatchesAndKeysComeFromTheChart()
    {
        const Folder folder;
        folder.write("v.yaml", minimalValues()
                                   + "trial: {note: mine, replicsa: 2}\npatches:\n  - kind: Pod\n    patch: [{op: add, "
                                     "path: /spec/nope/x, value: 1}]\n");
        const Outcome rendered = runCli({"render", "-f", "v.yaml", "--chart", smallChart(), "-o", "json"}, folder);
        QCOMPARE(rendered.json()["source"], "helm");
        QCOMPARE(rendered.json()["chartVersion"], "2.0.0");
        QCOMPARE(rendered.json()["instanceTypes"].map().keys(), QStringList{"2CPU-8GB"});
        PW_VERIFY_CONTAINS(rendered.err, "Only this chart gives this Pod patch: made-by");
        PW_VERIFY_CONTAINS(rendered.err, "Only the built-in rules give the instance type 4CPU-16GB");

        const QByteArray found = runCli({"check", "-f", "v.yaml", "--chart", smallChart()}, folder).out;
        for (const char *part : {"[chart-differs]", "Did you mean replicas?", "v.yaml:9:"})
            PW_VERIFY_CONTAINS(found, part);
        QVERIFY(!found.contains("trial.note"));
    }

    void theChartsRefusalIsTheResult()
    {
        const Outcome refused = runCli({"render", "--set", "trial.note=x", "--chart", smallChart()}, Folder());
        QCOMPARE(refused.status, 1);
        PW_VERIFY_CONTAINS(refused.err, "global.cloudDeploymentId");
        QCOMPARE(runCli({"render", "--chart", "./nowhere"}, Folder()).status, 2);
    }

    void aChartWithKeysOfItsOwnIsNotHeldToTheOperators()
    {
        const Folder folder;
        QDir(folder.path()).mkpath("c/templates");
        folder.write("c/Chart.yaml", "{apiVersion: v2, name: c, version: 0.1.0}");
        folder.write("c/values.yaml", "shapes: {}\n");
        folder.write("c/templates/t.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: t}\ndata:\n  "
                                           "instance_types.yaml: {{ toJson .Values.shapes | quote }}\n");
        folder.write("v.yaml", "shapes:\n  one: {resources: {CPU: 2, memory: 8Gi}}\n");
        const Outcome checked = runCli({"check", "-f", "v.yaml", "--chart", "c", "--strict"}, folder);
        QVERIFY2(checked.status == 0, checked.out);
        QCOMPARE(runCli({"preview", "pod", "--instance-type", "one", "-f", "v.yaml", "--chart", "c"}, folder).status,
                 0);
    }

    void archivesAndReferencesWork()
    {
        const Folder folder;
        runProgram(toolPath("helm4/bin/helm"), {"package", smallChart()}, folder);
        const LoopbackServer repository(
            [archive = folder.read("small-operator-2.0.0.tgz")](const LoopbackServer::Request &) {
                return HttpReply{200, {}, archive};
            });
        for (const QString &chart :
             {QString("small-operator-2.0.0.tgz"), repository.url() + "/small-operator-2.0.0.tgz"}) {
            const Outcome rendered =
                runCli({"render", "-f", "-", "--chart", chart, "-o", "json"}, folder, minimalValues());
            QVERIFY2(rendered.json()["patches"].size() == 1, rendered.err);
        }
    }
};

PW_REGISTER_TEST(ExactChartTest)

} // namespace pw::test

#include "ExactChartTest.moc"
