#include "support/AdmissionWebhook.h"
#include "support/StandInKubelet.h"
#include "ui/Session.h"
#include "ui/WindowFaults.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"
#include <QLineEdit>
#include <QProcess>

namespace pw::test {

/// What the Deploy page shows before, while and after Helm works.
class PlanViewTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    void aim(Session &session, const QString &space, const QString &chart)
    {
        session.window.sessions().cluster.setKubeconfig(m_cluster.kubeconfig());
        session.openPage("Deploy");
        session.click("exportOnly");
        session.type("namespace", space);
        session.prompts.files = QStringList{chart + "/Chart.yaml"};
        session.trigger("browseChart");
        QCOMPARE(session.find<QLineEdit>("chart")->text(), chart);
    }

    static QString said(Session &session, const QString &banner) { return session.find<Banner>(banner)->text(); }
    static QByteArray diff(Session &session) { return session.find<CodeView>("planDiff")->bytes(); }

    static void apply(Session &session)
    {
        session.click("applyPlan");
        session.click("reviewDialog/submit");
    }

    static void setText(Session &session, const QByteArray &text)
    {
        session.window.document().typeText(0, text);
        session.settle();
    }

    static QByteArray teamPatch(const QByteArray &team)
    {
        return "patches: [{kind: Pod, patch: [{op: add, path: /metadata/labels/team, value: " + team + "}]}]\n";
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
        qputenv("PODWRIGHT_HELM", toolPath("helm4/bin/helm").toLocal8Bit());
    }

    void objectsReportAsTheyGoAndRevisionsCompare()
    {
        const AdmissionWebhook webhook(m_cluster);
        StandInKubelet kubelet(m_cluster, "ray");
        const QByteArray values = minimalValues("generic").replace(
            "global:\n", "global:\n  controlPlaneURL: " + webhook.url().toUtf8() + '\n');
        Session session({values + teamPatch("red")});
        aim(session, "ray", fullChart());
        session.click("makePlan");
        PW_VERIFY_CONTAINS(session.rows("planParts"), "patches|ConfigMap|add|");
        PW_VERIFY_CONTAINS(session.rows("planParts"), "|Job|hook|");

        kubelet.setJobs(StandInKubelet::Fate::Unschedulable);
        session.click("applyPlan");
        session.find<QPushButton>("reviewDialog/submit")->click();
        QTRY_VERIFY_WITH_TIMEOUT(session.rows("planParts").contains("|Job|stuck|"), 60'000);
        PW_VERIFY_CONTAINS(diff(session), StandInKubelet::unschedulableMessage);
        session.capture("plan-running");
        kubelet.setLog("8CPU-32GB is not allowed\n");
        kubelet.setJobs(StandInKubelet::Fate::Fails);
        session.settle();
        PW_VERIFY_CONTAINS(diff(session), "8CPU-32GB is not allowed");
        PW_VERIFY_CONTAINS(session.rows("planParts"), "patches|ConfigMap|not applied|");
        PW_VERIFY_CONTAINS(said(session, "taskResult"), "deploy again, or uninstall");
        session.capture("plan-failed");

        kubelet.setJobs(StandInKubelet::Fate::Succeeds);
        session.click("taskResult");
        apply(session);
        PW_VERIFY_CONTAINS(session.rows("planParts"), "patches|ConfigMap|created|");
        PW_VERIFY_CONTAINS(session.rows("planParts"), "|Deployment|ready|");
        QCOMPARE(session.find<QWidget>("revisionStrip")->accessibleDescription(), "1 · failed, 2 · deployed");
        session.capture("plan-done");

        m_cluster.kubectl({"delete", "pdb", "--all", "-n", "ray"});
        setText(session, values + teamPatch("blue"));
        session.click("makePlan");
        session.selectRow("planParts", "patches");
        PW_VERIFY_CONTAINS(diff(session), "-     value: red\n+     value: blue");
        session.capture("plan-upgrade");
        session.window.resize(smallScreen);
        session.settle();
        QCOMPARE((clippedParts(session.window) + unnamedControls(session.window)).join(u' '), "");
        apply(session);

        session.openTab("Release and drift");
        session.trigger("compareRevisions");
        session.choose("revisionsDialog/toRevision", session.find<QComboBox>("toRevision")->itemText(2));
        PW_VERIFY_CONTAINS(said(session, "comparisonSummary"),
                           "From revision 1 (chart 2.0.0, superseded) to revision 3");
        session.selectRow("revisionsDialog/planParts", "patches");
        PW_VERIFY_CONTAINS(session.find<CodeView>("revisionsDialog/planDiff")->bytes(), "+     value: blue");
        session.capture("plan-revisions");
    }

    void unsavedAndUncommittedEditsAreNamed()
    {
        Session session({minimalValues("generic")});
        QCOMPARE(runProgram("git", {"init"}, session.folder).status, 0);
        aim(session, "edits", smallChart());
        setText(session, session.text() + teamPatch("red"));
        const auto checks = [&] {
            QStringList lines;
            for (const QLabel *line : session.find<QWidget>("planChecks")->findChildren<QLabel *>())
                lines << line->text();
            return lines.join(u'\n');
        };
        session.click("makePlan");
        PW_VERIFY_CONTAINS(checks(), "not saved: values.yaml.");
        PW_VERIFY_CONTAINS(said(session, "planSummary"), "unsaved edits");
        session.capture("plan-unsaved");
        session.click("planSummary");
        PW_VERIFY_CONTAINS(session.folder.read("values.yaml"), "team");
        QVERIFY(!checks().contains("not saved"));
        PW_VERIFY_CONTAINS(checks(), "not committed to git: values.yaml.");
    }

    void planAgainMakesTheSameKindOfPlan()
    {
        Session session({minimalValues("generic")});
        aim(session, "direct", smallChart());
        session.click("makePlan");
        apply(session);
        setText(session, minimalValues("generic") + teamPatch("red"));
        session.openTab("Chores");
        session.click("planDirectUpdate");
        setText(session, minimalValues("generic") + teamPatch("blue"));
        PW_VERIFY_CONTAINS(said(session, "planSummary"), "stale");
        session.capture("plan-stale");
        session.click("planSummary");
        PW_VERIFY_CONTAINS(session.find<QLabel>("pageLine")->text(), "Update the ConfigMaps");
    }

    void anotherCloudResourceTakesAConsentOfItsOwn()
    {
        Session session({minimalValues("azure")});
        aim(session, "hazard", smallChart());
        session.click("makePlan");
        apply(session);
        setText(session, minimalValues("aws"));
        session.click("makePlan");
        QVERIFY(said(session, "planSummary").startsWith("The provider changes from azure to aws."));
        session.capture("plan-hazard");
        session.click("applyPlan");
        QVERIFY(!session.find<QPushButton>("reviewDialog/submit")->isEnabled());
        session.click("allowHazard");
        session.capture("plan-hazard-review");
        session.click("reviewDialog/submit");
        PW_VERIFY_CONTAINS(said(session, "taskResult"), "revision 2");
    }

    void driftIsNamedForWhatItIs()
    {
        Session session({minimalValues("generic")});
        aim(session, "drift", smallChart());
        session.click("makePlan");
        apply(session);
        session.openTab("Release and drift");
        QCOMPARE(session.find<QLabel>("noDrift")->text(), "No drift");
        m_cluster.kubectl({"delete", "pdb/anyscale-ray-head-nodes", "-n", "drift"});
        session.trigger("readRelease");
        PW_VERIFY_CONTAINS(said(session, "driftNote"), "deleted or edited");
        session.capture("release-drift");
        session.click("driftNote");
        PW_VERIFY_CONTAINS(session.rows("planParts"), "anyscale-ray-head-nodes|PodDisruptionBudget|missing|");
    }

    void anOperatorThatArgoAppliedIsReadOnly()
    {
        Session session({minimalValues("generic")});
        const Outcome rendered =
            runProgram(toolPath("helm4/bin/helm"), {"template", "op", smallChart(), "-n", "argo", "-f", "values.yaml"},
                       session.folder);
        m_cluster.kubectl({"create", "namespace", "argo"});
        QCOMPARE(
            m_cluster.kubectl({"apply", "-n", "argo", "--field-manager=argocd-controller", "-f", "-"}, rendered.out)
                .status,
            0);
        m_cluster.kubectl({"patch", "configmap/patches", "-n", "argo", "--type=merge", "-p",
                           R"({"data": {"patches.yaml": "[{kind: Pod, patch: []}]"}})"});
        aim(session, "argo", smallChart());
        session.openTab("Release and drift");
        session.capture("release-argo");
        PW_VERIFY_CONTAINS(said(session, "releaseState"), "managed by: Argo CD");
        QCOMPARE(session.find<QLabel>("releaseHealth")->text(), "Operator not ready");
        PW_VERIFY_CONTAINS(said(session, "driftNote"), "Apply them again");
        PW_VERIFY_CONTAINS(session.diffOf("patches"), "kind: Pod");
        QVERIFY(!session.window.findChild<QAction *>("uninstall")->isEnabled());
        session.openTab("Plan");
        session.click("makePlan");
        PW_VERIFY_CONTAINS(said(session, "taskResult"), "Argo CD");
    }

    void theVersionFieldFollowsTheEnvironment()
    {
        Session session;
        session.folder.write("values.yaml", minimalValues());
        session.window.workspace().open({session.folder.write(
            "podwright.yaml", "formatVersion: 2\nvalues: [values.yaml]\ntarget: {kind: helm, context: lab}\n"
                              "environments: {dev: {chartVersion: 1.7.2}, prod: {chartVersion: 1.4.0}}\n")});
        session.settle();
        session.openPage("Deploy");
        session.type("deployVersion", "1.8");
        session.window.document().setActiveEnvironment(1);
        QCOMPARE(session.find<QLineEdit>("deployVersion")->text(), "1.4.0");
    }

    void anInterruptedFirstInstallIsRecoveredByUninstalling()
    {
        const Folder folder;
        const QString helm = toolPath("helm4/bin/helm");
        QProcess install;
        install.start(helm, {"install", "anyscale-operator", smallChart(), "--kubeconfig", m_cluster.kubeconfig(), "-n",
                             "killed", "--create-namespace", "--set", "trial.hangs=true", "-f",
                             folder.write("values.yaml", minimalValues("generic"))});
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster.kubectl({"get", "job/hang", "-n", "killed"}).status, 0, 60'000);
        install.kill();
        install.waitForFinished();
        Session session({minimalValues("generic")});
        aim(session, "killed", smallChart());
        session.click("makePlan");
        PW_VERIFY_CONTAINS(said(session, "taskResult"), "pending-install");
        session.click("taskResult");
        PW_VERIFY_CONTAINS(session.find<QLabel>("pageLine")->text(), "Uninstall killed/");
    }
};

PW_REGISTER_TEST(PlanViewTest)

} // namespace pw::test

#include "PlanViewTest.moc"
