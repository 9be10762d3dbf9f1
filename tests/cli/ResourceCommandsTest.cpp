#include "base/Json.h"
#include "operations/azure/Deployment.h"
#include "support/AzureDesk.h"
#include "support/StandInGateway.h"
#include "support/StandInPrograms.h"

#include <QStandardPaths>

namespace pw::test {

class ResourceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void checkReportsFixesAndFailsByItsContract()
    {
        const AzureDesk desk;
        QCOMPARE(runCli({"resource", "check", "p.json"}, desk.folder).status, 0);
        QCOMPARE(runCli({"resource", "check", "missing.json"}, desk.folder).status, 2);
        const QByteArray sound = "// note\n" + desk.folder.read("p.json");
        desk.folder.write("p.json", QByteArray(sound)
                                        .replace("\"Azure\"", "\"azure\"")
                                        .replace("blob.core.windows.net", "blob.core.windows.net/"));
        QCOMPARE(runCli({"resource", "check", "p.json", "-o", "sarif"}, desk.folder)
                     .json()["runs"]
                     .item(0)["results"]
                     .size(),
                 2);
        QCOMPARE(runCli({"resource", "check", "p.json", "--fix", "--strict"}, desk.folder).status, 0);
        QCOMPARE(desk.folder.read("p.json"), sound);
        desk.folder.write("p.json", "{\n\"parameters\": {,}}");
        const Outcome broken =
            runCli({"check", "-f", "values.yaml", "--resource", "p.json", "-o", "json"}, desk.folder);
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.json()["findings"].item(0)["line"], 2);
    }

    void exportsWithoutAskingAzure()
    {
        AzureDesk desk;
        QCOMPARE(desk.run("resource export p.json").json(), resourceTemplate());
        QCOMPARE(desk.run("resource export p.json --out out --cloud " + ArmStandIn::cloudId).status, 0);
        QCOMPARE(parseJson(desk.folder.read("out/cloudresource.parameters.json")).value(),
                 parametersDocument(ArmStandIn::sample()));
        PW_VERIFY_CONTAINS(desk.folder.read("out/cloudresource.sh"), "--resource-group rg-larch");
        QVERIFY(desk.run("resource export p.json --format gateway --resource-id cldrsrc_a")
                    .out.contains("anyscale-svc-cldrsrc-a-certificate"));
        QCOMPARE(desk.run("resource export p.json --format terraform").status, 2);
        QCOMPARE(desk.azure.count("."), 0);
    }

    void createsListsRecreatesAndDeletes()
    {
        AzureDesk desk("AWS");
        QCOMPARE(desk.run("resource what-if p.json -o json").json()["changes"].item(0)["changeType"], "Create");
        QCOMPARE(desk.run("resource create p.json -f values.yaml").status, 2);
        QCOMPARE(desk.run("resource create p.json -f missing.yaml --yes").status, 2);
        QCOMPARE(desk.azure.count("^PUT"), 0);
        QCOMPARE(desk.run("resource create p.json -f values.yaml --yes -o json").json()["cloudResourceId"],
                 "cldrsrc_standin1");
        QVERIFY(desk.folder.read("values.yaml").startsWith("# mine\nglobal:\n  cloudDeploymentId: cldrsrc_standin1\n"));
        QCOMPARE(runCli({"check", "--strict", "-f", "values.yaml", "--resource", "p.json"}, desk.folder).status, 0);
        QCOMPARE(desk.run("resource create p.json -o json").json()["action"], "none");
        QCOMPARE(desk.run("resource list -o json").json()["resources"].item(1)["name"], "eks-ireland");

        CloudResource changed = ArmStandIn::sample("AWS");
        changed.region = "eu-west-2";
        desk.save(changed);
        const Outcome refused = desk.run("resource create p.json --yes -o json");
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.json()["error"]["code"], "immutable");
        QVERIFY(desk.run("resource create p.json --yes --recreate").out.contains("cldrsrc_standin2"));

        QCOMPARE(desk.run("resource delete eks-ireland --cloud larch").status, 2);
        QCOMPARE(desk.run("resource delete p.json --yes -o json").json()["deleted"], true);
        QCOMPARE(desk.run("resource delete --yes -o json " + ArmStandIn::cloudId + "/cloudResources/eks-ireland")
                     .json()["deleted"],
                 false);
        QCOMPARE(desk.azure.count("^DELETE"), 2);
    }

    void aTerminalIsAskedInItsLanguage_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<bool>("agrees");
        QTest::newRow("y") << "C" << QByteArray("y") << true;
        QTest::newRow("Enter alone") << "C" << QByteArray() << false;
        QTest::newRow("j in English") << "C" << QByteArray("j") << false;
        QTest::newRow("j in German") << "de_DE" << QByteArray("j") << true;
        QTest::newRow("Ja in German") << "de_DE" << QByteArray("Ja") << true;
        QTest::newRow("nein") << "de_DE" << QByteArray("nein") << false;
        QTest::newRow("y in Japanese") << "ja_JP" << QByteArray("y") << true;
    }

    void aTerminalIsAskedInItsLanguage()
    {
        QFETCH(QString, locale);
        QFETCH(QByteArray, answer);
        QFETCH(bool, agrees);
        PW_NEED(QStandardPaths::findExecutable("script"), "script");
        const AzureDesk desk("GCP");
        const QString line = QString("LC_ALL=%1.UTF-8 '%2' resource cors p.json").arg(locale, cliPath());
        const Outcome asked = runProgram("script", {"-qec", line, "/dev/null"}, desk.folder, answer + '\n');
        PW_VERIFY_CONTAINS(asked.out, locale == u"de_DE" ? "[j/N]" : "[y/N]");
        QCOMPARE(asked.status, agrees ? 0 : 1);
        QCOMPARE(desk.programs.calls().contains("buckets update"), agrees);
    }

    void aKilledCreateIsTakenUpByTheNext()
    {
        AzureDesk desk;
        desk.azure.configure({.holdsOperations = true});
        QProcess first;
        first.start(cliPath(),
                    {"resource", "create", desk.folder.path("p.json"), "--yes", "--arm-endpoint", desk.azure.url()});
        QTRY_VERIFY_WITH_TIMEOUT(desk.azure.count("/status/") > 0, 30'000);
        first.kill();
        first.waitForFinished();
        QCOMPARE(desk.run("resource create p.json --yes --timeout 1s -o json").json()["error"]["code"],
                 "still-running");
        desk.azure.configure({});
        QVERIFY(desk.run("resource create p.json --yes").out.contains("cldrsrc_standin1"));
        QCOMPARE(desk.azure.count("^PUT"), 1);
    }

    void deploysTheExtensionByAPlan()
    {
        AzureDesk desk;
        const QString target = " --target aks-extension --aks-cluster aks-west";
        desk.folder.write("secret.yaml", "global: {auth: {anyscaleCliToken: aph0_planted}}");
        QCOMPARE(desk.run("status" + target).status, 1);
        QCOMPARE(desk.run("deploy -f values.yaml" + target).status, 2);
        QCOMPARE(desk.run("deploy -f values.yaml --yes --target aks-extension").status, 2);
        const Outcome planned =
            desk.run("plan -f values.yaml -f secret.yaml --extension-version 1.7.0 --out plan.json" + target);
        PW_VERIFY_CONTAINS(planned.out, "+ global.cloudProvider=azure");
        QCOMPARE(desk.azure.count("^PUT"), 0);
        const Outcome deployed = desk.run("deploy --plan plan.json --yes -o json");
        QVERIFY2(deployed.json()["version"] == "1.7.0", deployed.err);
        QVERIFY(!(planned.out + planned.err + deployed.out + deployed.err + desk.folder.read("plan.json"))
                     .contains("planted"));
        QCOMPARE(desk.run("deploy --plan plan.json --yes -o json").json()["error"]["code"], "stale-plan");

        QCOMPARE(desk.run("deploy -f values.yaml --yes --resend" + target).status, 0);
        desk.azure.visit([](ArmWorld &world) { QVERIFY(world.secrets.isEmpty()); });
        QCOMPARE(desk.run("status -o json" + target).json()["provisioningState"], "Succeeded");
        QCOMPARE(desk.run("uninstall --yes -o json" + target).json()["installed"], false);
        QVERIFY(desk.azure.object(ArmStandIn::extensionId).isAbsent());
    }

    void aSavedPlanKeepsItsEnvironmentsProtection_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<bool>("agrees");
        QTest::newRow("yes") << QByteArray("y") << false;
        QTest::newRow("another case") << QByteArray("Prod") << false;
        QTest::newRow("its name") << QByteArray("prod") << true;
    }

    void aSavedPlanKeepsItsEnvironmentsProtection()
    {
        QFETCH(QByteArray, answer);
        QFETCH(bool, agrees);
        PW_NEED(QStandardPaths::findExecutable("script"), "script");
        AzureDesk desk;
        QCOMPARE(desk.run("plan -f values.yaml --out plan.json --target aks-extension --aks-cluster aks-west").status,
                 0);
        Map saved = parseJson(desk.folder.read("plan.json")).value().map();
        saved.setAll({{"environment", "prod"}, {"protected", true}});
        desk.folder.write("plan.json", toJson(saved).toUtf8());

        const QString line = QString("'%1' deploy --plan plan.json --arm-endpoint %2").arg(cliPath(), desk.azure.url());
        const Outcome asked = runProgram("script", {"-qec", line, "/dev/null"}, desk.folder, answer + '\n');
        PW_VERIFY_CONTAINS(asked.out, "Environment: prod (protected)");
        PW_VERIFY_CONTAINS(asked.out, "Type prod to go ahead");
        QCOMPARE(asked.status, agrees ? 0 : 1);
        QCOMPARE(desk.azure.object(ArmStandIn::extensionId).isSet(), agrees);
    }

    void theExportNamesTheGatewayAsTheValuesDo()
    {
        const AzureDesk desk;
        const QString line = "resource export p.json --format gateway --resource-id cldrsrc_a";
        PW_VERIFY_CONTAINS(desk.run(line).out, "name: gateway\n  namespace: anyscale-operator\n");
        desk.folder.write("edge.yaml", "networking: {gateway: {name: edge, namespace: traffic}}");
        PW_VERIFY_CONTAINS(desk.run(line + " -f edge.yaml").out, "name: edge\n  namespace: traffic\n");
    }

    void createsScalesAndDeletesAPool()
    {
        AzureDesk desk;
        const auto run = [&](const QString &line) {
            return desk.run("aks-pool " + line + " --aks-cluster aks-west -f values.yaml");
        };
        const auto pool = [&] { return desk.azure.object(ArmStandIn::clusterId + "/agentPools/big")["properties"]; };
        QCOMPARE(run("create big --size Standard_D16s_v5").status, 2);
        QCOMPARE(run("create big --size Standard_D16s_v5 --count many --yes").status, 2);
        QCOMPARE(run("scale big --count 2 --yes -o json").json()["error"]["code"], "not-found");
        QVERIFY(pool().isAbsent());
        PW_VERIFY_CONTAINS(run("create big --size Standard_D16s_v5 --label team=ml --yes").out, "will now fit a pool");
        QCOMPARE(run("scale big --max-count 4 --min-count 1 --yes -o json").json()["pool"], "big");
        QCOMPARE(pool()["maxCount"], 4);
        QCOMPARE(pool()["nodeLabels"]["team"], "ml");
        QCOMPARE(run("scale big --count 2 --yes").status, 2);
        QCOMPARE(run("delete big --yes").status, 0);
        QVERIFY(pool().isAbsent());
    }

    void writesCorsAndSubmitsAJob()
    {
        const AzureDesk desk("GCP");
        QCOMPARE(desk.run("resource cors p.json").status, 2);
        QCOMPARE(desk.run("resource cors p.json --yes").status, 0);
        PW_VERIFY_CONTAINS(desk.programs.folder.read("gcloud-cors.json"), "https://console.azure.anyscale.com");
        const Value reply =
            desk.run("resource job p.json -f values.yaml --fall-back default --out job.yaml --submit --yes -o json")
                .json();
        QCOMPARE(reply["jobId"], "prodjob_standin1");
        QCOMPARE(yaml(desk.folder.read("job.yaml"))["compute_config"]["configs"].item(1)["cloud_resource"], "default");
    }

    void installsAndChecksTheGatewayInARealCluster()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        PW_NEED(toolPath("helm3/bin/helm"), "Helm 3");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        const StandInGateway envoy(cluster);
        const AzureDesk desk("AWS");
        desk.programs.replace("helm", "exec '" + toolPath("helm3/bin/helm").toUtf8() + "' \"$@\"");
        const QStringList where{"--kubeconfig", cluster.kubeconfig(), "--envoy-chart", envoy.chart()};
        QVERIFY(desk.run("resource gateway p.json --yes", where).err.contains("Create the resource first."));
        QCOMPARE(desk.run("resource create p.json --yes").status, 0);
        QCOMPARE(desk.run("resource gateway p.json -f values.yaml", where).status, 2);
        const Outcome installed = desk.run("resource gateway p.json -f values.yaml --yes", where);
        QVERIFY2(installed.status == 0, installed.err);
        QCOMPARE(yaml(desk.folder.read("values.yaml"))["networking"]["gateway"]["hostname"], StandInGateway::address);
        const Value listener = cluster.kubectl({"get", "gateway/gateway", "-n", "anyscale-operator", "-o", "json"})
                                   .json()["spec"]["listeners"]
                                   .item(1);
        QCOMPARE(listener["hostname"], "*.i.azure.anyscaleuserdata.com");
        QCOMPARE(listener["tls"]["certificateRefs"].item(0)["name"], "anyscale-cldrsrc-standin1-certificate");
        QCOMPARE(desk.run("resource gateway p.json", where).status, 0);
        QCOMPARE(desk.programs.calls().count("helm upgrade"), 1);

        QCOMPARE(desk.run("resource gateway p.json --check", where).status, 0);
        QVERIFY(desk.run("resource gateway p.json --check --resource-id cldrsrc_b", where)
                    .err.contains("anyscale-cldrsrc-b-certificate"));
        cluster.kubectl(
            {"patch", "gateway/gateway", "-n", "anyscale-operator", "--type=json", "-p",
             R"([{"op": "add", "path": "/spec/listeners/1/hostname", "value": "*.i.anyscaleuserdata.com"}])"});
        const Outcome wrong = desk.run("resource gateway p.json --check", where);
        QCOMPARE(wrong.status, 1);
        PW_VERIFY_CONTAINS(
            wrong.err,
            "https serves *.i.anyscaleuserdata.com, but a cloud on Azure needs *.i.azure.anyscaleuserdata.com");
        QCOMPARE(desk.run("resource gateway p.json --yes", where).status, 0);
        QCOMPARE(desk.run("resource gateway p.json --check", where).status, 0);

        // Anyscale's own verification runs only once the operator is Ready.
        const QStringList verify{"--kubeconfig", cluster.kubeconfig(), "--timeout", "1s"};
        cluster.kubectl(
            {"create", "deployment", "anyscale-operator", "-n", "anyscale-operator", "--image=never-pulled"});
        QCOMPARE(desk.run("resource verify p.json -o json", verify).json()["error"]["code"], "not-ready");
        QVERIFY(!desk.programs.calls().contains("cloud verify"));
        cluster.kubectl(
            {"patch", "deployment/anyscale-operator", "-n", "anyscale-operator", "--subresource=status", "--type=merge",
             "-p",
             R"({"status": {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1, "availableReplicas": 1}})"});
        QCOMPARE(desk.run("resource verify p.json -o json", verify).json()["passed"], true);
    }
};

PW_REGISTER_TEST(ResourceCommandsTest)

} // namespace pw::test

#include "ResourceCommandsTest.moc"
