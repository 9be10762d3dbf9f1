#include "base/Json.h"
#include "operations/ReviewDialog.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/Resources.h"
#include "support/ArmStandIn.h"
#include "support/StandInGateway.h"
#include "support/StandInPrograms.h"
#include "ui/Session.h"
#include "widgets/Banner.h"

#include <QPlainTextEdit>
#include <QSpinBox>

namespace pw::test {
namespace {

/// The window beside stand-ins for Azure and for the cloud programs.
struct AzureWindow : Session {
    explicit AzureWindow(const QString &provider = "azure") : Session({"# mine\n" + minimalValues(provider)})
    {
        openPage("Cloud resources");
    }

    void signInTo(const ArmStandIn &azure)
    {
        click("signIn");
        type("signInDialog/armEndpoint", azure.url());
        click("signInDialog/submit");
    }

    void openResource(const CloudResource &resource)
    {
        Environment input = window.document().environment();
        input.cloudResources = {resource};
        window.document().change("Test", input);
        settle();
    }

    void pick(const QString &picker, int index = 0) { choose(picker, find<QComboBox>(picker)->itemText(index)); }
    QString said(const QString &panel) { return find<Banner>(panel + "Task/taskResult")->text(); }
    QString reviewed() { return find<ReviewDialog>("reviewDialog")->proposal().text(); }
    QString states()
    {
        QStringList words;
        for (const QString &row : rows("resourceSteps").split(u'\n').first(8))
            words << row.section(u'|', 2, 2);
        return words.join(", ");
    }
    CloudResource resource() { return window.document().environment().cloudResources.at(0); }

    StandInPrograms programs;
};

} // namespace

class AzureTest : public QObject {
    Q_OBJECT

private slots:
    void createsAResourceWithoutTypingAnId()
    {
        ArmStandIn azure;
        AzureWindow app;
        app.click("firstResource");
        PW_VERIFY_CONTAINS(app.find<Banner>("missingFields")->text(), "Resource name");
        QCOMPARE(app.states(), "next, to do, blocked, blocked, blocked, blocked, blocked, blocked");
        app.signInTo(azure);
        app.type("resourceName", "aks.west");
        PW_VERIFY_CONTAINS(app.find<Banner>("resourceNameNote")->text(), "letters, digits");
        app.type("resourceName", "aks-west");
        for (const char *picker : {"cloud", "cluster", "identity", "account", "container"})
            app.pick(QString("resourceForm/") + picker);
        QCOMPARE(deploymentParameters(app.resource()), deploymentParameters(ArmStandIn::sample()));
        QCOMPARE(app.states(), "done, to do, next, blocked, blocked, to do, blocked, blocked");

        app.selectRow("resourceSteps", "Create");
        azure.intercept("/whatIf", ArmStandIn::reply(429), 2);
        azure.intercept("/result/", {200, {}, "{"});
        azure.intercept("^PUT", {LoopbackServer::dropped, {}, {}}, 1, true);
        azure.expireTokens();
        app.click("previewResource");
        PW_VERIFY_CONTAINS(app.reviewed(), "They are not touched.");
        QCOMPARE(azure.count("^PUT"), 0);
        app.click("reviewDialog/submit");
        QCOMPARE(app.at("global.cloudDeploymentId"), "cldrsrc_standin1");
        QCOMPARE(app.at("global.auth.iamIdentity"), ArmStandIn::clientId);
        QVERIFY(app.text().startsWith("# mine\n"));
        QCOMPARE(app.states(), "done, to do, done, done, next, to do, to do, to do");
        QVERIFY(app.window.document().findings().empty());
        PW_VERIFY_CONTAINS(app.rows("liveResources"), "aks-west|Azure|westeurope|Succeeded|cldrsrc_standin1|");
        app.click("previewResource");
        PW_VERIFY_CONTAINS(app.said("create"), "no change");
        QCOMPARE(azure.count("^PUT"), 1);
    }

    void recreatingAndDeletingAskForTheName()
    {
        ArmStandIn azure;
        AzureWindow app("aws");
        app.openResource(createResource(azure.client(), ArmStandIn::sample("AWS"), {}).value());
        app.signInTo(azure);
        app.selectRow("resourceSteps", "Fields");
        app.type("cloudStorageBucketName", "s3://other/");
        app.click("cloudStorageBucketNameNote/bannerButton");
        app.selectRow("resourceSteps", "Create");
        app.click("previewResource");
        PW_VERIFY_CONTAINS(app.reviewed(), "+ cloudStorageBucketName: s3://other\n");
        QVERIFY(!app.find<QPushButton>("reviewDialog/submit")->isEnabled());
        app.type("typedName", "eks-ireland");
        app.click("reviewDialog/submit");
        QCOMPARE(app.at("global.cloudDeploymentId"), "cldrsrc_standin2");

        app.selectRow("liveResources", "eks-ireland");
        app.trigger("create/deleteLive");
        app.type("typedName", "eks-ireland");
        app.click("reviewDialog/submit");
        QVERIFY(!app.rows("liveResources").contains("eks-ireland"));
        QCOMPARE(app.resource().id, "");
        azure.configure({.hasRole = false});
        app.click("previewResource");
        PW_VERIFY_CONTAINS(app.said("create"), "Anyscale Platform Contributor");
    }

    void aNewWindowTakesUpTheDeployment()
    {
        ArmStandIn azure;
        for (const bool isFirst : {true, false}) {
            azure.configure({.holdsOperations = true});
            AzureWindow app;
            app.openResource(ArmStandIn::sample());
            app.signInTo(azure);
            app.selectRow("resourceSteps", "Create");
            app.click("previewResource");
            const int polls = azure.count("^GET .*(/status/|/deployments/)");
            app.find<QPushButton>("reviewDialog/submit")->click();
            QTRY_VERIFY_WITH_TIMEOUT(azure.count("^GET .*(/status/|/deployments/)") > polls + 2, 30'000);
            isFirst ? app.click("createTask/cancelTask") : azure.configure({});
            app.settle();
            PW_VERIFY_CONTAINS(app.said("create"), isFirst ? "Azure carries on" : "cldrsrc_standin1");
        }
        QCOMPARE(azure.count("^PUT"), 1);
    }

    void opensEditsAndSavesParameters()
    {
        AzureWindow app("gcp");
        const QByteArray text =
            "// keep\n" + toJson(parametersDocument(ArmStandIn::sample("AWS")), JsonLayout::Indented).toUtf8();
        const QString path = app.folder.write("p.json", encodeText({text, Encoding::Utf16LittleEndian}));
        app.prompts.files = QStringList{app.folder.write("bad.json", "{\n\"a\" 1}")};
        app.trigger("openParameters");
        PW_VERIFY_CONTAINS(app.find<Banner>("resourceNote")->text(), "bad.json:2");
        app.prompts.files = QStringList{path};
        app.trigger("openParameters");
        app.type("resourceName", "renamed");
        app.prompts.files = QStringList{path};
        app.trigger("saveParameters");
        QCOMPARE(app.folder.read("p.json"),
                 encodeText({QByteArray(text).replace("eks-ireland", "renamed"), Encoding::Utf16LittleEndian}));
        app.window.document().undoStack().undo();
        QCOMPARE(app.find<QLineEdit>("resourceName")->text(), "eks-ireland");

        app.selectRow("resourceSteps", "Operator");
        PW_VERIFY_CONTAINS(app.find<Banner>("valuesVerdict")->text(), "the resource's provider is AWS");
        app.click("useInValues");
        QCOMPARE(app.at("global.aws.region"), "eu-west-1");
        app.selectRow("resourceSteps", "Export");
        app.choose("resourceFormat", "Bicep");
        app.prompts.files = QStringList{app.folder.path("r.bicep")};
        app.click("saveResourceExport");
        QCOMPARE(app.folder.read("r.bicep"), resourceBicep().toUtf8());
    }

    void deploysAndRemovesTheExtension()
    {
        ArmStandIn azure;
        AzureWindow app;
        app.openResource(ArmStandIn::sample());
        app.selectRow("resourceSteps", "Operator");
        app.click("openDeploy");
        app.click("signIn");
        app.choose("signInDialog/method", "Service principal");
        for (const auto &[field, text] : {std::pair("tenant", QString("t")),
                                          {"clientId", "app"},
                                          {"secret", ArmStandIn::clientSecret},
                                          {"armEndpoint", azure.url()}})
            app.type(QString("signInDialog/") + field, text);
        app.click("signInDialog/submit");
        app.pick("extension/aksCluster");
        PW_VERIFY_CONTAINS(app.said("extension"), "not installed");
        app.click("planExtension");
        PW_VERIFY_CONTAINS(app.reviewed(), "+ global.cloudProvider=azure");
        app.click("reviewDialog/submit");
        PW_VERIFY_CONTAINS(app.said("extension"), "Succeeded");
        app.click("removeExtension");
        app.type("typedName", "aks-west");
        app.click("reviewDialog/submit");
        QVERIFY(azure.object(ArmStandIn::extensionId).isAbsent());
        QCOMPARE(app.programs.calls(), "");
    }

    void preparesAndRegistersOutsideAzure()
    {
        AzureWindow app("aws");
        app.prompts.files << app.folder.write("eks.yaml", "# ours\nname: eks\nprovider: AWS\ncompute_stack: K8S\n"
                                                          "region: eu-west-1\n");
        app.trigger("openParameters");
        app.type("cloudName", "research");
        app.capture("resource-fields-aws");
        app.selectRow("resourceSteps", "Bucket");
        app.type("clusterName", "lab");
        app.capture("resource-access");
        app.prompts.files << app.folder.path("access.tf");
        app.click("accessTerraform");
        PW_VERIFY_CONTAINS(app.folder.read("access.tf"), "aws_iam_role");
        QCOMPARE(app.programs.calls(), "");

        app.click("prepareAccess");
        app.capture("resource-access-review");
        PW_VERIFY_CONTAINS(app.reviewed(), "system:serviceaccount:anyscale-operator:anyscale-operator");
        app.click("reviewDialog/submit");
        QCOMPARE(app.at("global.auth.iamIdentity"), app.resource().identity);
        app.selectRow("resourceSteps", "Create");
        app.click("previewResource");
        app.click("reviewDialog/submit");
        app.capture("resource-registered");
        QVERIFY2(app.states().startsWith("done, done, done, done, next"), qPrintable(app.states()));
        QCOMPARE(app.at("global.cloudDeploymentId"), "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6p1");

        app.prompts.files << app.folder.path("eks.yaml");
        app.trigger("saveParameters");
        QVERIFY(app.folder.read("eks.yaml").startsWith("# ours\nname: eks\n"));
        QCOMPARE(yaml(app.folder.read("eks.yaml"))["object_storage"]["bucket_name"], app.resource().bucket);
    }

    void writesCorsVerifiesAndSubmits()
    {
        AzureWindow app("aws");
        app.openResource(ArmStandIn::sample("AWS"));
        app.selectRow("resourceSteps", "CORS");
        app.click("readCors");
        PW_VERIFY_CONTAINS(app.reviewed(), "https://console.azure.anyscale.com");
        app.click("reviewDialog/submit");
        PW_VERIFY_CONTAINS(app.programs.folder.read("aws-cors.json"), "Content-Range");
        PW_VERIFY_CONTAINS(app.rows("resourceSteps"), "CORS|The console is allowed|done|");
        app.selectRow("resourceSteps", "Job");
        app.choose("workerType", "8CPU-32GB");
        app.prompts.files = QStringList{app.folder.path("job.yaml")};
        app.click("submitJob");
        app.click("reviewDialog/submit");
        PW_VERIFY_CONTAINS(app.said("job"), "prodjob_standin1");
        QCOMPARE(yaml(app.folder.read("job.yaml"))["compute_config"]["worker_nodes"].item(0)["instance_type"],
                 "8CPU-32GB");
        app.window.sessions().cluster.setKubeconfig(
            app.folder.write("config", "current-context: c\ncontexts: [{name: c, context: {cluster: c}}]\n"
                                       "clusters: [{name: c, cluster: {server: 'https://127.0.0.1:1'}}]\n"));
        app.programs.replace("kubectl", "true");
        app.selectRow("resourceSteps", "Verify");
        app.click("verifyStatic");
        PW_VERIFY_CONTAINS(app.said("verify"), "Passed.");
        app.programs.hideAll();
        app.click("verifyStatic");
        PW_VERIFY_CONTAINS(app.find<QPlainTextEdit>("verify/commands")->toPlainText(),
                           "anyscale cloud verify -n " + ArmStandIn::cloudId.toLower());
    }

    void installsTheGatewayInARealCluster()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        PW_NEED(toolPath("helm4/bin/helm"), "Helm 4");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        const StandInGateway envoy(cluster);
        const QByteArray kubeconfig = qgetenv("KUBECONFIG");
        const auto restore = qScopeGuard([&] { qputenv("KUBECONFIG", kubeconfig); });
        qputenv("KUBECONFIG", cluster.kubeconfig().toLocal8Bit());
        AzureWindow app;
        app.programs.replace("helm", "exec '" + toolPath("helm4/bin/helm").toUtf8() + "' \"$@\"");
        app.openResource(ArmStandIn::sample().with(&CloudResource::id, "cldrsrc_a"));
        app.selectRow("resourceSteps", "Gateway");
        app.type("envoyChart", envoy.chart());
        app.click("installGateway");
        PW_VERIFY_CONTAINS(app.reviewed(), "anyscale-svc-cldrsrc-a-certificate");
        app.click("reviewDialog/submit");
        QVERIFY2(app.at("networking.gateway.hostname") == StandInGateway::address, qPrintable(app.said("gateway")));
        app.click("checkGateway");
        PW_VERIFY_CONTAINS(app.said("gateway"), "are those of this resource");
    }

    void createsScalesAndDeletesAPool()
    {
        ArmStandIn azure;
        AzureWindow app;
        app.openPage("Node pools");
        app.openTab("In Azure");
        app.signInTo(azure);
        app.pick("aksPools/aksCluster");
        QCOMPARE(app.rows("agentPools"), "system|Standard_D4s_v5|2|System|Succeeded|92 of 100|\n");
        app.trigger("newAgentPool");
        app.type("agentPoolDialog/name", "cpu16");
        app.type("agentPoolDialog/size", "Standard_D16s_v5");
        app.click("agentPoolDialog/autoscales");
        app.find<QSpinBox>("maxCount")->setValue(8);
        PW_VERIFY_CONTAINS(app.find<Banner>("quota")->text(), "128 more cores");
        app.click("agentPoolDialog/submit");
        PW_VERIFY_CONTAINS(app.reviewed(), "will now fit a pool");
        app.click("reviewDialog/submit");
        app.selectRow("agentPools", "cpu16");
        app.trigger("scaleAgentPool");
        app.find<QSpinBox>("maxCount")->setValue(4);
        app.click("agentPoolDialog/submit");
        app.click("reviewDialog/submit");
        PW_VERIFY_CONTAINS(app.rows("agentPools"), "cpu16|Standard_D16s_v5|1 (0 to 4)|");
        app.trigger("copyAgentPools");
        QCOMPARE(app.window.document().environment().pools.at(0).maxCount, 4);
        app.selectRow("agentPools", "cpu16");
        app.trigger("deleteAgentPool");
        app.type("typedName", "cpu16");
        app.click("reviewDialog/submit");
        QVERIFY(azure.object(ArmStandIn::clusterId + "/agentPools/cpu16").isAbsent());
    }
};

PW_REGISTER_TEST(AzureTest)

} // namespace pw::test

#include "AzureTest.moc"
