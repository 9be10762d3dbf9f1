#include "operations/ReviewDialog.h"
#include "support/LabCluster.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"

namespace pw::test {

/// The Deploy page, exact mode and the cluster import, against real Helm and a real API server.
class DeployPageTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    void aim(Session &session, const QString &space)
    {
        session.window.sessions().cluster.setKubeconfig(m_cluster.kubeconfig());
        session.openPage("Deploy");
        session.click("exportOnly");
        session.type("namespace", space);
        session.type("chart", smallChart());
    }

    static QString said(Session &session, const QString &banner) { return session.find<Banner>(banner)->text(); }

    static QString apply(Session &session, const QString &verb)
    {
        session.click("applyPlan");
        if (const QString offered = session.find<QPushButton>("reviewDialog/submit")->text(); offered != verb)
            return "The button says " + offered;
        session.click("reviewDialog/submit");
        return said(session, "taskResult");
    }

    static void addText(Session &session, const QByteArray &text)
    {
        session.window.document().typeText(0, session.text() + text);
        session.settle();
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
    }

    void fromInstallToUninstall_data() { addRowForEachHelm(); }

    void fromInstallToUninstall()
    {
        QFETCH(QString, helm);
        qputenv("PODWRIGHT_HELM", toolPath(helm + "/bin/helm").toLocal8Bit());
        Session session({minimalValues("generic")});
        aim(session, helm);
        PW_VERIFY_CONTAINS(session.find<QLabel>("environmentPlace")->text(), "Context lab");
        session.click("makePlan");
        session.capture("deploy-plan");
        session.click("applyPlan");
        auto *review = session.find<ReviewDialog>("reviewDialog");
        PW_VERIFY_CONTAINS(review->proposal().title, "in “lab”");
        review->reject();
        QVERIFY(m_cluster.kubectl({"get", "namespace", helm}).status != 0);
        PW_VERIFY_CONTAINS(apply(session, "Install"), "revision 1");
        session.capture("deploy-done");
        session.click("makePlan");
        PW_VERIFY_CONTAINS(session.find<QLabel>("pageLine")->text(), "Nothing to change");

        addText(session, "patches: [{kind: Pod, patch: [{op: add, path: /metadata/labels/team, value: red}]}]\n");
        PW_VERIFY_CONTAINS(said(session, "planSummary"), "stale");
        session.click("planSummary");
        session.selectRow("planParts", "Pods and ingresses");
        PW_VERIFY_CONTAINS(session.find<CodeView>("planDiff")->bytes(), "team: red");
        session.capture("deploy-pods");
        PW_VERIFY_CONTAINS(apply(session, "Upgrade"), "revision 2");

        m_cluster.kubectl({"patch", "configmap/instance-types", "-n", helm, "--type=merge", "-p",
                           R"({"data": {"instance_types.yaml": "2CPU-8GB: {resources: {CPU: 3, memory: 8Gi}}"}})"});
        session.openTab("Release and drift");
        session.capture("deploy-drift");
        session.click("driftNote");
        QCOMPARE(session.at("workloads.instanceTypes.defaults.2CPU-8GB.resources.CPU"), 3);
        session.trigger("rollback");
        PW_VERIFY_CONTAINS(apply(session, "Roll back"), "revision 3");

        session.openTab("Release and drift");
        PW_VERIFY_CONTAINS(session.rows("history"), "Rollback to 1");
        session.trigger("uninstall");
        QCOMPARE(apply(session, "Uninstall"), "Done.");
        QVERIFY(m_cluster.kubectl({"get", "configmap/patches", "-n", helm}).status != 0);
    }

    void aRunningDeployGuardsTheWindowAndCanBeStopped()
    {
        Session session({minimalValues("generic") + "trial: {hangs: true}\n"});
        aim(session, "stopped");
        session.click("makePlan");
        session.prompts.answers << "Stop it";
        session.click("applyPlan");
        session.find<QPushButton>("reviewDialog/submit")->click();
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster.kubectl({"get", "job/hang", "-n", "stopped"}).status, 0, 60'000);
        QVERIFY(!session.window.close());
        session.settle();
        PW_VERIFY_CONTAINS(said(session, "taskResult"), "Cancelled. Revision 1 is now failed");
    }

    void anotherPersonsUpgradeMakesThePlanStale()
    {
        Session session({minimalValues("generic")});
        aim(session, "shared");
        session.click("makePlan");
        QCOMPARE(runCli({"deploy", "-f", "-", "--chart", smallChart(), "--kubeconfig", m_cluster.kubeconfig(), "-n",
                         "shared", "--release", "anyscale-operator", "--yes"},
                        Folder(), minimalValues("gcp"))
                     .status,
                 0);
        PW_VERIFY_CONTAINS(apply(session, "Install"), "The plan is stale");
        session.click("taskResult");
        PW_VERIFY_CONTAINS(session.find<QLabel>("pageLine")->text(), "Upgrade shared/anyscale-operator");
    }

    void aClusterIsImportedPreviewedAndTended()
    {
        runCli({"deploy", "-f", "-", "--chart", smallChart(), "--kubeconfig", m_cluster.kubeconfig(), "-n", "ray",
                "--release", "found", "--yes"},
               Folder(),
               minimalValues()
                   + "patches: [{kind: Pod, patch: [{op: add, path: /metadata/labels/team, value: red}]}]\n");
        m_cluster.put("apiVersion: v1\nkind: Node\nmetadata: {name: n1, labels: {eks.amazonaws.com/nodegroup: "
                      "cpu}}\nstatus: {allocatable: {cpu: 4, memory: 16Gi, pods: 30}}");
        m_cluster.put("apiVersion: v1\nkind: Pod\nmetadata: {name: head-1, namespace: ray, labels: {ray-node-type: "
                      "head}}\nspec: {containers: [{name: ray, image: none, resources: {requests: {cpu: 9}}}]}");
        Session session;
        session.window.sessions().cluster.setKubeconfig(m_cluster.kubeconfig());
        session.trigger("importCluster");
        session.type("clusterImportDialog/release", "found");
        session.click("clusterImportDialog/submit");
        QCOMPARE(session.at("global.cloudProvider"), "aws");
        QCOMPARE(session.window.document().environment().target.kubernetesNamespace, "ray");
        QCOMPARE(session.window.document().environment().pools.at(0).name, "cpu");

        session.openPage("Preview");
        session.click("useLiveBase");
        QTRY_VERIFY_WITH_TIMEOUT(session.rows("liveObjects").contains("head-1"), 30'000);
        session.click("liveBaseDialog/submit");
        PW_VERIFY_CONTAINS(said(session, "liveVerdict"), "it lacks the annotation");
        session.openTab("Steps");
        PW_VERIFY_CONTAINS(session.rows("steps"), "add /metadata/labels/team");
        session.capture("preview-live");

        session.openPage("Live");
        QTRY_VERIFY_WITH_TIMEOUT(session.window.findChild<QWidget *>("waitingPods")->isVisible(), 30'000);
        PW_VERIFY_CONTAINS(session.rows("waitingPods"), "It fits no known pool");
        session.openPage("Deploy");
        session.openTab("Chores");
        session.click("importNodes");
        PW_VERIFY_CONTAINS(said(session, "taskResult"), "Imported 1 pool.");
        session.click("showBudget");
        session.click("budget");
        session.click("reviewDialog/submit");
        PW_VERIFY_CONTAINS(said(session, "budget"), "leaves 1 head pod unprotected");
        session.capture("deploy-chores");
        session.click("budget");
        session.click("reviewDialog/submit");
        QCOMPARE(m_cluster.kubectl({"get", "pdb/anyscale-ray-head-nodes", "-n", "ray"}).status, 0);
    }

    void aLoadBalancersAddressGoesOnlyIntoTheFilesItWasAskedFor_data()
    {
        QTest::addColumn<QString>("meanwhile");
        for (const char *action : {"findSetting", "close", "new"})
            QTest::newRow(action) << action;
    }

    void aLoadBalancersAddressGoesOnlyIntoTheFilesItWasAskedFor()
    {
        QFETCH(QString, meanwhile);
        const QString probe = "ingress/podwright-address-probe";
        Session session({minimalValues()});
        aim(session, "default");
        session.openTab("Chores");
        session.click("findAlbAddress");
        session.type("albDialog/albGroup", "ray");
        session.click("albDialog/submit");
        session.find<QPushButton>("reviewDialog/submit")->click();
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster.kubectl({"get", probe}).status, 0, 30'000);
        session.window.findChild<QAction *>(meanwhile)->trigger();
        m_cluster.kubectl({"patch", probe, "--subresource=status", "--type=merge", "-p",
                           R"({"status": {"loadBalancer": {"ingress": [{"hostname": "ray-1.elb.test"}]}}})"});
        session.settle();
        QCOMPARE(session.window.document().isOpen(), meanwhile != u"close");
        QCOMPARE(session.at("networking.ingress.address").string(),
                 meanwhile == u"findSetting" ? "ray-1.elb.test" : "");
        QCOMPARE(m_cluster.kubectl({"delete", probe}).status, 0);
    }

    void exactModeFollowsEditsAndAddsTheChartsKeys()
    {
        Session session({minimalValues()});
        session.trigger("chartVersion");
        session.type("chartReference", smallChart());
        session.click("exactMode");
        session.click("chartVersionDialog/submit");
        const Document &document = session.window.document();
        QTRY_VERIFY(document.analysis()->values().isRenderedExactly());
        QCOMPARE(document.analysis()->instanceTypes().size(), 1);
        session.openPage("Values");
        session.type("valuesSearch", "trial");
        session.type("trial.note", "typed");
        QCOMPARE(session.at("trial.note"), "typed");
        session.capture("values-exact");
        addText(session, "workloads: {instanceTypes: {additional: {big: {resources: {CPU: 8, memory: 32Gi}}}}}\n");
        QTRY_VERIFY(document.analysis()->values().isRenderedExactly());
        QCOMPARE(document.analysis()->instanceTypes().size(), 2);
    }

    void exactModeIsRememberedButWaitsToBeAsked()
    {
        Session session({minimalValues()});
        session.trigger("chartVersion");
        session.type("chartReference", smallChart());
        session.click("exactMode");
        session.click("chartVersionDialog/submit");
        const Document &document = session.window.document();
        QTRY_VERIFY(document.analysis()->isExact());
        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("saveProject");
        session.trigger("close");
        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("open");
        QVERIFY(!document.analysis()->isExact());
        QVERIFY(std::ranges::none_of(session.window.findChildren<TaskRunner *>(), &TaskRunner::isBusy));
        session.capture("exact-remembered");
        session.find<QAbstractButton>("documentState")->click();
        QTRY_VERIFY(document.analysis()->values().isRenderedExactly());
    }
};

PW_REGISTER_TEST(DeployPageTest)

} // namespace pw::test

#include "DeployPageTest.moc"
