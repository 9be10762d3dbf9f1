#include "project/Files.h"
#include "ui/Session.h"
#include "widgets/Banner.h"

#include <QDir>
#include <QDirIterator>

namespace pw::test {
namespace {

QStringList draftFiles(const Session &session)
{
    QStringList paths;
    for (QDirIterator file(session.folder.path("recovery"), {"*.json", "*.yaml"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();)
        paths << file.next();
    return paths;
}

/// What a crash leaves: the draft, with no process that holds its lock. Gives all that the draft holds.
QByteArray copyDraftAsAbandoned(const Session &session)
{
    QByteArray all;
    for (const QString &path : draftFiles(session)) {
        session.folder.write("recovery/crashed/" + QFileInfo(path).fileName(), contentsOf(path));
        all += contentsOf(path);
    }
    return all;
}

/// A second window with the session's settings.
struct NextRun {
    explicit NextRun(Session &session) : window(session.settings, session.prompts) { window.show(); }

    [[nodiscard]] Banner *offer() const { return window.findChild<Banner *>("recoveryOffer"); }
    [[nodiscard]] QString notice() const { return window.findChild<Banner *>("notice")->text(); }
    [[nodiscard]] QByteArray text() { return window.document().layers().at(0).text.utf8; }
    void answerOffer() const { offer()->findChild<QPushButton *>()->click(); }

    MainWindow window;
};

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void editsComeBackAfterACrashAndNoSecretIsStored()
    {
        const QByteArray saved = minimalValues("generic") + "# was aph0_planted-token-4711, größer\r\n";
        Session session({saved});
        Environment input = session.window.document().environment();
        const QByteArray edited = input.values.layers[0].text.utf8 += "operator: {replicas: [\n";
        input.pools = poolsOf("[{name: a, size: m5.4xlarge, count: 1}]");
        session.window.document().change("Edit", input);
        QTRY_COMPARE(draftFiles(session).size(), 2);
        QVERIFY2(NextRun(session).offer()->isHidden(), "The draft of a running window is not offered");
        QVERIFY(!copyDraftAsAbandoned(session).contains("planted-token"));

        NextRun next(session);
        PW_VERIFY_CONTAINS(next.offer()->text(), "values.yaml");
        session.prompts.answers = {"Recover"};
        next.answerOffer();
        QCOMPARE(next.text(), edited);
        QCOMPARE(next.window.document().environment().pools, input.pools);
        QVERIFY(next.window.isWindowModified() && next.offer()->isHidden());
        QCOMPARE(session.folder.read("values.yaml"), saved);
        QTRY_VERIFY(!QFileInfo::exists(session.folder.path("recovery/crashed")));
        next.window.document().undoStack().undo();
        QCOMPARE(next.text(), saved);
    }

    void anUnsavedSecretHasToBeEnteredAgain()
    {
        Session session({minimalValues()});
        session.window.document().typeText(0, minimalValues("generic"));
        QTRY_COMPARE(draftFiles(session).size(), 2);
        QVERIFY(!copyDraftAsAbandoned(session).contains("planted-token"));
        NextRun next(session);
        session.prompts.answers = {"Recover"};
        next.answerOffer();
        PW_VERIFY_CONTAINS(next.text(), "anyscaleCliToken: <your-secret-again>");
        PW_VERIFY_CONTAINS(next.notice(), "entered again");
    }

    void setFlagsAreUnsavedWorkButNotTheirSecrets()
    {
        Session session({minimalValues()});
        Environment input = session.window.document().environment();
        input.values.flags = {{SetFlag::Kind::Typed, "global.auth.anyscaleCliToken=zq7x"},
                              {SetFlag::Kind::Typed, "operator.replicas=3"}};
        session.window.document().change("Edit", input);
        QTRY_COMPARE(draftFiles(session).size(), 2);
        QVERIFY(session.window.isWindowModified());
        const QByteArray stored = copyDraftAsAbandoned(session);
        PW_VERIFY_CONTAINS(stored, "operator.replicas=3");
        QVERIFY(!stored.contains("zq7x"));
    }

    void aDraftGoesWhenSavedOrDiscarded()
    {
        Session session({minimalValues()});
        session.type("global.aws.region", "us-east-1");
        QTRY_COMPARE(draftFiles(session).size(), 2);
        copyDraftAsAbandoned(session);
        session.trigger("save");
        QCOMPARE(draftFiles(session).size(), 2);
        const NextRun next(session);
        next.answerOffer();
        QVERIFY2(next.offer()->isVisible(), "Cancel keeps the draft");
        session.prompts.answers = {"Discard"};
        next.answerOffer();
        QCOMPARE(draftFiles(session), QStringList());
    }

    void aFileThatChangesOnDiskIsReadAgain()
    {
        Session session({minimalValues()});
        // Twice, because replacing a file ends the system's watch on it.
        for (const char *provider : {"gcp", "azure"}) {
            QVERIFY(writeBytes(session.folder.path("values.yaml"), minimalValues(provider)));
            QTRY_COMPARE(session.text(), minimalValues(provider));
            QVERIFY(!session.window.isWindowModified());
        }
        session.trigger("undo");
        QCOMPARE(session.text(), minimalValues("gcp"));
        QVERIFY(session.window.isWindowModified());
    }

    void unsavedEditsAreNeverReplacedUnasked()
    {
        Session session({minimalValues()});
        session.type("global.aws.region", "us-east-1");
        session.folder.write("values.yaml", minimalValues("gcp"));
        QTRY_VERIFY(session.window.findChild<Banner *>("notice")->text().contains("has unsaved edits"));
        PW_VERIFY_CONTAINS(session.text(), "us-east-1");
        session.click("notice/bannerButton");
        QCOMPARE(session.text(), minimalValues("gcp"));
        session.trigger("undo");
        PW_VERIFY_CONTAINS(session.text(), "us-east-1");
    }

    void aDeletedFileCanBeSavedAgain()
    {
        Session session({minimalValues()});
        QVERIFY(QFile::remove(session.folder.path("values.yaml")));
        QTRY_VERIFY(session.window.isWindowModified());
        session.trigger("save");
        QCOMPARE(session.folder.read("values.yaml"), minimalValues());
        QVERIFY(!session.window.isWindowModified());
    }

    void aChangedProjectIsReadAgainAndKeepsEdits()
    {
        Session session({minimalValues()});
        const QString project = session.folder.write("podwright.yaml", "formatVersion: 1\nvalues: [values.yaml]\n");
        QVERIFY(session.window.workspace().open({project}));
        session.settle();
        session.type("global.aws.region", "us-east-1");
        session.folder.write("more.yaml", "operator: {replicas: 4}\n");
        session.folder.write("podwright.yaml", "formatVersion: 1\nvalues: [values.yaml, more.yaml]\n");
        QTRY_COMPARE(session.at("operator.replicas"), Value(4));
        QCOMPARE(session.at("global.aws.region"), Value("us-east-1"));
    }
};

PW_REGISTER_TEST(RecoveryTest)

} // namespace pw::test

#include "RecoveryTest.moc"
