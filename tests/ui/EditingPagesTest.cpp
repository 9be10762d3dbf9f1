#include "shell/Workbench.h"
#include "support/TestMain.h"
#include "ui/Session.h"
#include "widgets/Banner.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTreeView>

namespace pw::test {
namespace {

void givePools(Session &session, const QByteArray &pools)
{
    session.window.document().setPools("Pools", NodePool::listFrom(yaml(pools).list()).value());
    session.settle();
}

bool showsKey(Session &session, const char *key)
{
    const auto *row = session.window.findChild<QWidget *>(key);
    return row != nullptr && row->isVisible();
}

QString lineOfType(Session &session, const QString &name)
{
    return session.rows("instanceTypes").split(u'\n').filter(name + u'|').value(0);
}

} // namespace

class EditingPagesTest : public QObject {
    Q_OBJECT

private slots:
    void thePoolThatATypeSelectsIsTheOneItMisses()
    {
        Session session(
            {minimalValues("azure")
             + "workloads: {instanceTypes: {additional: {gpu: {nodeSelector: {kubernetes.azure.com/agentpool: cheap}, "
               "resources: {CPU: 7, memory: 40Gi, GPU: 1, accelerators: [T4]}}}}}\n"});
        givePools(session, "[{name: t4, size: Standard_NC16as_T4_v3, labels: {nvidia.com/gpu.product: NVIDIA-T4}}, "
                           "{name: cheap, size: Standard_NC8as_T4_v3, spot: true}]");
        session.openPage("Instance types");
        session.selectRow("instanceTypes", "gpu");
        PW_VERIFY_CONTAINS(session.find<QLabel>("fitNote")->text(), "The nearest pool is cheap.");
        const QString problems = session.problems();
        PW_VERIFY_CONTAINS(problems, "gpu fits no node pool");
        QVERIFY2(!session.window.document().findings().back().message.contains("run the workload on spot"),
                 qPrintable(problems));
    }

    void valuesOfOtherProvidersComeOnRequest()
    {
        Session session({"global: {cloudProvider: azure, gcp: {projectId: left-over}}\n"});
        session.trigger("pageValues");
        QVERIFY(!showsKey(session, "global.aws.region") && !showsKey(session, "section AWS credentials"));
        QVERIFY(showsKey(session, "global.gcp.projectId") && showsKey(session, "section AKS extension"));
        session.click("allProviders");
        QVERIFY(showsKey(session, "global.aws.region"));
        session.click("allProviders");
        session.type("valuesSearch", "aws region");
        QVERIFY(showsKey(session, "global.aws.region"));
        session.type("valuesSearch", "");
        session.choose("global.cloudProvider", "aws");
        QVERIFY(showsKey(session, "global.aws.region") && !showsKey(session, "section AKS extension"));
    }

    void aWideSearchGrowsAsItIsScrolled()
    {
        Session session({minimalValues()});
        session.trigger("pageValues");
        session.type("valuesSearch", "registry");
        session.type("valuesSearch", "operator.");
        QVERIFY(!showsKey(session, "operator.config.status.reportInterval"));
        QScrollBar *bar = session.window.workbench().currentPage()->findChild<QScrollArea *>()->verticalScrollBar();
        QVERIFY(QTest::qWaitFor(
            [&] {
                bar->setValue(bar->maximum());
                return showsKey(session, "operator.config.status.reportInterval");
            },
            60'000));
    }

    void theFitFollowsTypesPatchesAndPools()
    {
        Session session({minimalValues("azure")});
        session.trigger("pageTypes");
        PW_VERIFY_CONTAINS(session.find<Banner>("noPools")->text(), "node pools");
        givePools(session, "[{name: cpu16, size: Standard_D16s_v5, count: 1}]");
        PW_VERIFY_CONTAINS(lineOfType(session, "4CPU-16GB"), "✓ cpu16 · 3 a node|");
        PW_VERIFY_CONTAINS(lineOfType(session, "8CPU-32GB-1xT4"), "✕ No pool||");

        session.selectRow("instanceTypes", "4CPU-16GB");
        session.type("cpu", "7");
        PW_VERIFY_CONTAINS(lineOfType(session, "4CPU-16GB"), "cpu16 · 2 a node|");
        session.type("cpu", "16");
        PW_VERIFY_CONTAINS(session.find<QLabel>("fitReasons")->text(), "Lower it to 15");

        PW_VERIFY_CONTAINS(lineOfType(session, "2CPU-8GB"), "✓ cpu16");
        session.window.document().typeText(
            0, session.text() + "patches: [{kind: Pod, patch: [{op: add, path: /spec/nodeSelector/a, value: b}]}]\n");
        session.settle();
        PW_VERIFY_CONTAINS(lineOfType(session, "2CPU-8GB"), "No pool");
        givePools(session, "[{name: small, size: Standard_D4s_v5, count: 1, labels: {a: b}}]");
        PW_VERIFY_CONTAINS(lineOfType(session, "2CPU-8GB"), "small · 1 a node");
    }

    void aGpuTypeStartsFromItsSpotPool()
    {
        Session session({minimalValues("azure")});
        givePools(session,
                  "[{name: cpu16, size: Standard_D16s_v5, count: 1}, {name: t4spot, size: Standard_NC64as_T4_v3, "
                  "count: 1, spot: true, labels: {nvidia.com/gpu.product: Tesla-T4}, taints: ['team=ml:NoSchedule']}]");
        session.trigger("pageTypes");
        session.trigger("addType");
        session.choose("startPool", "t4spot · Standard_NC64as_T4_v3 · 4 × T4 · spot");
        session.choose("startShape", "4 pods a node");
        const auto said = [&](const char *name) {
            return session.find<QLabel>(QString("newTypeDialog/") + name)->text();
        };
        QCOMPARE(said("fitPill"), "✓ t4spot · 4 a node");
        PW_VERIFY_CONTAINS(said("fitNote"), "must run on spot");
        PW_VERIFY_CONTAINS(session.rows("newTypeDialog/tolerations/rows"), "team|Equal|ml|NoSchedule");
        session.capture("new-type");

        session.type("newTypeDialog/gpu", "8");
        QCOMPARE(said("fitPill"), "✕ No pool");
        QCOMPARE(said("fitNote"), "The nearest pool is t4spot.");
        session.type("newTypeDialog/gpu", "2");
        session.type("typeName", "half");
        session.click("submit");
        QCOMPARE(session.currentRow("instanceTypes"), "half");
        PW_VERIFY_CONTAINS(lineOfType(session, "half"), "t4spot · 2 a node");
    }

    void ownPatchesComeFirstAndHaveNames()
    {
        Session session({minimalValues()
                         + "patches:\n"
                           "  # Cost reports group by\n"
                           "  # this label. Keep it.\n"
                           "  - kind: Pod\n"
                           "    patch: [{op: add, path: /metadata/labels/team, value: ml}]\n"
                           "  # - kind: Pod\n"
                           "  #   patch: []\n"
                           "  - kind: Pod\n"
                           "    selector: anyscale.com/market-type in (SPOT)\n"
                           "    patch: [{op: add, path: /spec/dnsPolicy, value: \"None # really\"}]\n"
                           "  - {kind: Service, patch: [{op: add, path: /a, value: \"b # c\"}]} # For the mesh\n"});
        session.trigger("pagePatches");
        const QStringList rows = session.rows("patches").split(u'\n');
        PW_VERIFY_CONTAINS(rows[0], "Cost reports group by this label|Every Pod|values.yaml:");
        PW_VERIFY_CONTAINS(rows[1], "Sets dnsPolicy to None # really|Pod · Market: SPOT|");
        PW_VERIFY_CONTAINS(rows[2], "For the mesh|Every Service|");
        QVERIFY(!session.find<QTreeView>("patches")->isExpanded(session.rowOf("patches", "The chart's patches")));
        QCOMPARE(session.currentRow("patches"), "Cost reports group by this label");
        PW_VERIFY_CONTAINS(session.find<QLabel>("patchEffects")->text(), "team");
    }

    void savingSaysWhyPoolsNeedAProjectFile()
    {
        Session session({minimalValues()});
        session.trigger("pageValues");
        session.type("global.aws.region", "us-east-1");
        givePools(session, "[{name: p, size: m5.xlarge, count: 2}]");
        session.trigger("save");
        QCOMPARE(session.prompts.asked, QStringList{"Save a project file too?"});
        QVERIFY(session.folder.read("values.yaml").contains("us-east-1"));
        QVERIFY(session.window.isWindowModified());

        session.prompts.answers = {"Save podwright.yaml beside the values"};
        session.trigger("save");
        QVERIFY(!session.window.isWindowModified());
        QCOMPARE(yaml(session.folder.read("podwright.yaml"))["pools"].item(0)["name"], "p");
        givePools(session, "[{name: q, size: m5.xlarge, count: 2}]");
        session.trigger("save");
        QCOMPARE(session.prompts.asked.size(), 2);
        QCOMPARE(yaml(session.folder.read("podwright.yaml"))["pools"].item(0)["name"], "q");
    }

    void aProjectFileThatIsThereAlreadyIsNotReplacedUnasked()
    {
        Session session({minimalValues()});
        session.folder.write("podwright.yaml", "# a colleague's\n");
        givePools(session, "[{name: p, size: m5.xlarge, count: 2}]");
        session.prompts.answers = {"Save podwright.yaml beside the values"};
        session.trigger("save");
        QCOMPARE(session.folder.read("podwright.yaml"), "# a colleague's\n");
    }
};

PW_REGISTER_TEST(EditingPagesTest)

} // namespace pw::test

#include "EditingPagesTest.moc"
