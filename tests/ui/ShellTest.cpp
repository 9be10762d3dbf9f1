#include "ui/Session.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>

namespace pw::test {
namespace {

void runFromPalette(Session &session, const QString &words)
{
    session.trigger("commands");
    session.type("paletteSearch", words);
    QTest::keyClick(session.find<QLineEdit>("paletteSearch"), Qt::Key_Return);
    session.settle();
}

QString pageOf(const MainWindow &window)
{
    return window.findChild<QListWidget *>("sidebar")->currentItem()->text();
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void thePaletteRunsCommandsAndFindsPlaces()
    {
        Session session({minimalValues()});
        runFromPalette(session, "view export");
        QCOMPARE(pageOf(session.window), "Export");
        runFromPalette(session, "4cpu-16gb");
        QCOMPARE(pageOf(session.window), "Instance types");
        QCOMPARE(session.currentRow("instanceTypes"), "4CPU-16GB");
        runFromPalette(session, "aws.region");
        QCOMPARE(pageOf(session.window), "Values");
    }

    void thePaletteLeavesOutWhatCannotBeDone()
    {
        Session session;
        session.trigger("commands");
        PW_VERIFY_CONTAINS(session.rows("paletteList"), "File › Open…|Ctrl+O");
        QVERIFY(!session.rows("paletteList").contains("File › Save"));
    }

    void theLanguageIsASetting()
    {
        Session session;
        session.trigger("language-ja");
        QCOMPARE(session.settings.value("language").toString(), "ja");
        session.trigger("language-");
        QVERIFY(!session.settings.contains("language"));
    }

    void theLayoutIsRemembered()
    {
        Session session({minimalValues()});
        session.openPage("Patches");
        auto *splitter = session.find<QSplitter>("patchesSplitter");
        splitter->setSizes({100, 400});
        emit splitter->splitterMoved(100, 1);
        session.trigger("showYaml");
        QVERIFY(session.window.close());

        MainWindow next(session.settings, session.prompts);
        next.workspace().open({session.folder.path("values.yaml")});
        next.show();
        QTRY_VERIFY(next.findChild<QSplitter *>("patchesSplitter") != nullptr);
        QCOMPARE(pageOf(next), "Patches");
        QVERIFY(!next.findChild<QWidget *>("yamlEditor")->isVisible());
        const QList<int> sizes = next.findChild<QSplitter *>("patchesSplitter")->sizes();
        QVERIFY(2 * sizes[0] < sizes[1]);
    }

    void noTwoCommandsShareTheirKeys()
    {
        const Session session({minimalValues()});
        QSet<QKeySequence> taken;
        for (const QAction *action : session.window.findChildren<QAction *>(Qt::FindDirectChildrenOnly)) {
            for (const QKeySequence &keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        QVERIFY(taken.contains(QKeySequence::Save));
    }
};

PW_REGISTER_TEST(ShellTest)

} // namespace pw::test

#include "ShellTest.moc"
