#include "ui/Session.h"
#include "widgets/Banner.h"

#include <QApplication>
#include <QClipboard>

namespace pw::test {

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void editsAreComparedWithTheSavedFiles()
    {
        Session session({minimalValues()});
        session.type("global.aws.region", "us-east-1");
        session.openPage("Compare");
        PW_VERIFY_CONTAINS(session.diffOf("Settings"),
                           "- global.aws.region: eu-west-1\n+ global.aws.region: us-east-1");
        session.type("changeFilter", "nothing like it");
        QCOMPARE(session.find<QLabel>("noChanges")->text(), "Nothing matches");
        session.type("changeFilter", "");
        session.trigger("save");
        QCOMPARE(session.find<QLabel>("noChanges")->text(), "Nothing differs in effect");
    }

    void aMapIsShownWholeInLines()
    {
        Session session({minimalValues(),
                         "workloads: {instanceTypes: {additional: {big: {resources: {CPU: 8, memory: 32Gi}}}}}\n"});
        session.openPage("Compare");
        session.choose("compareWith", "All but the last file");
        QCOMPARE(session.diffOf("Instance types"), "@@ big @@\n+ resources:\n+   CPU: 8\n+   memory: 32Gi");
    }

    void anOverlayIsComparedWithWhatLiesBelow()
    {
        Session session({minimalValues(), "operator: {replicas: 3}\n"});
        session.openPage("Compare");
        session.choose("compareWith", "All but the last file");
        PW_VERIFY_CONTAINS(session.diffOf("Settings"), "- operator.replicas: 1\n+ operator.replicas: 3");
    }

    void aReportIsMaskedEvenWhileSecretsAreShown()
    {
        Session session({minimalValues("generic")});
        session.trigger("showSecrets");
        session.openPage("Compare");
        session.prompts.files = {session.folder.write("staging/values.yaml", minimalValues())};
        session.choose("compareWith", "Other files");
        PW_VERIFY_CONTAINS(session.diffOf("Settings"), "planted-token");
        session.trigger("copyMarkdown");
        session.prompts.files = {session.folder.path("review.html")};
        session.trigger("saveHtml");
        for (const QString &report : {QApplication::clipboard()->text(), QString(session.folder.read("review.html"))}) {
            PW_VERIFY_CONTAINS(report, "global.auth.anyscaleCliToken");
            PW_VERIFY_CONTAINS(report, "staging/values.yaml");
            QVERIFY(!report.contains("planted-token") && !report.contains(session.folder.path()));
        }
    }

    void aBrokenOtherFileIsNamed()
    {
        Session session({minimalValues()});
        session.openPage("Compare");
        session.prompts.files = {session.folder.write("other.yaml", "a: [\n")};
        session.click("chooseOtherFiles");
        PW_VERIFY_CONTAINS(session.find<Banner>("compareNotes")->text(), "other.yaml:");
    }
};

PW_REGISTER_TEST(CompareTest)

} // namespace pw::test

#include "CompareTest.moc"
