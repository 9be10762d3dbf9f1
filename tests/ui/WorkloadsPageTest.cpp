#include "ui/Session.h"
#include "ui/WindowFaults.h"
#include "widgets/Banner.h"
#include "widgets/NodeCards.h"
#include "widgets/YamlEditor.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QUndoStack>

namespace pw::test {

class WorkloadsPageTest : public QObject {
    Q_OBJECT

    static void openSample(Session &session)
    {
        session.window.resize(1280, smallScreen.height());
        session.window.workspace().openSample("environments");
        session.openPage("Workloads");
    }

    static QByteArray shownText(Session &session) { return session.window.document().shownSource().text.utf8; }
    static QString path(Session &session) { return session.find<QWidget>("fallbackPath")->accessibleName(); }
    static QString faults(Session &session)
    {
        return (clippedParts(session.window) + unnamedControls(session.window)).join(u'\n');
    }

    static void addFile(Session &session, const QByteArray &text)
    {
        session.prompts.files << session.folder.write("job.yaml", text);
        session.click("addWorkloads");
    }

private slots:
    void givesAVerdictForEachEnvironmentAndDrawsTheWay()
    {
        Session session;
        openSample(session);
        PW_VERIFY_CONTAINS(session.rows("workloads"),
                           "embed.yaml|Job|Does not run|Never sent|Runs|Runs on burst, after trying prod.|");
        QCOMPARE(path(session), "prod: Does not run after 15 min  → burst: Runs");
        QVERIFY(session.find<NodeCards>("placedNodes")->cardTexts().size() >= 6);
        QCOMPARE(faults(session), "");
        session.capture("workloads");
        session.click("waypoint-prod");
        PW_VERIFY_CONTAINS(session.rows("placedGroups"), "encoders|4 of 6|t4|");
        session.capture("workloads-miss");

        session.selectRow("workloads", "train");
        session.openTab("Pods");
        session.choose("podGroup", "trainers");
        PW_VERIFY_CONTAINS(session.rows("groupPod"), "mountPath: /mnt/scratch");
        QCOMPARE(faults(session), "");
        session.capture("workloads-pod");
        session.click("workloadWhatIf");
        QCOMPARE(session.find<QComboBox>("whatIfSource")->currentText(), "train.yaml");
        PW_VERIFY_CONTAINS(session.find<NodeCards>("whatIfNodes")->cardTexts().join(u' '),
                           "a100-1 · a100; added · 1 pod");
    }

    void aClickOnAVerdictShowsThatEnvironmentAndTheFile()
    {
        Session session;
        openSample(session);
        session.trigger("showYaml");
        const auto *list = session.find<QTreeView>("workloads");
        const QModelIndex onDev = session.rowOf("workloads", "etl").siblingAtColumn(3);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(onDev).center());
        session.settle();
        QVERIFY(session.find<QAbstractButton>("waypoint-dev")->isChecked());
        QCOMPARE(session.find<YamlEditor>("yamlEditor")->bytes(), contentsOf(":/samples/environments/jobs/etl.yaml"));
        session.click("removeWorkload");
        QVERIFY(!session.rows("workloads").contains("etl"));
    }

    void buildsAJobWithoutYaml()
    {
        Session session;
        openSample(session);
        session.click("newWorkload");
        session.type("workloadName", "tune");
        session.click("newWorkloadDialog/submit");
        session.choose("group-workers/instance_type", "8CPU-32GB-1xT4");
        session.type("group-workers/max_nodes", "12");
        session.type("group-workers/min_nodes", "6");
        session.choose("group-workers/market_type", "ON_DEMAND");
        PW_VERIFY_CONTAINS(session.rows("workloads"), "tune.yaml|Job|Does not run|Does not run|Runs|Does not run.|");

        session.click("addFallback");
        session.choose("cloud_resource", "eks-burst");
        session.type("cloud_resource_starting_timeout", "5m");
        QCOMPARE(path(session), "prod: Does not run after 5 min  → burst: Runs");
        session.click("addGroup");
        session.choose("group-workers-2/instance_type", "A declared shape");
        session.type("group-workers-2/CPU", "3");
        QCOMPARE(faults(session), "");
        session.capture("workloads-form");
        QCOMPARE(yaml(shownText(session))["compute_config"]["configs"].item(1)["worker_nodes"].item(1),
                 yaml("{name: workers-2, required_resources: {CPU: 3, memory: 8Gi}, min_nodes: 1, max_nodes: 4}"));
        session.trigger("group-workers-2/removeGroup");
        session.click("removeEntry");
        PW_VERIFY_CONTAINS(session.rows("workloads"), "tune.yaml|Job|Does not run|Never sent|Never sent|");

        session.prompts.files << session.folder.path("podwright.yaml");
        QVERIFY(session.window.workspace().saveProjectAs());
        const Outcome saved = runCli({"workloads", "--project", "podwright.yaml"}, session.folder);
        PW_VERIFY_CONTAINS(saved.out + saved.err, "tune.yaml: Does not run.");
        PW_VERIFY_CONTAINS(saved.out, "embed.yaml: Runs on burst");
    }

    void editsKeepTheTextAndCanBeUndone()
    {
        const QByteArray text =
            "# Nightly\nentrypoint: python x.py\ncompute_config:\n  # Small is enough.\n  head_node:\n"
            "    instance_type: 2CPU-8GB # cheap\n";
        Session session;
        openSample(session);
        addFile(session, text);
        session.openTab("Compute config");
        session.choose("group-head/instance_type", "4CPU-16GB");
        QCOMPARE(shownText(session), QByteArray(text).replace("2CPU-8GB", "4CPU-16GB"));
        session.click("addFallback");
        for (const char *comment : {"# Nightly", "# Small is enough.", "# cheap"})
            PW_VERIFY_CONTAINS(shownText(session), comment);
        session.trigger("undo");
        session.trigger("undo");
        QCOMPARE(shownText(session), text);
        session.click("removeWorkload");
        QVERIFY(!session.rows("workloads").contains("job.yaml"));
        QCOMPARE(session.folder.read("job.yaml"), text);
    }

    void aFindingLeadsToItsFileAndItsFixMendsIt()
    {
        const QByteArray text = "entrypoint: x\nenv_vars: {HF_TOKEN: hf_planted4711}\ncompute_config:\n  head_node: "
                                "{instance_typ: 2CPU-8GB}\n";
        Session session({minimalValues()});
        session.openPage("Workloads");
        addFile(session, text);
        PW_VERIFY_CONTAINS(session.rows("workloads"), "Anyscale refuses the file.");
        session.openPage("Values");
        session.trigger("nextProblem");
        auto *editor = session.find<YamlEditor>("yamlEditor");
        QCOMPARE(editor->bytes(), text);
        QVERIFY(editor->isCovered(static_cast<int>(text.indexOf("planted"))));
        session.click("placementNotes/fixFinding");
        session.click("changeDialog/submit");
        QCOMPARE(editor->bytes(), QByteArray(text).replace("instance_typ", "instance_type"));
        QCOMPARE(session.text(), minimalValues());

        editor->goToLine(1);
        QTest::keyClicks(editor, "[");
        session.settle();
        PW_VERIFY_CONTAINS(session.rows("workloads"), "job.yaml||Does not run|");
        QCOMPARE(session.text(), minimalValues());
        session.openPage("Values");
        QCOMPARE(editor->bytes(), minimalValues());
    }

    void valuesAreNotTakenForAWorkload()
    {
        Session session({minimalValues()});
        session.openPage("Workloads");
        addFile(session, minimalValues());
        QVERIFY(session.window.document().project().workloadFiles.isEmpty());
    }

    void theOverviewSaysWhatAnEditBreaks()
    {
        Session session;
        openSample(session);
        session.openPage("Overview");
        PW_VERIFY_CONTAINS(session.rows("overviewWorkloads"), "train.yaml|Runs||");
        for (int layer = 0; layer < std::ssize(session.window.document().layers()); ++layer)
            session.window.document().typeText(layer, session.text(layer).replace("22CPU-200GB-1xA100", "renamed"));
        session.settle();
        QVERIFY2(
            session.rows("overviewWorkloads").startsWith("train.yaml|Does not run|This breaks train.yaml on prod."),
            qPrintable(session.rows("overviewWorkloads")));
        session.activateRow("overviewWorkloads", "train");
        QCOMPARE(session.currentRow("workloads"), "train.yaml");
    }
};

PW_REGISTER_TEST(WorkloadsPageTest)

} // namespace pw::test

#include "WorkloadsPageTest.moc"
