#include "pages/pools/PoolCards.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"
#include "widgets/NodeCards.h"

#include <QAbstractItemModelTester>
#include <QSlider>
#include <QTableView>

namespace pw::test {

class PoolsTest : public QObject {
    Q_OBJECT

private slots:
    void aPoolIsAddedFittedAndSavedInTheProject()
    {
        Session session({minimalValues()
                         + "workloads: {instanceTypes: {enableDefaults: false, additional: {whole: {resources: {CPU: "
                           "16, memory: 64Gi}}}}}\n"});
        session.openPage("Node pools");
        session.trigger("addPool");
        session.type("poolDialog/name", "cpu");
        session.type("poolDialog/size", "m5.4xlarge");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.find<PoolCards>("pools")->faceAt(0).text(),
                           "estimated\nCPU: 15.89 of 16\nMemory: 56.3 GiB of 64 GiB");
        PW_VERIFY_CONTAINS(session.rows("poolDetails"), "Types that fit|0|");
        PW_VERIFY_CONTAINS(session.problems(), "whole fits no node pool");
        session.trigger("suggestTypes");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.rows("poolDetails"), "Types that fit|4|");

        session.openTab("Fit");
        auto *matrix = session.find<QTableView>("fitMatrix");
        const QAbstractItemModelTester tester(matrix->model());
        matrix->setCurrentIndex(matrix->model()->index(0, 0));
        PW_VERIFY_CONTAINS(session.find<Banner>("verdict")->text(), "Lower it to 15");
        matrix->setCurrentIndex(matrix->model()->index(4, 0));
        QCOMPARE(matrix->currentIndex().data().toString(), "2 per node");
        PW_VERIFY_CONTAINS(session.rows("nodeUse"), "16 CPU|0.11|14|1.89|");
        session.type("fitFilter", "WHOLE");
        QCOMPARE(session.rows("fitMatrix"), "No|\nNo|\n");
        session.openTab("Scale from zero");
        PW_VERIFY_CONTAINS(session.find<CodeView>("remedyText")->bytes(), "resources/cpu: 15890m");
        QCOMPARE(session.find<QWidget>("wait")->accessibleName(), "A pod waits about 4 min 50 s for a new node");

        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("save");
        QCOMPARE(runCli({"fit", "--project", "podwright.yaml", "-o", "json"}, session.folder).json()["fits"].size(),
                 10);
        session.openTab("Pools");
        session.trigger("removePool");
        PW_VERIFY_CONTAINS(session.prompts.asked.join(u' '), "last worker pool");
        QCOMPARE(session.window.document().environment().pools.size(), 1);
    }

    void aCaveatOfEveryCellIsSaidOnce()
    {
        Session session({minimalValues()
                         + "patches: [{kind: Pod, patch: [{op: add, path: /spec/volumes/-, value: {name: d, "
                           "persistentVolumeClaim: {claimName: d}}}]}]\n"});
        session.openPage("Node pools");
        session.prompts.files = {
            session.folder.write("p.yaml", "pools: [{name: p, size: m5.4xlarge}, {name: q, size: m5.xlarge, labels: "
                                           "{a: b}, taints: ['k=v:NoExecute']}]")};
        session.trigger("importPools");
        session.selectRow("pools", "q");
        PW_VERIFY_CONTAINS(session.rows("poolDetails"), "Taints|1|\nk=v|NoExecute|");
        PW_VERIFY_CONTAINS(session.rows("poolDetails"), "\na=b|");
        session.openTab("Fit");
        PW_VERIFY_CONTAINS(session.rows("fitMatrix"), "7 per node|No|");
        QCOMPARE(session.find<Banner>("fitCaveats")->text(),
                 "Persistent volumes are not modelled: a disk can tie the pod to one zone or node.");
        QVERIFY(!session.find<QLabel>("assumptions")->text().contains("volumes"));
        session.trigger("previewFit");
        PW_VERIFY_CONTAINS(session.find<QLabel>("shareTitle")->text(), "On a node of p");
    }

    void whatIfFollowsTheSlider()
    {
        Session session({minimalValues()});
        session.openPage("Node pools");
        session.prompts.files = {session.folder.write("p.yaml", "pools: [{name: p, size: m5.xlarge, count: 2}]")};
        session.trigger("importPools");
        session.openTab("What if");
        session.choose("whatIfSource", "Sample: 300 jobs and a node fails");
        PW_VERIFY_CONTAINS(session.rows("troubles"), "and 79 more|Pending.");
        session.click("chooseWorkload");
        session.find<CodeView>("workloadText")
            ->setBytes("head_node: {instance_type: 2CPU-8GB}\nworker_nodes: [{instance_type: 2CPU-8GB, min_nodes: 2}]");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.find<QWidget>("whatIfCounts")->accessibleName(), "Running: 2. Pending: 1.");
        session.choose("event", "A pool is scaled");
        session.find<QSlider>("nodeCount")->setValue(3);
        session.settle();
        PW_VERIFY_CONTAINS(session.find<QWidget>("whatIfCounts")->accessibleName(), "Running: 3. Pending: 0.");
        const std::vector<NodeCard> &nodes = session.find<NodeCards>("whatIfNodes")->nodes();
        QCOMPARE(nodes.size(), 3);
        QCOMPARE(nodes.back().loads.at(0).requested.cpu, Quantity::fromUnits(2));
    }
};

PW_REGISTER_TEST(PoolsTest)

} // namespace pw::test

#include "PoolsTest.moc"
