#include "base/Tree.h"
#include "operations/azure/Gateway.h"
#include "remote/azure/ArmErrors.h"
#include "support/AzureDesk.h"
#include "support/LabCluster.h"
#include "support/StandInGateway.h"

namespace pw::test {
namespace {

const QString onExtension = " --target aks-extension --aks-cluster aks-west";

void changeInAzure(AzureDesk &desk, const QString &id, const QByteArray &patch)
{
    desk.azure.visit([&](ArmWorld &world) { world.store(id, merged(world.find(id), yaml(patch))); });
}

} // namespace

class AzureClientsTest : public QObject {
    Q_OBJECT

private slots:
    void anExtensionIsFoundUnderAnyName()
    {
        AzureDesk desk;
        const QString id = ArmStandIn::extensionId.section(u'/', 0, -2) + "/ray";
        for (const char *other : {"/a-flux", "/b-dapr"})
            changeInAzure(desk, id.section(u'/', 0, -2) + other, "{properties: {extensionType: microsoft.flux}}");
        changeInAzure(desk, id,
                      "{properties: {extensionType: Preview.Anyscale.AKS.Operator, releaseTrain: preview, "
                      "provisioningState: Succeeded}}");
        QCOMPARE(desk.run("status -o json" + onExtension).json()["name"], "ray");
        QCOMPARE(desk.run("deploy -f values.yaml --yes" + onExtension).status, 0);
        QCOMPARE(desk.azure.count("^PUT"), 0);
        QCOMPARE(desk.azure.count("^PATCH .*/ray\\?"), 1);
        QCOMPARE(desk.run("plan -f values.yaml --release-train stable -o json" + onExtension).json()["error"]["code"],
                 "extension-type");

        changeInAzure(desk, ArmStandIn::extensionId, "{properties: {extensionType: anyscale.aks.operator}}");
        QCOMPARE(desk.run("uninstall --yes -o json" + onExtension).json()["error"]["code"], "several-extensions");
        desk.azure.visit([](ArmWorld &world) { world.store(ArmStandIn::extensionId, {}); });
        QCOMPARE(desk.run("uninstall --yes" + onExtension).status, 0);
        QVERIFY(desk.azure.object(id).isAbsent());
    }

    void aMissingClusterIsNoMissingExtension()
    {
        const AzureDesk desk;
        const Outcome removed =
            desk.run("uninstall --yes --target aks-extension --aks-cluster " + ArmStandIn::clusterId + "-gone");
        QCOMPARE(removed.status, 1);
        PW_VERIFY_CONTAINS(removed.err, "aks-west-gone was not found");
    }

    void theTermsAreShownAndNeverAccepted()
    {
        AzureDesk desk;
        const QString line = "deploy -f values.yaml --yes --release-train preview" + onExtension;
        const Outcome refused = desk.run(line);
        QCOMPARE(refused.status, 1);
        PW_VERIFY_CONTAINS(refused.err, "https://terms.invalid/preview");
        PW_VERIFY_CONTAINS(refused.err,
                           "--publisher anyscale1750870039553 --offer anyscale-operator-aks --plan preview");
        QCOMPARE(desk.azure.count("^PUT"), 0);

        changeInAzure(desk, ArmStandIn::termsId.arg("preview"), "{properties: {accepted: true}}");
        desk.azure.intercept("/agreements/", ArmStandIn::reply(403));
        const Outcome installed = desk.run(line);
        PW_VERIFY_CONTAINS(installed.out, "The marketplace terms could not be read");
        QCOMPARE(desk.azure.object(ArmStandIn::extensionId)["properties"]["extensionType"],
                 "preview.anyscale.aks.operator");
    }

    void theNamespaceReachesTheExtensionAndTheTrust()
    {
        AzureDesk desk;
        QCOMPARE(desk.run("deploy -f values.yaml --yes -n ray -o json" + onExtension).json()["namespace"], "ray");
        PW_VERIFY_CONTAINS(desk.run("plan -f values.yaml" + onExtension).out, "stays in the namespace ray");

        CloudResource resource = ArmStandIn::sample();
        resource.aksCluster = ArmStandIn::clusterId;
        desk.folder.write("podwright.yaml", toJson(Map{{"formatVersion", 1},
                                                       {"values", List{Value("values.yaml")}},
                                                       {"target", Map{{"kind", "helm"}, {"namespace", "ray"}}},
                                                       {"cloudResources", List{resource.toValue()}}})
                                                .toUtf8());
        PW_VERIFY_CONTAINS(
            desk.run("resource what-if --project podwright.yaml --set operator.serviceAccount.name=op").out,
            "does not trust system:serviceaccount:ray:op");
    }

    void theExtensionNeedsNoProvider()
    {
        const AzureDesk desk;
        desk.folder.write("bare.yaml",
                          toJson(withValue(yaml(minimalValues("azure")), {"global", "cloudProvider"}, {})).toUtf8());
        desk.folder.write("podwright.yaml", "formatVersion: 1\nvalues: [bare.yaml]\ntarget: {kind: aks-extension}");
        QCOMPARE(runCli({"check", "-f", "bare.yaml"}, desk.folder).status, 1);
        QCOMPARE(runCli({"check", "--strict", "--project", "podwright.yaml"}, desk.folder).status, 0);
        QCOMPARE(runCli({"render", "--project", "podwright.yaml"}, desk.folder).out,
                 runCli({"render", "-f", "values.yaml"}, desk.folder).out);
        QCOMPARE(desk.run("plan --strict -f bare.yaml" + onExtension).status, 0);
    }

    void anUpdateSendsOnlyWhatThePlanShows()
    {
        AzureDesk desk;
        const QString line = "deploy -f values.yaml --yes" + onExtension;
        QCOMPARE(desk.run(line).status, 0);
        QCOMPARE(desk.run(line + " --set operator.replicas=2").status, 0);
        QCOMPARE(desk.azure.lastBody("PATCH")["properties"]["configurationProtectedSettings"], Value(Map()));
        const Outcome resent = desk.run(line + " --resend");
        const Value cleared = desk.azure.lastBody("PATCH")["properties"]["configurationProtectedSettings"];
        QVERIFY(cleared.isSet());
        for (const auto &[key, value] : cleared.map()) {
            QCOMPARE(value, "");
            PW_VERIFY_CONTAINS(resent.out, "- " + key);
        }
    }

    void aResourceAsTerraformMakesItIsUnchanged()
    {
        AzureDesk desk;
        QCOMPARE(desk.run("resource create p.json --yes").status, 0);
        const QString id = ArmStandIn::cloudId + "/cloudResources/aks-west";
        changeInAzure(desk, id,
                      "{properties: {region: null, cloudStorageBucketRegion: null, cloudStorageBucketEndpoint: "
                      "'https://larchstore.blob.core.windows.net/'}}");
        for (const char *line : {"resource what-if p.json -o json", "resource create p.json --recreate --yes -o json"})
            QCOMPARE(desk.run(line).json()["action"], "none");
        QCOMPARE(desk.azure.count("^(PUT|DELETE)"), 1);
    }

    void azureStorageGetsItsRuleBesideTheOthers()
    {
        AzureDesk desk;
        const QString service = ArmStandIn::storageId + "/blobServices/default";
        changeInAzure(
            desk, service,
            "{properties: {cors: {corsRules: [{allowedOrigins: ['https://a.example'], allowedMethods: [GET]}]}}}");
        for (const bool changes : {true, false})
            QCOMPARE(desk.run("resource cors p.json --yes -o json").json()["changed"], changes);
        const Value held = desk.azure.object(service)["properties"];
        QCOMPARE(held["cors"]["corsRules"].item(0)["allowedMethods"], yaml("[GET, HEAD, PUT]"));
        QCOMPARE(held["cors"]["corsRules"].item(1)["allowedOrigins"], yaml("['https://a.example']"));
        QCOMPARE(held["deleteRetentionPolicy"]["days"], 7);
    }

    void aFailureIsJudgedByItsInnermostCause()
    {
        const auto wrapped = [](const Value &cause) {
            return armError(
                armFault("DeploymentFailed", "One failed.",
                         armFault("Conflict", "It failed.", armFault("ResourceDeploymentFailure", "It ended.", cause))),
                409, "/deployments/add-cloudresource-a");
        };
        const Error refused = wrapped(armFault("BadRequest", "The bucket cannot be reached."));
        QCOMPARE(refused.code, "azure");
        QCOMPARE(refused.sentence(), "Azure answers HTTP 409: The bucket cannot be reached. (BadRequest).");
        PW_VERIFY_CONTAINS(wrapped(armFault("Conflict", "The name is taken.")).hint, "Names are unique");
    }

    void poolsFollowTheRulesOfAks()
    {
        AzureDesk desk;
        const QString system = ArmStandIn::clusterId + "/agentPools/system";
        const auto run = [&](const QString &line) {
            return desk.run("aks-pool " + line + " --aks-cluster aks-west --yes -o json").json();
        };
        for (const char *key : {"kubernetes.azure.com/mode", "kubernetes.io/role", "node-role.kubernetes.io/worker"})
            QCOMPARE(run("scale system --label " + QString(key) + "=a")["error"]["code"], "invalid-pool");
        changeInAzure(desk, system,
                      "{properties: {vnetSubnetID: /nodes, podSubnetID: /pods, gpuProfile: {driver: None}, nodeLabels: "
                      "{kubernetes.azure.com/scalesetpriority: spot}}}");
        QCOMPARE(run("create big --size Standard_D16s_v5")["pool"], "big");
        QCOMPARE(desk.azure.lastBody("PUT")["properties"]["vnetSubnetID"], "/nodes");
        QCOMPARE(run("scale system --count 3")["pool"], "system");
        QCOMPARE(desk.azure.object(system)["properties"]["gpuProfile"]["driver"], "None");

        // Someone changes the pool between the last reading and the PUT.
        const Value asRead = desk.azure.object(system);
        changeInAzure(desk, system, "{properties: {eTag: theirs, count: 9}}");
        desk.azure.intercept("^GET .*/agentPools\\?", ArmStandIn::reply(200, Map{{"value", List{asRead}}}));
        desk.azure.intercept("^GET .*/agentPools/system", ArmStandIn::reply(200, asRead), 2);
        QCOMPARE(run("scale system --count 4")["error"]["code"], "stale-plan");
        QCOMPARE(desk.azure.object(system)["properties"]["count"], 9);
    }

    void azIsAskedForATokenOfTheEndpoint()
    {
        const AzureDesk desk;
        QCOMPARE(desk.run("resource list").status, 0);
        PW_VERIFY_CONTAINS(desk.programs.calls(), "get-access-token --resource " + desk.azure.url());
    }

    void aMissingRoleGetsTheWholeCommand()
    {
        AzureDesk desk;
        desk.azure.intercept("/validate",
                             ArmStandIn::reply(403, Map{{"error", armFault("AuthorizationFailed", "No.")}}));
        PW_VERIFY_CONTAINS(desk.run("resource what-if p.json").err,
                           "--role Contributor --scope " + ArmStandIn::cloudId.section(u'/', 0, 4));
        desk.azure.configure({.hasRole = false});
        const Outcome hidden = desk.run("resource what-if p.json");
        PW_VERIFY_CONTAINS(hidden.err, "--role 'Anyscale Platform Contributor Role' --scope " + ArmStandIn::cloudId);
        PW_VERIFY_CONTAINS(hidden.err, "Microsoft.Resources/deployments/*");
    }

    void envoyIsHeldToItsKubernetesRange()
    {
        QCOMPARE(GatewaySettings().objectionOn("v1.34.1"), "");
        PW_VERIFY_CONTAINS(GatewaySettings().objectionOn("v1.31.4-eks-2d5f260"), "is for Kubernetes 1.33 to 1.36");
        PW_VERIFY_CONTAINS(GatewaySettings().objectionOn("v1.37.0"), "is for Kubernetes 1.33 to 1.36");
        QCOMPARE(GatewaySettings{.chartVersion = "v1.7.0"}.objectionOn("v1.34.1"),
                 "Envoy Gateway v1.7.0 gets no more fixes.");
    }

    void helm4InstallsTheGatewayOverOthersDefinitionsAndVerifyGetsTheCluster()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        const StandInGateway envoy(cluster);
        const AzureDesk desk("AWS");
        const QByteArray theirs = contentsOf(envoy.chart() + "/crds/all.yaml")
                                      .replace("unapproved, for tests", "unapproved, by someone else");
        QCOMPARE(cluster.kubectl({"apply", "--server-side", "-f", "-"}, theirs).status, 0);
        desk.programs.replace("helm", "exec '" + toolPath("helm4/bin/helm").toUtf8() + "' \"$@\"");
        const Outcome installed = desk.run("resource gateway p.json --resource-id cldrsrc_a --yes",
                                           {"--kubeconfig", cluster.kubeconfig(), "--envoy-chart", envoy.chart()});
        QVERIFY2(installed.status == 0, installed.err);
        QVERIFY(!desk.programs.calls().contains("--force-conflicts"));
        PW_VERIFY_CONTAINS(cluster.kubectl({"get", "crd/gateways.gateway.networking.k8s.io", "-o", "yaml"}).out,
                           "by someone else");

        // By name, "another" comes before the context that is meant.
        cluster.kubectl({"config", "set-context", "another", "--cluster=nowhere"});
        cluster.kubectl({"create", "namespace", "ray"});
        cluster.put("apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: anyscale-operator, namespace: ray}\n"
                    "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: "
                    "[{name: c, image: none}]}}}\n"
                    "status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}");
        const Outcome verified =
            desk.run("resource verify p.json --context lab -n ray", {"--kubeconfig", cluster.kubeconfig()});
        QVERIFY2(verified.status == 0, verified.err);
        QCOMPARE(desk.programs.folder.read("verified"), "lab ray 600");
    }
};

PW_REGISTER_TEST(AzureClientsTest)

} // namespace pw::test

#include "AzureClientsTest.moc"
