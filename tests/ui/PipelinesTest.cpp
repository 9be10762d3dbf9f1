#include "project/convert/PipelineExport.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"

namespace pw::test {

class PipelinesTest : public QObject {
    Q_OBJECT

private slots:
    void aHelmReleaseIsEditedThroughTheForms()
    {
        const QByteArray release =
            "# Synced by Flux.\n" + exportAsFlux(analyse({minimalValues()}, "1.4.0")->values(), {}).text.toUtf8();
        Session session({release});
        QCOMPARE(session.window.document().analysis()->values().chart.text(), "1.4.0");
        session.openPage("Values");
        session.type("global.aws.region", "us-west-2");
        session.capture("helmrelease");
        QCOMPARE(session.text(), QByteArray(release).replace("eu-west-1", "us-west-2"));
        QVERIFY(session.window.document().findings().empty());
        session.window.document().undoStack().undo();
        QCOMPARE(session.text(), release);
    }

    void terraformIsNamedWhenOpenedAndReadWhenImported()
    {
        Session session({"resource \"helm_release\" \"op\" {\n}\n"});
        QVERIFY(std::ranges::any_of(session.window.findChildren<Banner *>(), [](const Banner *each) {
            return each->isVisible() && each->text().contains("terraform show -json");
        }));
        session.capture("terraform-opened");
        session.trigger("import");
        session.find<CodeView>("importText")
            ->setBytes(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/cases/terraform-plan.json"));
        session.click("importDialog/submit");
        session.capture("terraform-imported");
        QCOMPARE(session.at("global.cloudDeploymentId"), "<known after apply>");
        QCOMPARE(session.at("global.auth.anyscaleCliToken"), "********");
    }

    void eachExportIsSaved_data()
    {
        QTest::addColumn<QString>("part");
        QTest::newRow("Terraform") << "resource \"helm_release\"";
        QTest::newRow("Flux") << "kind: HelmRelease";
        QTest::newRow("Argo CD") << "valuesObject:";
        QTest::newRow("Node pools") << "aws_eks_node_group";
    }

    void eachExportIsSaved()
    {
        QFETCH(QString, part);
        Session session;
        session.prompts.answers << "EKS";
        session.trigger("chooseSample");
        session.openPage("Export");
        session.selectRow("exportFormat", QTest::currentDataTag());
        session.capture(QString("export-") + QTest::currentDataTag());
        session.prompts.files << session.folder.path("out");
        session.click("saveExport");
        PW_VERIFY_CONTAINS(session.folder.read("out"), part);
    }
};

PW_REGISTER_TEST(PipelinesTest)

} // namespace pw::test

#include "PipelinesTest.moc"
