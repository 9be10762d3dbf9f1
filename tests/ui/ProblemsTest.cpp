#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/YamlEditor.h"

namespace pw::test {
namespace {

QByteArray withMistakes()
{
    return minimalValues()
           + "operator:\n  replica: 2\nworkloads:\n  enableZoneSelector: 'false'\n  instanceTypes:\n    additional:\n  "
             "    a:\n        resources: {CPU: 1, memory: 8GB}\n";
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void problemsAreFilteredShownInPlaceAndFixedInOneStep()
    {
        Session session({withMistakes()});
        QCOMPARE(session.problems().count(u'\n'), 3);
        PW_VERIFY_CONTAINS(
            session.find<YamlEditor>("yamlEditor")->hoverText(static_cast<int>(session.text().indexOf("8GB"))),
            "Use 8Gi");
        session.choose("severityFilter", "Errors");
        session.trigger("nextProblem");
        PW_VERIFY_CONTAINS(session.find<Banner>("findingNote")->text(), "8GB is not a quantity");
        session.click("findingNote/bannerButton");
        QVERIFY(session.text().contains("memory: 8Gi"));

        const QByteArray before = session.text();
        session.trigger("fixAll");
        PW_VERIFY_CONTAINS(session.find<CodeView>("changeDiff")->bytes(), "-   replica: 2\n+   replicas: 2\n");
        QCOMPARE(session.text(), before);
        session.click("submit");
        QCOMPARE(session.find<QLabel>("problemSummary")->text(), "No problems");
        session.trigger("undo");
        QCOMPARE(session.text(), before);
    }

    void aProblemCanBeIgnoredWithAComment()
    {
        Session session({withMistakes()});
        session.problems();
        session.type("problemFilter", "unknown-key");
        session.trigger("nextProblem");
        session.trigger("ignoreHere");
        QVERIFY(session.text().contains("  # podwright: ignore unknown-key\n  replica: 2\n"));
        QCOMPARE(session.problems(), "");
    }

    void everyProblemIsListedAndSteppedThroughAsSorted()
    {
        QByteArray values = minimalValues() + "workloads:\n  instanceTypes:\n    additional:\n";
        for (int type = 0; type < 2100; ++type)
            values += "      t" + QByteArray::number(type) + ": {resources: {CPU: 1, memory: 8GB}}\n";
        Session session({values});
        QCOMPARE(session.problems().count("8GB is not a quantity"), 2100);
        session.sortBy("problems", 1);
        session.sortBy("problems", 1);
        session.type("problemFilter", "8GB");
        session.trigger("nextProblem");
        QCOMPARE(session.currentRow("instanceTypes"), "t2099");
        session.capture("many-problems");
    }

    void theEditorCompletesKeysAndValues()
    {
        Session session({"global:"});
        auto *editor = session.find<YamlEditor>("yamlEditor");
        editor->setFocus();
        editor->setCursorPosition(0, 7);
        // Off the screen, nothing is offered and nothing crashes.
        session.window.move(9000, 0);
        editor->complete();
        session.window.move(100 - editor->mapTo(&session.window, QPoint()).x(), 0);
        session.settle();
        for (const char *typed : {"", "cloudP", " az"}) {
            QTest::keyClicks(editor, typed);
            QTest::keyClick(editor, Qt::Key_Return);
        }
        QCOMPARE(session.text(), "global:\n  cloudProvider: azure");
    }

    void flatValuesAreMigratedAfterADiff()
    {
        Session session({"operatorReplicas: 2 # two\n"});
        session.click("documentState/bannerButton");
        session.click("submit");
        QCOMPARE(session.text(), "operator:\n  replicas: 2 # two\n");
        session.trigger("migrate");
        PW_VERIFY_CONTAINS(session.find<Banner>("notice")->text(), "has no flat keys");
    }
};

PW_REGISTER_TEST(ProblemsTest)

} // namespace pw::test

#include "ProblemsTest.moc"
