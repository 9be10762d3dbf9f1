#include "base/Tree.h"
#include "operations/access/AccessSpec.h"
#include "support/AzureDesk.h"

namespace pw::test {
namespace {

const QByteArray eksResource = R"(# For the research account.
name: eks-west
provider: AWS
compute_stack: K8S
region: eu-west-1
object_storage:
  bucket_name: s3://larch-artifacts  # shared
file_storage: {persistent_volume_claim: shared}
kubernetes_config:
  anyscale_operator_iam_identity: arn:aws:iam::402718365194:role/ray
  zones: [eu-west-1a, eu-west-1b]
)";

QStringList partsThatAre(const Value &reply, const char *state)
{
    QStringList keys;
    for (const Value &part : reply["parts"].list()) {
        if (part["state"] == Value(state))
            keys << part["part"].string();
    }
    return keys;
}

} // namespace

class PrepareTest : public QObject {
    Q_OBJECT

private slots:
    void aClusterIsKnownByAnyOfItsNames_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("arn:aws:eks:us-west-2:402718365194:cluster/ml") << "ml us-west-2 402718365194";
        QTest::newRow("ada@ml.us-west-2.eksctl.io") << "ml us-west-2 ";
        QTest::newRow("gke_larch-4821_europe-west4-a_ml") << "ml europe-west4 larch-4821";
        QTest::newRow("projects/larch-4821/locations/europe-west4/clusters/ml") << "ml europe-west4 larch-4821";
        QTest::newRow(qPrintable(ArmStandIn::clusterId)) << "aks-west  " + ArmStandIn::subscription;
    }

    void aClusterIsKnownByAnyOfItsNames()
    {
        QFETCH(QString, expected);
        AccessSpec spec;
        spec.takeCluster(QTest::currentDataTag());
        QCOMPARE(spec.cluster + u' ' + spec.region + u' ' + spec.owner, expected);
    }

    void proposedNamesAreValidWhateverTheCluster()
    {
        for (const Provider provider : {Provider::Aws, Provider::Gcp, Provider::Azure}) {
            for (const QString &cluster : QStringList{"a", "Prod_EU.1-", QString(100, u'x'), "abcdefghijklm-nop"})
                PW_VERIFY_OK((AccessSpec{.provider = provider, .cluster = cluster}.named().validate()));
        }
    }

    void aZoneOrADisplayNameGivesItsRegion()
    {
        QCOMPARE((AccessSpec{.provider = Provider::Gcp, .region = "us-central1-a"}.named().region), "us-central1");
        QCOMPARE((AccessSpec{.provider = Provider::Azure, .region = "West Europe"}.named().region), "westeurope");
    }

    void azureIsPreparedOnceAndResumes()
    {
        AzureDesk desk;
        const QString line = "resource prepare --provider azure --cluster aks-west -o json";
        QCOMPARE(desk.run(line).status, 2);
        const Outcome checked = desk.run(line + " --check");
        QCOMPARE(checked.status, 1);
        QCOMPARE(partsThatAre(checked.json(), "missing"),
                 (QStringList{"bucket", "container", "cors", "identity", "trust", "rights"}));
        QCOMPARE(desk.azure.count("^PUT"), 0);

        desk.azure.intercept("^PUT .*/federatedIdentityCredentials/", ArmStandIn::reply(403));
        PW_VERIFY_CONTAINS(desk.run(line + " --yes").err, "Run this again to go on.");
        const Value made = desk.run(line + " --yes -f values.yaml").json();
        QCOMPARE(partsThatAre(made, "missing"), (QStringList{"trust", "rights"}));
        const Value account = desk.azure.object(ArmStandIn::providers + "Microsoft.Storage/storageAccounts/"
                                                + made["names"]["bucket"].string())["properties"];
        QVERIFY(account["isHnsEnabled"].toBool() && account["allowBlobPublicAccess"] == false
                && account["minimumTlsVersion"] == "TLS1_2");
        const Value identity = desk.azure.object(made["resource"]["identityId"].string())["properties"];
        QCOMPARE(made["identity"], identity["principalId"]);
        QCOMPARE(yaml(desk.folder.read("values.yaml"))["global"]["auth"]["iamIdentity"], identity["clientId"]);
        QCOMPARE(desk.azure.lastBody("roleAssignments/")["properties"]["principalId"], identity["principalId"]);

        const int writes = desk.azure.count("^(PUT|PATCH|DELETE)");
        QCOMPARE(desk.run(line).json()["changed"], false);
        QCOMPARE(desk.run(line + " --check").status, 0);
        QCOMPARE(desk.azure.count("^(PUT|PATCH|DELETE)"), writes);
    }

    void anExistingAzureIdentityKeepsItsOtherTrust()
    {
        AzureDesk desk;
        const QString line = "resource prepare p.json --cluster aks-west -n ray";
        PW_VERIFY_CONTAINS(desk.run(line + " --check").err,
                           "ray-operator trusts system:serviceaccount:anyscale-operator:anyscale-operator, but the "
                           "operator runs as system:serviceaccount:ray:anyscale-operator");
        QCOMPARE(desk.run(line + " --yes").status, 0);
        for (const char *space : {"ray", "anyscale-operator"})
            QCOMPARE(desk.run(line + " --check -n " + space).status, 0);
        QCOMPARE(desk.azure.count("^PUT .*/(storageAccounts|userAssignedIdentities)/[^/]+$"), 0);

        desk.azure.visit([](ArmWorld &world) { world.store(ArmStandIn::clusterId, yaml("{location: westeurope}")); });
        PW_VERIFY_CONTAINS(desk.run(line + " --yes").err, "--enable-oidc-issuer");
    }

    void eksGoesFromNothingToARegisteredResource()
    {
        const AzureDesk desk("AWS");
        desk.folder.write("values.yaml", "# mine\n");
        QCOMPARE(desk.run("resource prepare --provider aws --cluster lab --save eks.yaml --yes").status, 0);
        QCOMPARE(runCli({"resource", "check", "eks.yaml", "--strict"}, desk.folder).status, 0);
        const QString create = "resource create eks.yaml --cloud research -f values.yaml -o json";
        desk.programs.folder.write("anyscale-refuses", "");
        PW_VERIFY_CONTAINS(desk.run(create + " --yes").err, "the quota is used up");
        QFile::remove(desk.programs.folder.path("anyscale-refuses"));
        const Value id = desk.run(create + " --yes").json()["cloudResourceId"];
        QCOMPARE(yaml(desk.folder.read("values.yaml"))["global"]["cloudDeploymentId"], id);
        QCOMPARE(runCli({"check", "--strict", "-f", "values.yaml", "--resource", "eks.yaml"}, desk.folder).status, 0);
        QCOMPARE(desk.run(create).json()["action"], "none");
        PW_VERIFY_CONTAINS(desk.run("resource export eks.yaml --format gateway --resource-id cldrsrc_a").out,
                           "*.i.anyscaleuserdata.com");

        desk.folder.write("second.yaml", eksResource);
        QCOMPARE(desk.run("resource create second.yaml --cloud research --yes -o json").json()["createsCloud"], false);
        PW_VERIFY_CONTAINS(desk.programs.folder.read("anyscale-clouds.yaml"), "persistent_volume_claim: shared");
        desk.folder.write("second.yaml", QByteArray(eksResource).replace("larch-artifacts", "other"));
        QCOMPARE(desk.run("resource create second.yaml --cloud research --yes -o json").json()["error"]["code"],
                 "immutable");
        QCOMPARE(desk.run("resource job eks.yaml --cloud research -f values.yaml --out job.yaml --submit --yes -o json")
                     .json()["jobId"],
                 "prodjob_standin1");
    }

    void aCloudResourceFileIsChecked_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("said");
        const auto add = [](const char *from, const char *to, const char *said) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << said;
        };
        add("provider: AWS", "provider: aws",
            "r.yaml:3:11: error: provider is exactly AWS, GCP, AZURE or GENERIC. Did you mean AWS?");
        add("K8S", "VM", "r.yaml:4:16: error: compute_stack must be K8S");
        add("bucket_name", "bucketName", "refuses the key object_storage.bucketName. Did you mean bucket_name?");
        add("s3://larch-artifacts", "larch-artifacts", "object_storage.bucket_name cannot be “larch-artifacts”");
        add("claim: shared", "claim: a, csi_ephemeral_volume_driver: b", "file_storage takes only one");
        add("[eu-west-1a, eu-west-1b]", "eu-west-1a", "zones must be a list");
        add("eks-west", "eks-$REGION", "name still holds the placeholder");
        add("{persistent_volume_claim: shared}", "{persistent_volume_claim: 'b-${KIND}'}",
            "persistent_volume_claim still holds");
        add("region: eu-west-1", "region: ${REGION}", "region still holds the placeholder");
    }

    void aCloudResourceFileIsChecked()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, said);
        const Folder folder;
        folder.write("r.yaml", QByteArray(eksResource).replace(from, to));
        const Outcome checked = runCli({"resource", "check", "r.yaml"}, folder);
        QCOMPARE(checked.status, 1);
        PW_VERIFY_CONTAINS(checked.out, said);
    }

    void aCloudResourceFileIsFixedInPlace()
    {
        const Folder folder;
        folder.write("r.yaml", QByteArray(eksResource).replace("AWS", "aws").replace("s3://", ""));
        QCOMPARE(runCli({"resource", "check", "r.yaml", "--fix", "--strict"}, folder).status, 0);
        QCOMPARE(folder.read("r.yaml"), eksResource);
        PW_VERIFY_CONTAINS(runCli({"check", "-f", "r.yaml"}, folder).out, "This is a cloud resource file");
    }

    void exportsNeedNoSignIn()
    {
        AzureDesk desk;
        const QString more = " --cluster ml --region westeurope --bucket larchstore -n ray --oidc-issuer "
                             "https://oidc.example/id/1 --export ";
        for (const QString provider : {"aws", "gcp", "azure"}) {
            const QString subject = provider == u"gcp" ? "svc.id.goog[ray/anyscale-operator]"
                                                       : "system:serviceaccount:ray:anyscale-operator";
            PW_VERIFY_CONTAINS(desk.run("resource prepare --provider " + provider + more + "terraform").out, subject);
            for (const QString &options : {more, QString(" --cluster ml --region westeurope -n ray --export ")}) {
                const QByteArray script = desk.run("resource prepare --provider " + provider + options + "script").out;
                PW_VERIFY_CONTAINS(script, subject);
                const Outcome linted = runProgram("shellcheck", {"-"}, desk.folder, script);
                QVERIFY2(linted.status == 0, linted.out);
            }
        }
        QCOMPARE(desk.run("resource prepare --provider aws" + more + "script", {"--bucket", "a\"$(id)"}).status, 2);
        QCOMPARE(desk.programs.calls(), "");
        QCOMPARE(desk.azure.count("."), 0);
    }
};

PW_REGISTER_TEST(PrepareTest)

} // namespace pw::test

#include "PrepareTest.moc"
