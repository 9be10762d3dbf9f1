#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/ObjectDiffView.h"
#include "widgets/YamlEditor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QSlider>

namespace pw::test {
namespace {

void clickAddedLine(Session &session, const QString &text)
{
    auto *diff = session.find<ObjectDiffView>("objectDiff");
    const QModelIndex line =
        diff->model()->match(diff->model()->index(0, 1), Qt::DisplayRole, text, 1, Qt::MatchContains).value(0);
    QVERIFY(line.data().toString().startsWith(u'+'));
    diff->scrollTo(line);
    QTest::mouseClick(diff->viewport(), Qt::LeftButton, {}, diff->visualRect(line).center());
}

QString lineAtCursor(Session &session)
{
    int line = 0;
    int column = 0;
    auto *editor = session.find<YamlEditor>("yamlEditor");
    editor->getCursorPosition(&line, &column);
    return editor->text(line).trimmed();
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void addAGpuTypeAndAPatchThenPreviewAndExport()
    {
        Session session;
        session.prompts.answers = {"AKS"};
        session.trigger("chooseSample");
        const QByteArray sample = session.text();

        session.openPage("Instance types");
        session.trigger("addType");
        session.type("newTypeDialog/cpu", "6");
        session.type("newTypeDialog/memory", "48GB");
        PW_VERIFY_CONTAINS(session.find<Banner>("objection")->text(), "Use 48Gi");
        session.type("newTypeDialog/memory", "48Gi");
        session.type("newTypeDialog/gpu", "1");
        session.choose("newTypeDialog/accelerator", "T4");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.rows("instanceTypes"), "6CPU-48GB-1xT4|6|48Gi|1 × T4|Additional");

        session.openPage("Patches");
        session.trigger("recipe node-selector");
        session.type("recipeDialog/key", "example.com/pool");
        session.type("recipeDialog/value", "yes");
        session.trigger("recipeDialog/addCondition");
        session.choose("recipeDialog/conditionKey", "Accelerator");
        session.click("submit");
        QCOMPARE(session.at("patches").item(2),
                 yaml("{kind: Pod, selector: anyscale.com/accelerator-type in (T4), "
                      "patch: [{op: add, path: /spec/nodeSelector/example.com~1pool, value: 'yes'}]}"));

        session.openPage("Preview");
        const QAbstractItemModelTester tester(session.find<ObjectDiffView>("objectDiff")->model());
        session.choose("instanceType", "6CPU-48GB-1xT4");
        session.trigger("showYaml");
        clickAddedLine(session, "example.com/pool");
        QCOMPARE(lineAtCursor(session), "value: \"yes\"");
        clickAddedLine(session, "NVIDIA-T4");
        PW_VERIFY_CONTAINS(session.find<Banner>("cause")->text(),
                           "default for workloads.accelerator.nodeSelectors.azure.T4");
        session.openTab("Containers");
        PW_VERIFY_CONTAINS(session.rows("containers"), "ray|5.85|47.6 GiB|1 GPU|");

        session.openPage("Export");
        session.prompts.files = {session.folder.path("out.yaml")};
        session.click("saveExport");
        QCOMPARE(session.folder.read("out.yaml"), session.text());
        QCOMPARE(runCli({"check", "--strict", "-f", "out.yaml"}, session.folder).status, 0);

        session.trigger("undo");
        session.trigger("undo");
        QCOMPARE(session.text(), sample);
    }

    void theLoadBalancerRecipeSplitsARollout()
    {
        Session session({minimalValues()});
        session.openPage("Patches");
        session.trigger("recipe aws-load-balancer");
        session.click("submit");
        session.openPage("Preview");
        session.choose("object", "Ingress");
        session.choose("traffic", "Rollout: primary");
        session.find<QSlider>("canaryWeight")->setValue(30);
        session.settle();
        QCOMPARE(session.find<QWidget>("routeDiagram")->accessibleDescription(),
                 "svc.example.com / to svc-primary: 70%\nsvc.example.com / to svc-canary: 30%");
    }

    void anAdvancedConfigurationIsCheckedAndLaidOver()
    {
        Session session({minimalValues()});
        session.openPage("Preview");
        session.click("advancedConfig");
        session.find<CodeView>("advancedConfigText")
            ->setBytes("{\"spec\": {\"hostname\": \"a\"} // c\n \"metadata\": {}}");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.find<Banner>("objection")->text(), "configuration:2:");
        session.find<CodeView>("advancedConfigText")->setBytes("{\"spec\": {\"hostname\": \"a\"} // c\n}");
        session.click("submit");
        clickAddedLine(session, "hostname");
        QCOMPARE(session.find<Banner>("cause")->text(), "From advanced configuration:1.");
    }

    void secretsAreCoveredUntilAskedFor()
    {
        Session session({minimalValues("generic")});
        const int token = static_cast<int>(session.text().indexOf("planted"));
        session.type("valuesSearch", "cli token");
        QVERIFY(session.find<YamlEditor>("yamlEditor")->isCovered(token));
        QCOMPARE(session.find<QLineEdit>("global.auth.anyscaleCliToken")->echoMode(), QLineEdit::Password);
        session.openPage("Export");
        QVERIFY(!session.find<CodeView>("exportText")->bytes().contains("planted"));
        session.prompts.answers = {"Include"};
        session.click("copyExport");
        QCOMPARE(QApplication::clipboard()->text(), minimalValues("generic"));
        session.trigger("showSecrets");
        session.openPage("Values");
        QVERIFY(!session.find<YamlEditor>("yamlEditor")->isCovered(token));
    }
};

PW_REGISTER_TEST(MainJobTest)

} // namespace pw::test

#include "MainJobTest.moc"
