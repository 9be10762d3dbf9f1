#include "pages/pools/PoolCards.h"
#include "support/Provisioners.h"
#include "theme/Card.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"
#include <QMenu>

namespace pw::test {

class CostPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aProvisionerIsMadeInAFormFixedAndExported()
    {
        Session session({minimalValues() + "workloads: {enableKarpenterSupport: true}\n"});
        session.openPage("Node pools");
        session.trigger("addProvisioner");
        session.type("provisionerDialog/name", "general");
        PW_VERIFY_CONTAINS(session.rows("madeMachines"), "2CPU-8GB|m5a.xlarge|");
        PW_VERIFY_CONTAINS(session.rows("madeMachines"), "8CPU-32GB-1xT4|None|");
        session.trigger("requirements/addRow");
        session.typeInCell("karpenter.k8s.aws/instance-cpu");
        QVERIFY(!session.find<QPushButton>("submit")->isEnabled());
        session.trigger("requirements/removeRow");
        session.type("provisioner.spec.limits.cpu", "8");
        PW_VERIFY_CONTAINS(session.rows("madeMachines"), "8CPU-32GB|None|");
        session.type("provisioner.spec.limits.cpu", "200");
        session.capture("provisioner-form");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.find<PoolCards>("pools")->faceAt(0).text(), "Karpenter on AWS");
        PW_VERIFY_CONTAINS(session.rows("poolDetails"), "instance-category In c, m, r");
        session.capture("provisioner-card");
        session.prompts.files = {session.folder.path("out.yaml")};
        session.trigger("exportPool");
        QCOMPARE(yaml(session.folder.read("out.yaml"))["spec"]["limits"], yaml("{cpu: 200}"));
        session.openTab("Fit");
        PW_VERIFY_CONTAINS(session.find<Banner>("verdict")->text(), "general makes a m5a.xlarge for it");
        session.capture("provisioner-fit");
        session.trigger("undo");
        QVERIFY(session.window.document().environment().pools.empty());
    }

    void aComputeClassIsEditedWithoutLosingWhatTheFormHides()
    {
        Session session({minimalValues("gcp")});
        session.openPage("Node pools");
        session.prompts.files = {session.folder.write(
            "c.yaml",
            computeClassText(
                "activeMigration: {optimizeRulePriority: true}, nodePoolAutoCreation: {enabled: true}, "
                "priorities: [{gpu: {type: nvidia-l4, count: 1, driverVersion: latest}}, {machineFamily: n2}]"))};
        session.trigger("importPools");
        session.trigger("editPool");
        session.capture("class-form");
        session.selectRow("priorities", "n2");
        session.trigger("priorities/removeRow");
        session.click("submit");
        const Value spec = session.window.document().environment().pools.at(0).written["provisioner"]["spec"];
        QCOMPARE(spec["priorities"], yaml("[{gpu: {type: nvidia-l4, count: 1, driverVersion: latest}}]"));
        QVERIFY(spec["activeMigration"].isSet());
    }

    void pricesFollowTheRegionAndTheUsersList()
    {
        Session session({minimalValues()});
        session.openPage("Node pools");
        session.prompts.files = {
            session.folder.write("p.yaml", "pools: [{name: p, size: m5.4xlarge, count: 2, maxCount: 4}]")};
        session.trigger("importPools");
        session.openTab("Cost");
        QCOMPARE(session.find<StatCard>("costNow")->figure(), "unknown");
        session.choose("priceRegion", "us-east-1");
        QCOMPARE(session.rows("poolCosts"), "p|m5.4xlarge|$0.768|2|$1.536|$0.00|$3.072|\n");
        PW_VERIFY_CONTAINS(session.rows("podCosts"), "8CPU-32GB|p|m5.4xlarge|$0.768|46%|");
        session.prompts.files = {
            session.folder.write("own.csv", "region;size;usd_hour\nus-east-1;m5.4xlarge;0,5\neastus;other;1\n")};
        session.click("importPrices");
        QCOMPARE(session.find<StatCard>("costNow")->figure(), "$1.000");
        PW_VERIFY_CONTAINS(session.find<QLabel>("priceCaption")->text(), "Your prices");
        session.openPage("Instance types");
        PW_VERIFY_CONTAINS(session.find<QLabel>("fitNote")->text(), "A pod costs $0.071 an hour on m5.4xlarge");
        session.openPage("Overview");
        QCOMPARE(session.find<StatCard>("costCard")->figure(), "$1.000");
        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("save");
        QCOMPARE(yaml(session.folder.read("podwright.yaml"))["prices"],
                 yaml("{region: us-east-1, own: [{region: us-east-1, size: m5.4xlarge, usd_hour: 0.5}]}"));
        session.click("costCard");
        session.click("forgetPrices");
        QCOMPARE(session.find<StatCard>("costNow")->figure(), "$1.536");
    }

    void theProposalIsOneUndoStepForOneEnvironment()
    {
        Session session;
        session.window.workspace().openSample("environments");
        session.settle();
        session.openPage("Overview");
        QCOMPARE(session.find<StatCard>("costCard")->figure(), "$2.304");
        session.capture("cost-overview");
        const Project before = session.window.document().project();
        session.openPage("Workloads");
        session.capture("cost-workloads");
        session.openPage("Instance types");
        session.capture("cost-types");
        session.openPage("Node pools");
        session.openTab("Cost");
        session.capture("cost");
        session.openTab("Optimiser");
        session.capture("optimiser");
        PW_VERIFY_CONTAINS(session.rows("todaysPools"), "cpu16|Standard_D16s_v5|");
        PW_VERIFY_CONTAINS(session.find<QLabel>("saving")->text(), "Saves at least $");
        QMenu *counted = session.find<QPushButton>("countedWorkloads")->menu();
        emit counted->aboutToShow();
        QCOMPARE(counted->actions().at(1)->text(), "etl.yaml");
        counted->actions().at(1)->trigger();
        session.settle();
        QVERIFY(!session.rows("proposedPools").contains("spot"));
        session.click("takeProposal");
        const Project &after = session.window.document().project();
        QVERIFY(after.environment(0).pools != before.environment(0).pools);
        QVERIFY(after.environment(1) == before.environment(1));
        QCOMPARE(session.find<QLabel>("saving")->text(), "Today's pools cost no more");
        session.trigger("undo");
        QVERIFY(session.window.document().project() == before);
    }

    void whatIfShowsWhatKeepsANode()
    {
        Session session({minimalValues()});
        session.openPage("Node pools");
        session.prompts.files = {
            session.folder.write("p.yaml", "pools: [{name: p, size: m5.xlarge, count: 3, maxCount: 3}]")};
        session.trigger("importPools");
        session.openTab("What if");
        session.click("chooseWorkload");
        session.find<CodeView>("workloadText")->setBytes(deploymentText("web", 1, "cpu: 3"));
        session.click("submit");
        session.choose("event", "The work ends");
        PW_VERIFY_CONTAINS(session.find<QWidget>("whatIfCounts")->accessibleName(), "Nodes removed: 2.");
        QCOMPARE(session.rows("troubles"), "p-0|Stays. Half of the node or more is requested.|\n");
        session.capture("scale-down");
        session.choose("event", "A pool is replaced");
        session.type("eventSize", "m5.large");
        PW_VERIFY_CONTAINS(session.find<QWidget>("whatIfCounts")->accessibleName(), "Running: 0. Pending: 1.");
        session.openTab("Scale from zero");
        session.choose("remedy", "Pre-pull DaemonSet");
        session.type("images", "a:1, b:2");
        session.type("pullSecrets", "registry");
        session.capture("pre-pull");
        const Value pod = yaml(session.find<CodeView>("remedyText")->bytes())["spec"]["template"]["spec"];
        QCOMPARE(pod["initContainers"].size(), 2);
        QCOMPARE(pod["imagePullSecrets"], yaml("[{name: registry}]"));
    }
};

PW_REGISTER_TEST(CostPagesTest)

} // namespace pw::test

#include "CostPagesTest.moc"
