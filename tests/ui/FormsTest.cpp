#include "chart/values/KeyCatalogue.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/YamlEditor.h"

#include <QCheckBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTabBar>

namespace pw::test {

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void showingEveryKeyChangesNothing()
    {
        const QByteArray odd = minimalValues()
                               + "operator: {replicas: many, labels: [a], tolerations: {a: b}}\nworkloads: "
                                 "{enableZoneSelector: 'false'}\n";
        Session session({odd});
        session.openPage("Values");
        session.click("allProviders");
        for (QAbstractButton *section :
             session.window.findChildren<QAbstractButton *>(QRegularExpression("^section "))) {
            if (!section->isChecked())
                section->click();
        }
        session.settle();
        for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys())
            QVERIFY(key.isOfLaterCharts() || session.find<QWidget>(key.path.text()));
        session.type("valuesSearch", "Charts after");
        for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys())
            QVERIFY(!key.isOfLaterCharts() || session.find<QWidget>(key.path.text()));
        for (const char *page : {"Instance types", "Patches", "Preview", "Export"})
            session.openPage(page);
        QCOMPARE(session.text(), odd);
        QCOMPARE(session.window.document().undoStack().count(), 0);
    }

    void typingIsOneStepThatKeepsTheRestAndResetRemovesTheKey()
    {
        const QByteArray original = "# ours\r\noperator:\r\n    replicas: 2 # two\r\n";
        Session session({original});
        session.type("valuesSearch", "operator.container.image.tag");
        session.type("operator.container.image.tag", "1.10");
        QCOMPARE(session.text(), original + "    container:\r\n        image:\r\n            tag: \"1.10\"\r\n");
        QCOMPARE(session.find<YamlEditor>("yamlEditor")->bytes(), session.text());
        QCOMPARE(session.window.document().undoStack().count(), 1);
        QVERIFY(session.find<QLabel>("operator.container.image.tag/keyName")->text().startsWith("●"));

        QTest::keyClick(session.find<QLineEdit>("operator.container.image.tag"), Qt::Key_Z, Qt::ControlModifier);
        session.settle();
        QCOMPARE(session.text(), original);
        session.trigger("redo");
        session.trigger("operator.container.image.tag/reset");
        QCOMPARE(session.text(), original);
        QVERIFY(session.find<QLineEdit>("operator.container.image.tag")->text().startsWith("ci-"));
    }

    void tablesAndTreesWriteTypedValues()
    {
        Session session({minimalValues()});
        session.type("valuesSearch", "operator.tolerations");
        session.trigger("operator.tolerations/addRow");
        session.typeInCell("dedicated");
        session.type("valuesSearch", "operator.securityContext");
        session.trigger("operator.securityContext/addRow");
        session.typeInCell("runAsUser");
        QCOMPARE(session.at("operator"), yaml("{tolerations: [{key: dedicated}], securityContext: {runAsUser: 0}}"));
    }

    void formsEditTheChosenLayerAndSayWhenItIsShadowed()
    {
        Session session({minimalValues(), "global: {aws: {region: us-east-1}}\n"});
        session.find<QTabBar>("layerTabs")->setCurrentIndex(0);
        session.type("global.aws.region", "eu-north-1");
        QVERIFY(session.text(0).contains("eu-north-1"));
        PW_VERIFY_CONTAINS(session.find<Banner>("global.aws.region/shadowNote")->text(), "layer2.yaml:1");
    }

    void aDefaultTypeIsOverriddenRenamedAndDeleted()
    {
        Session session({minimalValues()});
        session.openPage("Instance types");
        session.selectRow("instanceTypes", "4CPU-16GB");
        session.type("cpu", "3");
        QCOMPARE(session.at("workloads.instanceTypes"), yaml("defaults: {4CPU-16GB: {resources: {CPU: 3}}}"));
        PW_VERIFY_CONTAINS(session.rows("instanceTypes"), "4CPU-16GB|3|16Gi||Default, changed");
        session.trigger("renameType");
        session.click("suggestName");
        session.click("submit");
        session.trigger("duplicateType");
        session.click("submit");
        session.selectRow("instanceTypes", "2CPU-8GB");
        session.trigger("deleteType");
        QCOMPARE(session.window.document().analysis()->rendered().instanceTypes.map().keys(),
                 QStringList({"8CPU-32GB", "8CPU-32GB-1xT4", "3CPU-16GB", "3CPU-16GB-2"}));
    }

    void thePathPickerEscapesAndPatchesMove()
    {
        Session session({minimalValues() + "patches:\n  # first\n  - {kind: Service, patch: []}\n"});
        session.openPage("Patches");
        session.trigger("addEmptyPatch");
        session.trigger("addOperation");
        session.click("pathPicker");
        session.type("placeFilter", "annot");
        session.selectRow("places", "annotations");
        session.capture("path-picker");
        session.type("newKey", "a.io/b~c");
        qobject_cast<QDialog *>(session.find<QWidget>("places")->window())->accept();
        session.settle();
        session.find<QPlainTextEdit>("valueText")->setPlainText("8085");
        session.click("submit");
        session.trigger("patchUp");
        QVERIFY(session.text().endsWith(
            "patches:\n  - kind: Pod\n    patch:\n      - op: add\n        path: /metadata/annotations/a.io~1b~0c\n"
            "        value: \"8085\"\n  # first\n  - {kind: Service, patch: []}\n"));
        session.selectRow("patches", "Process tracing");
        QVERIFY(!session.find<QWidget>("patchKind")->isEnabled());
        session.click("patchNote/bannerButton");
        QVERIFY(session.find<QCheckBox>("workloads.enableProcessTracing")->isChecked());
    }

    void anEditThroughAnAliasAsksFirst()
    {
        const QByteArray shared = "global:\n  region: &r eu-west-1\n  aws: {region: *r}\n";
        Session session({shared});
        session.type("global.aws.region", "x");
        QCOMPARE(session.text(), shared);
        PW_VERIFY_CONTAINS(session.prompts.asked.join(u' '), "&r");
        QCOMPARE(session.find<QLineEdit>("global.aws.region")->text(), "eu-west-1");
        session.prompts.answers = {"Change only here"};
        session.type("global.aws.region", "x");
        QCOMPARE(session.at("global"), yaml("{region: eu-west-1, aws: {region: x}}"));
    }

    void brokenYamlMakesFormsReadOnlyUntilMended()
    {
        Session session({minimalValues()});
        auto *editor = session.find<YamlEditor>("yamlEditor");
        editor->setCursorPosition(editor->lines() - 1, 0);
        QTest::keyClicks(editor, "\"");
        session.settle();
        PW_VERIFY_CONTAINS(session.problems(), "values.yaml:6|yaml-syntax");
        QVERIFY(!session.find<QLineEdit>("global.aws.region")->isEnabled());
        QCOMPARE(session.find<QLineEdit>("global.aws.region")->text(), "eu-west-1");
        QTest::keyClick(editor, Qt::Key_Backspace);
        session.settle();
        QVERIFY(session.find<QLineEdit>("global.aws.region")->isEnabled());
        QCOMPARE(session.window.document().undoStack().count(), 0);
    }
};

PW_REGISTER_TEST(FormsTest)

} // namespace pw::test

#include "FormsTest.moc"
