#include "theme/Card.h"
#include "ui/Session.h"

#include <QAction>
#include <QGuiApplication>
#include <QListWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace pw::test {
namespace {

void openWithPool(Session &session, const QByteArray &type, const QByteArray &pool)
{
    session.folder.write("values.yaml",
                         minimalValues()
                             + "workloads:\n  instanceTypes:\n    enableDefaults: false\n    additional:\n      big: "
                             + type + " # ours\n");
    QVERIFY(session.window.workspace().open(
        {session.folder.write("podwright.yaml", "formatVersion: 1\nvalues: [values.yaml]\npools: [" + pool + "]\n")}));
    session.openPage("Overview");
}

void takeRemedy(Session &session, const QString &fact)
{
    session.toggleRow("overview/findingFacts", fact);
    session.settle();
}

QString sidebarNote(Session &session, const QString &page)
{
    return session.find<QListWidget>("sidebar")
        ->findItems(page, Qt::MatchExactly)
        .at(0)
        ->data(Qt::AccessibleDescriptionRole)
        .toString();
}

} // namespace

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void aTypeThatFitsNowhereIsPutRightByItsRemedies()
    {
        Session session;
        openWithPool(session, "{resources: {CPU: 16, memory: 64Gi}, nodeSelector: {team: ml}}",
                     "{name: cpu, size: m6i.4xlarge, taints: ['only=ray:NoSchedule']}");
        QCOMPARE(session.find<QLabel>("overview/findingHeadline")->text(), "big fits no node pool");
        PW_VERIFY_CONTAINS(session.rows("overview/findingFacts"), "Label|team=ml|none|Add to the pool");
        QCOMPARE(session.find<StatCard>("typesCard")->figure(), "0 of 1 fit");
        QCOMPARE(sidebarNote(session, "Instance types"), "1 problem");
        session.capture("overview-problem");

        for (const char *fact : {"CPU", "Memory", "Taint"})
            takeRemedy(session, fact);
        session.prompts.answers << "Change";
        takeRemedy(session, "Label");
        QCOMPARE(session.at("workloads.instanceTypes.additional.big.resources.CPU"), Value(15));
        PW_VERIFY_CONTAINS(session.text(), "# ours");
        QCOMPARE(session.find<StatCard>("typesCard")->figure(), "1 of 1 fit");
        QCOMPARE(sidebarNote(session, "Instance types"), "");
        QCOMPARE(session.window.document().undoStack().count(), 4);
    }

    void whatIsNotReadIsUnknown()
    {
        Session session({minimalValues()});
        session.openPage("Overview");
        QCOMPARE(session.find<StatCard>("operatorCard")->figure(), "Unknown");
        QCOMPARE(session.find<StatCard>("undeployedCard")->figure(), "Unknown");
        QCOMPARE(session.find<QLabel>("operatorHealth")->text(), "Not connected");
        PW_VERIFY_CONTAINS(session.rows("overviewTypes"), "4CPU-16GB|Unknown");
    }

    void theYamlOpensOnlyBesidePagesThatEditValues()
    {
        Session session({minimalValues()});
        const QWidget *editor = session.find<QWidget>("yamlEditor");
        session.openPage("Export");
        QVERIFY(!editor->isVisible());
        session.trigger("showYaml");
        QVERIFY(editor->isVisible());
        session.trigger("showYaml");
        session.openPage("Patches");
        QVERIFY(editor->isVisible());
    }

    void theBarNamesTheBranchAndCountsChangedFiles()
    {
        Session session({minimalValues(), "operator: {replicas: 2}\n"});
        const auto git = [&](const QStringList &arguments) {
            const QStringList author{"-C", session.folder.path("."),      "-c", "user.name=Test",
                                     "-c", "user.email=test@example.test"};
            QCOMPARE(runProgram("git", author + arguments, session.folder).status, 0);
        };
        QVERIFY(session.window.findChild<QToolButton *>("gitStatus")->isHidden());
        git({"init", "--initial-branch=trunk"});
        git({"add", "values.yaml"});
        git({"commit", "-m", "First"});
        const auto comeBack = [&] {
            emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
            session.settle();
        };
        comeBack();
        QCOMPARE(session.find<QToolButton>("gitStatus")->text(), "trunk · 1 file changed");
        session.window.document().typeText(0, minimalValues() + "# edited\n");
        session.settle();
        QCOMPARE(session.find<QToolButton>("gitStatus")->text(), "trunk · 2 files changed");
        session.trigger("save");
        git({"commit", "-am", "Second"});
        comeBack();
        QCOMPARE(session.find<QToolButton>("gitStatus")->text(), "trunk · 1 file changed");
    }

    void everyPageHasItsPageInTheManual()
    {
        Session session({minimalValues()});
        auto *sidebar = session.find<QListWidget>("sidebar");
        QSet<QString> chapters;
        for (int row = 0; row < sidebar->count(); ++row) {
            sidebar->setCurrentRow(row);
            session.trigger("help");
            const QString title = session.currentRow("manualContents");
            QVERIFY2(!title.isEmpty(), qPrintable(sidebar->item(row)->text()));
            QVERIFY(session.find<QTextBrowser>("manualText")->toPlainText().startsWith(title));
            chapters << title;
        }
        QVERIFY(chapters.size() > 8);
        session.type("manualSearch", "fits-no-pool");
        QCOMPARE(session.find<QTextBrowser>("manualText")->textCursor().selectedText(), "fits-no-pool");
        emit session.find<QTextBrowser>("manualText")->anchorClicked(QUrl("getting-started.md"));
        QCOMPARE(session.currentRow("manualContents"), "Getting started");
        session.capture("manual");
    }

    void aSampleStartsWithTheTour()
    {
        Session session;
        session.prompts.answers << "AKS";
        session.trigger("chooseSample");
        session.click("tourNext");
        QCOMPARE(session.find<QListWidget>("sidebar")->currentItem()->text(), "Instance types");
        const QWidget *tour = session.find<QWidget>("tour");
        session.click("tourEnd");
        QVERIFY(!tour->isVisible());
    }
};

PW_REGISTER_TEST(FrameTest)

} // namespace pw::test

#include "FrameTest.moc"
