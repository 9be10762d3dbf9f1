#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"

#include <QDir>
#include <QMimeData>

namespace pw::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsTheEncodingAndUndoStillWorks()
    {
        const QByteArray original = encodeText({minimalValues(), Encoding::Utf16LittleEndian});
        Session session({original});
        session.type("global.aws.region", "us-east-1");
        QVERIFY(session.window.isWindowModified());
        session.trigger("save");
        QVERIFY(!session.window.isWindowModified());
        QCOMPARE(session.folder.read("values.yaml"),
                 encodeText({minimalValues().replace("eu-west-1", "us-east-1"), Encoding::Utf16LittleEndian}));
        session.prompts.files = {session.folder.path("copy.yaml")};
        session.trigger("saveAs");
        session.trigger("undo");
        session.trigger("save");
        QCOMPARE(session.folder.read("copy.yaml"), original);
        QCOMPARE(session.window.workspace().recentFiles().first(), session.folder.path("copy.yaml"));
    }

    void nothingIsLostWithoutAsking()
    {
        Session session({minimalValues()});
        session.type("global.aws.region", "us-east-1");
        session.folder.write("values.yaml", "# a colleague's\n");
        session.trigger("save");
        QCOMPARE(session.folder.read("values.yaml"), "# a colleague's\n");
        QVERIFY(!session.window.close());
        QCOMPARE(session.prompts.asked.size(), 2);

        session.prompts.files = {session.folder.path("no/folder.yaml")};
        session.trigger("saveAs");
        PW_VERIFY_CONTAINS(session.find<Banner>("notice")->text(), "cannot be saved");
        QVERIFY(!session.window.workspace().open({session.folder.path("missing.yaml")}));
        QVERIFY(session.text().contains("us-east-1"));
    }

    void droppedFilesOpenOrLayer()
    {
        Session session;
        session.prompts.answers = {"Add as layer"};
        for (const char *name : {"a.yaml", "b.yaml"}) {
            QMimeData data;
            data.setUrls(
                {QUrl::fromLocalFile(session.folder.write(name, QByteArray("operator: {name: ") + name + "}"))});
            QWidget *target =
                session.window.document().isOpen() ? session.find<CodeView>("yamlEditor")->viewport() : &session.window;
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(target, &enter);
            QCoreApplication::sendEvent(target, &drop);
            session.settle();
        }
        QCOMPARE(session.window.workspace().title(), "a.yaml + b.yaml");
        QCOMPARE(session.at("operator.name"), "b.yaml");
    }

    void aProjectKeepsLayersFlagsAndVersion()
    {
        Session session({"operator: {replicas: 2}\n", "operator: {replicas: 3}\n"});
        session.trigger("setFlags");
        session.trigger("setFlagsDialog/addRow");
        session.typeInCell("global.cloudProvider=gcp");
        session.click("submit");
        session.trigger("chartVersion");
        session.type("chartVersionDialog/chartVersion", "1.7.2");
        session.click("submit");
        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("saveProject");
        const Environment saved = session.window.document().environment();
        QCOMPARE(session.folder.read("podwright.yaml"),
                 "formatVersion: 1\nvalues:\n  - values.yaml\n  - layer2.yaml\nchartVersion: 1.7.2\nset:\n  - "
                 "global.cloudProvider=gcp\n");
        session.trigger("close");
        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("open");
        QVERIFY(session.window.document().environment() == saved);
    }

    void aPastedCommandIsImported()
    {
        Session session;
        session.trigger("import");
        session.find<CodeView>("importText")
            ->setBytes("helm install op anyscale/anyscale-operator --set global.cloudProvider=gcp");
        session.click("submit");
        QCOMPARE(session.text(), "global:\n  cloudProvider: gcp\n");
        QVERIFY(session.window.isWindowModified());
    }
};

PW_REGISTER_TEST(FilesTest)

} // namespace pw::test

#include "FilesTest.moc"
