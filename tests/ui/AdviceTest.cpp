#include "ui/Session.h"
#include <QAbstractButton>

namespace pw::test {

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void theChooserShowsWhatAVersionChangesBeforeItIsTaken()
    {
        Session session({minimalValues()});
        session.trigger("chartVersion");
        session.capture("chart-chooser");
        session.choose("chartVersionDialog/chartVersion", "1.3.2");
        session.click("chartVersionDialog/submit");
        QCOMPARE(session.window.document().analysis()->values().chart.text(), "1.3.2");

        session.trigger("adviseUpgrade");
        session.settle();
        PW_VERIFY_CONTAINS(session.diffOf("The operator and its hooks"), "instance-types-validation");
        PW_VERIFY_CONTAINS(session.diffOf("Pods"), "SYS_PTRACE");
        session.capture("upgrade-advisor");
        QCOMPARE(session.window.document().analysis()->values().chart.text(), "1.3.2");
        session.click("chartVersionDialog/submit");
        QCOMPARE(session.window.document().analysis()->values().chart.text(), "1.8.0");
    }

    void aSuggestionShowsItsEffectAndIsNoPartOfFixAll()
    {
        Session session({minimalValues() + "workloads:\n  disableProcessTracing: true\n"});
        PW_VERIFY_CONTAINS(session.problems(), "unknown-key");
        QVERIFY(!session.window.findChild<QAction *>("fixAll")->isEnabled());
        PW_VERIFY_CONTAINS(session.find<QAbstractButton>("fixFinding")->text(), "Suggestion");
        session.click("fixFinding");
        QTRY_VERIFY(session.rows("changeEffect").contains("SYS_PTRACE"));
        session.capture("suggestion");
        session.click("changeDialog/submit");
        QCOMPARE(session.at("workloads.enableProcessTracing"), Value(false));
    }

    void fixAllKeepsTheWorkloads()
    {
        Session session;
        session.folder.write("values.yaml", minimalValues() + "operator: {Replicas: 2}\n");
        session.folder.write("job.yaml", "entrypoint: run\n");
        session.prompts.files = {
            session.folder.write("podwright.yaml", "formatVersion: 2\nvalues: [values.yaml]\nworkloads: [job.yaml]\n")};
        session.trigger("open");
        session.trigger("fixAllProblems");
        session.click("changeDialog/submit");
        QCOMPARE(session.at("operator.replicas"), Value(2));
        QCOMPARE(session.window.document().environment().workloads.files.size(), 1);
    }
};

PW_REGISTER_TEST(AdviceTest)

} // namespace pw::test

#include "AdviceTest.moc"
