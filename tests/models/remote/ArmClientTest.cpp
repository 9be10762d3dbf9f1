#include "base/Json.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/NodePools.h"
#include "operations/azure/ResourceOperations.h"
#include "operations/azure/Resources.h"
#include "support/ArmStandIn.h"
#include "support/StandInPrograms.h"

#include <QElapsedTimer>

namespace pw::test {

class ArmClientTest : public QObject {
    Q_OBJECT

private:
    const ArmId m_cloud = ArmId::parse(ArmStandIn::cloudId, ArmId::cloudType).value();
    const ArmId m_cluster = ArmId::parse(ArmStandIn::clusterId, ArmId::clusterType).value();

private slots:
    void signsInThroughAzAndRenewsARefusedToken()
    {
        const StandInPrograms programs;
        ArmStandIn azure;
        const ArmClient arm = ArmClient::open({.armEndpoint = azure.url() + u'/'}).value();
        QVERIFY(probeCloud(arm, m_cloud, {}));
        QVERIFY(probeCloud(arm, m_cloud, {}));
        QCOMPARE(programs.calls(), "az account get-access-token --resource " + azure.url() + " -o json --subscription "
                                       + ArmStandIn::subscription + u'\n');
        azure.expireTokens();
        QVERIFY(probeCloud(arm, m_cloud, {}));
        QCOMPARE(programs.calls().count(u'\n'), 2);

        programs.replace("az", "echo 'Please run az login.' >&2; exit 1");
        azure.expireTokens();
        QCOMPARE(probeCloud(arm, m_cloud, {}).error().code, "sign-in");
        programs.hideAll();
        QVERIFY(probeCloud(arm, m_cloud, {}).error().hint.contains("device code"));
    }

    void signsInWithADeviceCodeAndRefreshesWithoutAnother()
    {
        ArmStandIn azure;
        azure.configure({.tokenSeconds = 10});
        QStringList steps;
        const Task task({}, [&](const Progress &progress) { steps << progress.text; });
        const ArmClient arm = ArmClient::open({SignIn::Method::DeviceCode, azure.url(), {}, {}, "app"}).value();
        QCOMPARE(listSubscriptions(arm, task).value().front().name, "Research");
        QVERIFY(listSubscriptions(arm, task));
        QCOMPARE(steps, QStringList{"Open https://login.invalid/device and enter the code ABCD1234."});
        QCOMPARE(azure.count("^POST /organizations/oauth2/v2.0/token"), 4);
    }

    void withoutTheRightToListAzsSubscriptionIsUsed()
    {
        const StandInPrograms programs;
        programs.replace(
            "az", "echo '"
                      + toJson(Map{{"accessToken", "stand-in-1"}, {"subscription", ArmStandIn::subscription}}).toUtf8()
                      + '\'');
        ArmStandIn azure;
        azure.intercept("/managedClusters\\?", ArmStandIn::reply(403), 2);
        const ArmClient arm = ArmClient::open({.armEndpoint = azure.url()}).value();
        QCOMPARE(locate(arm, {{}, "rg-larch", ArmId::clusterType, "aks-west"}, {}).value(), m_cluster);
        QCOMPARE(locate(arm, {{}, {}, ArmId::clusterType, "aks-west"}, {}).error().code, "forbidden");
    }

    void aRefusedSecretIsNotRepeated()
    {
        const ArmStandIn azure;
        SignIn signIn = azure.signIn();
        signIn.secret = "planted-and-wrong";
        PW_VERIFY_CONTAINS(listSubscriptions(ArmClient::open(signIn).value(), {}).error().text(),
                           "AADSTS7000215: ******** is wrong.");
    }

    void plainHttpIsForLoopbackOnly()
    {
        for (const char *endpoint :
             {"http://arm.invalid", "ftp://127.0.0.1", "https://user:key@arm.invalid", "arm.invalid", ""})
            QCOMPARE(ArmClient::open({.armEndpoint = endpoint}).error().code, "usage");
        QCOMPARE(SignIn{.armEndpoint = "https://management.chinacloudapi.cn"}.checked().value().loginEndpoint,
                 "https://login.chinacloudapi.cn");
    }

    void aTokenGoesOnlyToTheEndpoint()
    {
        ArmStandIn azure;
        ArmStandIn other;
        const QString host = other.url().section("//", 1);
        for (const QString &link :
             QStringList{other.url() + "/subscriptions", "//" + host + "/a", azure.url() + u'@' + host + "/a"}) {
            azure.intercept("^GET /subscriptions\\?",
                            ArmStandIn::reply(200, Map{{"value", List()}, {"nextLink", link}}));
            QCOMPARE(listSubscriptions(azure.client(), {}).error().code, "foreign-link");
        }
        for (const auto &[status, header] :
             {std::pair(202, "location"), {202, "azure-asyncoperation"}, {307, "location"}}) {
            azure.intercept("^DELETE", {status, {{header, other.url().toUtf8() + "/a"}}, {}});
            QVERIFY(!deleteResource(azure.client(), m_cloud, "default", {}));
        }
        QCOMPARE(other.count("."), 0);
    }

    void readsEveryPageButNotInCircles()
    {
        ArmStandIn azure;
        azure.visit([](ArmWorld &world) {
            for (int index = 0; index < 4; ++index)
                world.store(ArmStandIn::cloudId + "/cloudResources/r" + QString::number(index),
                            yaml("{properties: null}"));
        });
        const QString first = azure.url() + armPath(m_cloud.path() + "/cloudResources", CloudResource::apiVersion);
        const HttpReply emptyPage = ArmStandIn::reply(200, Map{{"value", List()}, {"nextLink", first}});
        azure.intercept("/cloudResources\\?", emptyPage);
        QCOMPARE(listResources(azure.client(), m_cloud, {}).value().size(), 5);
        azure.intercept("/cloudResources\\?", emptyPage, 5);
        QCOMPARE(listResources(azure.client(), m_cloud, {}).error().code, "bad-reply");
    }

    void waitsAsLongAsRetryAfterSays()
    {
        ArmStandIn azure;
        azure.intercept("/default", {429, {{"Retry-After", "1"}}, {}});
        QElapsedTimer clock;
        clock.start();
        QVERIFY(probeCloud(azure.client(), m_cloud, {}));
        QVERIFY(clock.elapsed() >= 1000);
        azure.intercept("/default", ArmStandIn::reply(429), 100);
        QCOMPARE(probeCloud(azure.client(), m_cloud, {}).error().code, "throttled");
    }

    void aReplyThatStaysMalformedIsAFailure()
    {
        ArmStandIn azure;
        azure.intercept("/default", {200, {}, "<html>"}, 100);
        QCOMPARE(probeCloud(azure.client(), m_cloud, {}).error().code, "bad-reply");
        azure.intercept("/status/", ArmStandIn::reply(200, Map()), 100);
        QCOMPARE(azure.client()
                     .change("DELETE", armPath(m_cluster.childPath("agentPools", "system"), "2025-07-01"), {}, {})
                     .error()
                     .code,
                 "bad-reply");
    }

    void findsTheClientIdAndNoticesTheMixUp()
    {
        const ArmStandIn azure;
        const CloudResource resource = ArmStandIn::sample().with(&CloudResource::clientId, {});
        QCOMPARE(withClientId(azure.client(), resource, {}).value().clientId, ArmStandIn::clientId);
        const Error error =
            withClientId(azure.client(), resource.with(&CloudResource::identity, ArmStandIn::clientId), {}).error();
        PW_VERIFY_CONTAINS(error.hint, ArmStandIn::principalId);
    }

    void explainsTheKnownErrors()
    {
        ArmStandIn azure;
        azure.configure({.hasRole = false});
        for (const Error &error : {ops::createResource(azure.client(), ArmStandIn::sample())->plan({}, {}).error(),
                                   deleteResource(azure.client(), m_cloud, "a", {}).error()}) {
            PW_VERIFY_CONTAINS(error.hint, "Anyscale Platform Contributor");
            PW_VERIFY_CONTAINS(error.message, "stand-in-correlation");
        }
        azure.configure({.hasApiVersion = false});
        const Error error = ops::createResource(azure.client(), ArmStandIn::sample())->plan({}, {}).error();
        QCOMPARE(error.code, "api-version");
        PW_VERIFY_CONTAINS(error.text(), "(InvalidApiVersionParameter)");
    }

    void aFailureInsideHttp200IsAFailure()
    {
        ArmStandIn azure;
        const Value inner =
            armFault("Outer", "See the details.", armFault("Middle", "More.", armFault("Quota", "Too many.")));
        azure.intercept("/result/", ArmStandIn::reply(200, Map{{"status", "failed"}, {"error", inner}}));
        QVERIFY(ops::createResource(azure.client(), ArmStandIn::sample())
                    ->plan({}, {})
                    .error()
                    .message.startsWith("Azure reports a failure: Too many. (Quota)."));
        azure.intercept("/status/", ArmStandIn::reply(200, Map{{"status", "Canceled"}, {"error", Value::null()}}));
        azure.intercept("/operations\\?",
                        ArmStandIn::reply(200, yaml("value: [{properties: {provisioningState: Failed, statusMessage: "
                                                    "{error: {code: A, message: The cause.}}}}]")));
        QVERIFY(createResource(azure.client(), ArmStandIn::sample(), {}).error().message.contains("The cause. (A)"));
    }

    void readsMicrosoftsExamples()
    {
        PW_NEED_SHARED_CASES();
        ArmStandIn azure;
        const ArmClient arm = azure.client();
        azure.replay("^GET /subscriptions\\?", "GetSubscriptions", 200);
        QCOMPARE(listSubscriptions(arm, {}).value().back().name, "Example Subscription2");
        azure.replay("/clouds\\?", "Clouds_ListBySubscription", 200);
        QCOMPARE(locate(arm, {ArmStandIn::subscription, {}, ArmId::cloudType, "TESTCLOUD"}, {}).value().group,
                 "rganyscale");
        azure.replay("/cloudResources\\?", "CloudResources_ListByResourceGroup", 200);
        azure.intercept("/cloudResources\\?", ArmStandIn::reply(200, yaml("{value: []}")));
        const CloudResource listed = listResources(arm, m_cloud, {}).value().front().resource;
        QCOMPARE(listed.id, "cldrsrc_a1b2c3d4e5f6g7h8i9j0k1l2m3");
        QCOMPARE(listed.cloudName, "AnyscaleCloud");

        azure.replay("/validate", "PostDeploymentValidateOnResourceGroup", 400);
        const QString refusal = ops::createResource(arm, ArmStandIn::sample())->plan({}, {}).error().message;
        QVERIFY2(refusal.contains("HTTP 400") && !refusal.contains("InvalidTemplateDeployment"), qPrintable(refusal));
        azure.replay("/validate", "PostDeploymentValidateOnResourceGroup", 202);
        azure.replay("/operationResults/", "PostDeploymentValidateOnResourceGroup", 200);
        azure.replay("/whatIf", "PostDeploymentWhatIfOnResourceGroup", 202);
        azure.replay("/ZZZ", "PostDeploymentWhatIfOnResourceGroup", 200);
        QVERIFY(ops::createResource(arm, ArmStandIn::sample())
                    ->plan({}, {})
                    .value()
                    .text()
                    .contains("tags.myNewTag: (none) → \"my tag value\""));

        // These show no outputs, so the ID has to come from the resource.
        azure.intercept("^GET .*/(deployments/|aks-west\\?)", ArmStandIn::reply(404), 2);
        azure.replay("^PUT", "PutDeploymentResourceGroup", 201);
        for (int poll = 0; poll < 2; ++poll)
            azure.replay("^GET .*/deployments/", "PutDeploymentResourceGroup", 200);
        azure.replay("/AnyscaleCloudResource\\?", "CloudResources_CreateOrUpdate", 200);
        QCOMPARE(createResource(arm, ArmStandIn::sample(), {}).error().code, "bad-reply");
        QCOMPARE(findResource(arm, m_cloud, "AnyscaleCloudResource", {}).value().value().resource.region, "us-west-2");

        azure.replay("^DELETE", "CloudResources_Delete", 202);
        azure.replay("/operationStatuses/", "OperationStatuses_Get", 200);
        QVERIFY(deleteResource(arm, m_cloud, "default", {}).value());
        QCOMPARE(azure.count("/operationStatuses/"), 1);

        azure.replay("^PATCH", "PatchExtension", 202);
        azure.replay("/operations/operationId", "OperationStatuses_Get", 200);
        QVERIFY(arm.change("PATCH", Extension{.name = "anyscaleoperator"}.pathOn(m_cluster), Map(), {}));
        azure.replay("/extensions/", "CreateExtensionWithPlan", 201);
        QCOMPARE(
            Extension::fromArm(arm.get(Extension{.name = "anyscaleoperator"}.pathOn(m_cluster), {}).value()).version,
            "0.1.4");
        azure.replay("/agentPools/", "AgentPoolsCreate_Spot", 200);
        const AgentPool pool = AgentPool::fromArm(arm.get(m_cluster.childPath("agentPools", "a"), {}).value());
        QVERIFY(pool.isSpot && pool.tags["name1"] == "val1" && pool.validate());
        azure.replay("/federatedIdentityCredentials", "FederatedIdentityCredentialList", 200);
        CloudResource resource = ArmStandIn::sample();
        resource.identityId = ArmStandIn::identityId;
        resource.aksCluster = ArmStandIn::clusterId;
        QVERIFY(checkWorkloadIdentity(arm, resource, subjectOf(operatorName, operatorName), {})
                    .value()
                    .join(u' ')
                    .contains("az identity federated-credential create"));
        QVERIFY(checkWorkloadIdentity(arm, resource, subjectOf(operatorName, operatorName), {}).value().isEmpty());
    }
};

PW_REGISTER_TEST(ArmClientTest)

} // namespace pw::test

#include "ArmClientTest.moc"
