#include "cli/Deployment.h"

#include <QFileInfo>
#include <csignal>

namespace pw::test {

/// What the command line shows before, while and after Helm works.
class DeployProgressTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    static QByteArray teamPatch(const QByteArray &team)
    {
        return "patches: [{kind: Pod, patch: [{op: add, path: /metadata/labels/team, value: " + team + "}]}]\n";
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
    }

    void aHookExplainsItselfAndTheAdviceWorks_data() { addRowForEachHelm(); }
    void aHookExplainsItselfAndTheAdviceWorks()
    {
        QFETCH(QString, helm);
        FullDeployment release(m_cluster, helm);
        const QString job = QString("Job/") + FullDeployment::hook;
        release.kubelet.setJobs(StandInKubelet::Fate::Fails);
        release.kubelet.setLog("8CPU-32GB is not allowed for " + plantedToken + '\n');
        const Outcome failed = release.deploy({"--set", "global.auth.anyscaleCliToken=" + plantedToken});
        QCOMPARE(failed.status, 1);
        PW_VERIFY_CONTAINS(failed.out, "hook    " + job);
        PW_VERIFY_CONTAINS(failed.err, job + ": failed");
        PW_VERIFY_CONTAINS(failed.err, "ended with exit code 1: Error");
        PW_VERIFY_CONTAINS(failed.err, "8CPU-32GB is not allowed for ********");
        PW_VERIFY_CONTAINS(failed.err, "ConfigMap/patches: not applied");
        PW_VERIFY_CONTAINS(failed.err, "deploy again, or uninstall the release.");
        QVERIFY(!failed.err.contains("roll back"));

        release.kubelet.setJobs(StandInKubelet::Fate::Succeeds);
        const Outcome installed = release.deploy();
        QVERIFY2(installed.status == 0, installed.err);
        PW_VERIFY_CONTAINS(installed.err, job + ": done");
        PW_VERIFY_CONTAINS(installed.err, "ConfigMap/patches: created");
        PW_VERIFY_CONTAINS(installed.err, "Deployment/anyscale-operator: ready");

        release.kubelet.setJobs(StandInKubelet::Fate::Unschedulable);
        release.setValues(teamPatch("red"));
        const Outcome stuck = release.deploy({"--timeout", "3s", "-o", "json"});
        PW_VERIFY_CONTAINS(stuck.err, job + ": stuck");
        const Value error = stuck.json()["error"];
        PW_VERIFY_CONTAINS(error["message"].string(), StandInKubelet::unschedulableMessage);
        PW_VERIFY_CONTAINS(error["hint"].string(), "roll back to revision 2.");
        QCOMPARE(release.run({"rollback", "2", "--yes"}).status, 0);
    }

    void anUpgradeIsShownByPatchAndAnyTwoRevisionsCompare_data() { addRowForEachHelm(); }
    void anUpgradeIsShownByPatchAndAnyTwoRevisionsCompare()
    {
        QFETCH(QString, helm);
        FullDeployment release(m_cluster, helm);
        release.setValues(teamPatch("red"));
        QCOMPARE(release.deploy().status, 0);
        release.setChartVersion("2.1.0");
        release.setValues(teamPatch("blue"));
        const Outcome upgraded = release.deploy();
        PW_VERIFY_CONTAINS(upgraded.out, ": team @@\n");
        PW_VERIFY_CONTAINS(upgraded.out, "-     value: red\n+     value: blue\n");
        PW_VERIFY_CONTAINS(upgraded.out, "Only the chart's label changes in");
        QVERIFY2(!upgraded.out.contains("ServiceAccount/"), upgraded.out);
        PW_VERIFY_CONTAINS(upgraded.err, "ConfigMap/patches: updated");

        const Outcome backwards = release.run({"diff", "2", "1"});
        PW_VERIFY_CONTAINS(backwards.out, "-     value: blue\n+     value: red\n");
        const Value forwards = release.run({"diff", "1", "-o", "json"}).json();
        QCOMPARE(forwards["to"], 2);
        QVERIFY(std::ranges::any_of(forwards["manifests"].list(), [](const Value &difference) {
            return difference["subject"].string().startsWith("ServiceAccount/") && difference["change"] == "changed"
                   && difference["state"] == "relabelled";
        }));
        QCOMPARE(release.run({"diff", "2", "2", "-o", "json"}).json()["changed"], false);
        QCOMPARE(release.run({"diff", "7", "-o", "json"}).json()["error"]["code"], "no-revision");
        QCOMPARE(release.run({"diff", "last"}).status, 2);
    }

    void uncommittedEditsAreNamed()
    {
        const Deployment release(m_cluster);
        const auto git = [&](const QStringList &arguments) {
            const QStringList author{"-c", "user.name=a", "-c", "user.email=a@example.test"};
            return runProgram("git", author + arguments, release.folder).status;
        };
        const QString warning = "not committed to git: values.yaml.";
        QCOMPARE(git({"init"}), 0);
        PW_VERIFY_CONTAINS(release.plan().out, warning);
        git({"add", "values.yaml"});
        QCOMPARE(git({"commit", "-m", "Add values"}), 0);
        QVERIFY(!release.plan().out.contains("not committed"));

        release.setValues(teamPatch("red"));
        release.folder.write(".gitignore", "secrets.yaml\n");
        release.folder.write("secrets.yaml", "{}\n");
        const Value plan = release.plan({"-f", "secrets.yaml", "-o", "json"}).json();
        QCOMPARE(plan["uncommitted"], Value(List{"values.yaml"}));
        PW_VERIFY_CONTAINS(stringsOf(plan["warnings"]).join(u' '), warning);
    }

    void aSignalStopsHelmInGoodOrder_data()
    {
        QTest::addColumn<QString>("helm");
        QTest::addColumn<int>("number");
        QTest::newRow("helm3 SIGHUP") << "helm3" << SIGHUP;
        QTest::newRow("helm4 SIGHUP") << "helm4" << SIGHUP;
        QTest::newRow("helm4 SIGTERM") << "helm4" << SIGTERM;
    }

    void aSignalStopsHelmInGoodOrder()
    {
        QFETCH(QString, helm);
        QFETCH(int, number);
        const Deployment release(m_cluster, helm);
        // A closing terminal signals both programs.
        const QByteArray script = "echo $$ \"$4\" > helm.txt\nexec '" + qgetenv("PODWRIGHT_HELM") + "' \"$@\"";
        qputenv("PODWRIGHT_HELM", release.folder.writeScript("noted-helm", script).toLocal8Bit());
        const std::unique_ptr<QProcess> deploy = release.startHangingDeploy();
        const QByteArrayList noted = release.folder.read("helm.txt").trimmed().split(' ');
        const QString chartCopy = noted.value(1);
        QVERIFY(noted.front().toInt() > 1 && QFileInfo::exists(chartCopy));
        kill(static_cast<pid_t>(deploy->processId()), number);
        kill(noted.front().toInt(), number);
        QVERIFY(deploy->waitForFinished(60'000));
        QCOMPARE(deploy->exitCode(), 1);
        QCOMPARE(release.status()["status"], "failed");
        QVERIFY(!QFileInfo::exists(chartCopy));
    }
};

PW_REGISTER_TEST(DeployProgressTest)

} // namespace pw::test

#include "DeployProgressTest.moc"
