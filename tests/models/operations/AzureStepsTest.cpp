#include "base/Json.h"
#include "base/Tree.h"
#include "operations/azure/Anyscale.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/azure/NodePools.h"
#include "operations/azure/ResourceOperations.h"
#include "operations/azure/Resources.h"
#include "support/ArmStandIn.h"
#include "support/StandInPrograms.h"

namespace pw::test {

class AzureStepsTest : public QObject {
    Q_OBJECT

private:
    const ArmId m_cloud = ArmId::parse(ArmStandIn::cloudId, ArmId::cloudType).value();
    const ArmId m_cluster = ArmId::parse(ArmStandIn::clusterId, ArmId::clusterType).value();

    /// An operation with what it has proposed.
    struct Planned {
        OperationPtr operation;
        Proposal proposal;

        [[nodiscard]] Result<pw::Outcome> apply() const { return operation->apply(proposal, {}, {}); }
    };

    static Result<Planned> plan(const OperationPtr &operation, const QByteArray &more = {})
    {
        Environment environment = inputOf({minimalValues("azure"), more});
        environment.target.aksCluster = ArmStandIn::clusterId;
        return operation->plan(environment, {}).map([&](const Proposal &proposal) {
            return Planned{operation, proposal};
        });
    }

    Result<Extension> deploy(const ArmStandIn &azure, const QByteArray &more, const ExtensionOptions &options = {})
    {
        return plan(ops::deployExtension(azure.client(), options), more)
            .and_then(&Planned::apply)
            .map([&](const auto &) { return findExtension(azure.client(), m_cluster, {}).value().value(); });
    }

private slots:
    void createsOnceAndDeletes_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<int>("style");
        for (int index = 0; const QString &provider : CloudResource::providers())
            QTest::newRow(qPrintable(provider)) << provider << index++ % 3;
    }

    void createsOnceAndDeletes()
    {
        QFETCH(QString, provider);
        QFETCH(int, style);
        ArmStandIn azure;
        azure.configure({static_cast<ArmStandIn::Style>(style)});
        const ArmClient arm = azure.client();
        CloudResource resource = ArmStandIn::sample(provider);
        resource.bucketRegion.clear();
        resource.endpoint += resource.isAzure() ? "/" : "";
        const Result<Planned> creation = plan(ops::createResource(arm, resource));
        PW_VERIFY_OK(creation);
        QCOMPARE(creation->proposal.reply["changes"].item(0)["changeType"], "Create");
        PW_VERIFY_CONTAINS(creation->proposal.text(), "They are not touched.");
        QCOMPARE(azure.count("^PUT"), 0);

        QCOMPARE(creation->apply().value().created.value().id, "cldrsrc_standin1");
        QVERIFY(plan(ops::createResource(arm, resource)).value().proposal.changesNothing);
        QCOMPARE(createResource(arm, resource, {}).value().id, "cldrsrc_standin1");
        QCOMPARE(azure.count("^PUT"), 1);
        QVERIFY(deleteResource(arm, m_cloud, resource.name, {}).value());
        QVERIFY(!deleteResource(arm, m_cloud, resource.name, {}).value());
        QCOMPARE(listResources(arm, m_cloud, {}).value().size(), 1);
    }

    void aChangeIsCaughtFirstAndRecreatedOnce()
    {
        ArmStandIn azure;
        const ArmClient arm = azure.client();
        CloudResource resource = createResource(arm, ArmStandIn::sample("AWS"), {}).value();
        resource.bucket = "s3://other";
        QVERIFY(createResource(arm, resource, {})
                    .error()
                    .message.contains("cloudStorageBucketName is “s3://larch-artifacts”, not “s3://other”"));
        QCOMPARE(plan(ops::createResource(arm, resource, "No.")).value().apply().error().code, "immutable");
        const Planned recreation = plan(ops::createResource(arm, resource)).value();
        QCOMPARE(recreation.proposal.confirmation.nameToType, "eks-ireland");
        QCOMPARE(azure.count("^(PUT|DELETE)"), 1);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(recreation.apply().value().created.value().id, "cldrsrc_standin2");

        // Someone else's resource of that name appears just after Podwright has looked.
        azure.intercept("^GET .*/eks-ireland\\?", ArmStandIn::reply(404), 2);
        QCOMPARE(createResource(arm, ArmStandIn::sample("AWS"), {}).error().code, "immutable");
    }

    void aDeletionSparesTheResourceThatHasTakenTheName()
    {
        ArmStandIn azure;
        const ArmClient arm = azure.client();
        const CloudResource resource = createResource(arm, ArmStandIn::sample("AWS"), {}).value();
        const Planned deletion = plan(ops::deleteResource(arm, m_cloud, resource.name)).value();
        PW_VERIFY_OK(deletion.apply());
        QCOMPARE(deletion.apply().value().reply["deleted"], false);

        PW_VERIFY_OK(createResource(arm, resource, {}));
        QCOMPARE(deletion.apply().error().code, "stale-plan");
        QCOMPARE(azure.count("^DELETE"), 1);
    }

    void aResourceWithWorkloadsStays()
    {
        ArmStandIn azure;
        const QString id = ArmStandIn::cloudId + "/cloudResources/default";
        azure.visit([&](ArmWorld &world) { world.store(id, withValue(world.find(id), {"hasWorkloads"}, true)); });
        QVERIFY(
            deleteResource(azure.client(), m_cloud, "default", {}).error().hint.contains("workloads must be stopped"));
    }

    void troubleOnTheWayCreatesNothingTwice_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<int>("status");
        QTest::addColumn<bool>("isApplied");
        for (const char *request : {"^PUT", "/status/", "^GET .*/deployments/"}) {
            for (const auto &[status, isApplied] :
                 {std::pair(429, false), {0, false}, {0, true}, {200, true}, {502, true}})
                QTest::addRow("%s %d %d", request, status, isApplied) << request << status << isApplied;
        }
    }

    void troubleOnTheWayCreatesNothingTwice()
    {
        QFETCH(QString, request);
        QFETCH(int, status);
        QFETCH(bool, isApplied);
        ArmStandIn azure;
        azure.intercept(request, {status, {{"retry-after", "0"}}, "{\"cut\": "}, 1, isApplied);
        const Result<CloudResource> made = createResource(azure.client(), ArmStandIn::sample(), {});
        PW_VERIFY_OK(made);
        QCOMPARE(made->id, "cldrsrc_standin1");
        QCOMPARE(azure.count("^PUT"), request == u"^PUT" && !isApplied ? 2 : 1);
    }

    void aRestartTakesUpTheDeployment()
    {
        ArmStandIn azure;
        azure.configure({.holdsOperations = true});
        std::stop_source stop;
        const Task stopping(stop.get_token(), [&](const Progress &progress) {
            if (progress.text.contains("InProgress"))
                stop.request_stop();
        });
        QVERIFY(createResource(azure.client(), ArmStandIn::sample(), stopping)
                    .error()
                    .message.contains("Azure carries on"));
        const Task resuming({}, [&](const Progress &progress) {
            if (progress.text.contains("Accepted"))
                azure.configure({});
        });
        QCOMPARE(createResource(azure.client(), ArmStandIn::sample(), resuming).value().id, "cldrsrc_standin1");
        QCOMPARE(azure.count("^PUT"), 1);
    }

    void removedSettingsReallyGo_data()
    {
        QTest::addColumn<bool>("ignoresNulls");
        QTest::newRow("null removes") << false;
        QTest::newRow("null is ignored") << true;
    }

    void removedSettingsReallyGo()
    {
        QFETCH(bool, ignoresNulls);
        ArmStandIn azure;
        azure.visit([&](ArmWorld &world) { world.ignoresNulls = ignoresNulls; });
        const QByteArray first = "global: {auth: {anyscaleCliToken: aph0_planted}}\noperator: {tolerations: [{key: a, "
                                 "operator: Exists}, {key: b, operator: Exists}]}";
        const Planned installation = plan(ops::deployExtension(azure.client(), {"1.7.0"}), first).value();
        const ExtensionSpec spec = extensionSpecOf(*analyse({minimalValues("azure"), first}), {}, {}, {});
        QVERIFY(!(installation.proposal.text() + toJson(installation.proposal.reply)).contains("planted"));
        QVERIFY(!manual::deployExtension(m_cluster, spec, false).join(u' ').contains("planted"));
        PW_VERIFY_OK(installation.apply());
        QCOMPARE(
            azure.object(ArmStandIn::extensionId)["properties"]["configurationSettings"]["operator.tolerations[1].key"],
            "b");
        Map secrets;
        azure.visit([&](ArmWorld &world) { secrets = world.secrets; });
        QCOMPARE(Value(secrets), yaml("{global.auth.anyscaleCliToken: aph0_planted}"));
        QVERIFY(!toJson(azure.object(ArmStandIn::extensionId)).contains("planted"));

        const QByteArray second = "operator: {tolerations: [{key: b, operator: Exists}]}";
        const Extension after = deploy(azure, second, {.resends = true}).value();
        QCOMPARE(ExtensionSettings::toValues(after.settings).value(),
                 analyse({minimalValues("azure"), second})->values().user);
        QCOMPARE(after.pinnedVersion, "1.7.0");
        azure.visit([&](ArmWorld &world) { secrets = world.secrets; });
        QVERIFY(secrets.isEmpty());

        const int writes = azure.count("^(PUT|PATCH)");
        QVERIFY(deploy(azure, second));
        QCOMPARE(azure.count("^(PUT|PATCH)"), writes);
        QCOMPARE(installation.apply().error().code, "stale-plan");
        PW_VERIFY_OK(plan(ops::removeExtension(azure.client())).value().apply());
        QVERIFY(plan(ops::removeExtension(azure.client())).value().proposal.changesNothing);
    }

    void theExtensionRefusesFaultyValuesAndKeepsSecretsOutOfErrors()
    {
        ArmStandIn azure;
        QCOMPARE(deploy(azure, "global: {cloudDeploymentId: null}").error().code, "chart-refuses");
        QCOMPARE(deploy(azure, "global: {auth: {iamIdentity: nobody}}", {.isStrict = true}).error().code, "findings");
        QCOMPARE(azure.count("^P.* /subscriptions"), 0);
        azure.intercept(
            "/status/",
            ArmStandIn::reply(200, Map{{"status", "Failed"},
                                       {"error", armFault("ExtensionOperationFailed", "aph0_planted is bad")}}));
        const Error error =
            deploy(azure, "global: {cloudProvider: '', auth: {anyscaleCliToken: aph0_planted}}").error();
        PW_VERIFY_CONTAINS(error.text(), "******** is bad");
        PW_VERIFY_CONTAINS(error.hint, "pods");
    }

    void poolsAreCreatedScaledAndDeleted()
    {
        using enum PoolAction;
        ArmStandIn azure;
        const ArmClient arm = azure.client();
        const auto planPool = [&](PoolAction action, const AgentPool &pool) {
            return plan(ops::changePool(arm, m_cluster, readAksPools(arm, m_cluster, {}).value(), action, pool));
        };
        const AgentPool wanted{.name = "big",
                               .size = "Standard_D17s_v5",
                               .count = 1,
                               .autoscales = true,
                               .maxCount = 6,
                               .tags = {{"team", "[ml]"}}};
        const Planned creation = planPool(Create, wanted).value();
        PW_VERIFY_CONTAINS(creation.proposal.text(),
                           "needs 102 more cores, but the quota “Standard DSv5 Family vCPUs” has 92 left");
        PW_VERIFY_CONTAINS(creation.proposal.text(), "will now fit a pool: 4CPU-16GB, 8CPU-32GB");
        PW_VERIFY_CONTAINS(creation.proposal.text(), "+ Create");
        for (int time = 0; time < 2; ++time)
            QVERIFY(creation.apply());
        QCOMPARE(azure.count("^PUT"), 1);
        QCOMPARE(planPool(Create, wanted).error().code, "invalid-pool");

        std::vector<AgentPool> pools = readAksPools(arm, m_cluster, {}).value().pools;
        QCOMPARE(Value(pools[0].tags), Value(wanted.tags));
        QCOMPARE(planPool(Delete, pools[1]).error().code, "invalid-pool");
        pools[1].count = 3;
        const Planned scaling = planPool(Change, pools[1]).value();
        PW_VERIFY_CONTAINS(scaling.proposal.text(), "properties.count: 2 → 3");
        QVERIFY(scaling.apply());
        pools[1].count = 4;
        QCOMPARE(planPool(Change, pools[1]).value().apply().error().code, "stale-plan");

        const Planned deletion = planPool(Delete, pools[0]).value();
        PW_VERIFY_CONTAINS(deletion.proposal.text(), "will fit no pool any more: 4CPU-16GB, 8CPU-32GB");
        for (int time = 0; time < 2; ++time)
            QVERIFY(deletion.apply());
        QCOMPARE(readAksPools(arm, m_cluster, {}).value().pools.size(), 1);
    }

    void corsKeepsTheRulesThatAreThere_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("argument");
        const QByteArray s3 = R"({"CORSRules": [{"ID": "mine", "AllowedOrigins": ["*"], "AllowedMethods": ["GET"]}]})";
        QTest::newRow("S3") << "AWS"
                            << "aws-cors.json" << s3 << "--bucket larch-artifacts --region eu-west-1";
        QTest::newRow("compatible") << "Generic"
                                    << "aws-cors.json" << s3 << "--endpoint-url http://127.0.0.1:9";
        QTest::newRow("Google") << "GCP"
                                << "gcloud-cors.json" << QByteArray(R"([{"origin": ["a.example"], "method": ["GET"]}])")
                                << "update gs://larch-artifacts";
    }

    void corsKeepsTheRulesThatAreThere()
    {
        QFETCH(QString, provider);
        QFETCH(QString, file);
        QFETCH(QByteArray, rules);
        QFETCH(QString, argument);
        const StandInPrograms programs;
        const CloudResource resource = ArmStandIn::sample(provider);
        const OperationPtr allowing = ops::allowConsole(resource, failure("sign-in", "Signed out."));
        const Planned fromNone = plan(allowing).value();
        QCOMPARE(fromNone.proposal.reply["rules"].size(), 1);
        programs.folder.write(file, rules);
        QCOMPARE(fromNone.apply().error().code, "stale-plan");

        PW_VERIFY_OK(plan(allowing).value().apply());
        const Proposal again = plan(allowing).value().proposal;
        QVERIFY(again.changesNothing);
        const Value mine = yaml(rules).isList() ? yaml(rules).item(0) : yaml(rules)["CORSRules"].item(0);
        QCOMPARE(again.reply["rules"], Value(List{fromNone.proposal.reply["rules"].item(0), mine}));
        PW_VERIFY_CONTAINS(programs.calls(), argument);
        programs.folder.write(file, "Traceback");
        QCOMPARE(plan(allowing).error().code, "bad-reply");
    }

    void anyscaleGetsTheHostAndTheLowerCaseId()
    {
        const StandInPrograms programs;
        const CloudResource resource = ArmStandIn::sample();
        const KubeContext cluster{.alone = yaml("{contexts: [{name: prod}]}")};
        PW_VERIFY_OK(verifyCloud(resource, Verification::Static, cluster, "ray", {}));
        PW_VERIFY_OK(verifyCloud(resource, Verification::Functional, cluster, "ray", {}));
        const QString start =
            "https://console.azure.anyscale.com anyscale cloud verify -n " + ArmStandIn::cloudId.toLower();
        QCOMPARE(programs.calls(), start + " --cloud-resource-name aks-west\n" + start
                                       + " --cloud-resource-name aks-west --functional-verify workspace --yes\n");
        QCOMPARE(submitJob(resource, programs.folder.write("job.yaml", "compute_config: {}"), {}).value(),
                 "prodjob_standin1");

        programs.folder.write("anyscale-refuses", "");
        for (const Verification kind : {Verification::Static, Verification::Functional})
            QCOMPARE(verifyCloud(resource, kind, cluster, "ray", {}).error().code, "verify-failed");
        programs.hideAll();
        QVERIFY(verifyCloud(resource, Verification::Static, cluster, "ray", {})
                    .error()
                    .hint.contains("env ANYSCALE_HOST=" + start));
        PW_VERIFY_CONTAINS(
            plan(ops::allowConsole(ArmStandIn::sample("AWS"), failure("sign-in", "Signed out."))).error().hint,
            "aws s3api get-bucket-cors --bucket larch-artifacts");
    }
};

PW_REGISTER_TEST(AzureStepsTest)

} // namespace pw::test

#include "AzureStepsTest.moc"
