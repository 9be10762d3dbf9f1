#include "clouds/CloudDesk.h"
#include "support/LabCluster.h"
#include "support/StandInGateway.h"

namespace pw::test {
namespace {

/// The real aws and tofu in front of moto, which has one EKS cluster called "ml".
struct MotoDesk : CloudDesk {
    MotoDesk()
        : port(QString::number(freePorts(1).first())),
          server(toolPath("aws/bin/moto_server"), {"-H", "127.0.0.1", "-p", port}, folder)
    {
        const QStringList variables{"AWS_ENDPOINT_URL=http://127.0.0.1:" + port, "AWS_EC2_METADATA_DISABLED=true",
                                    "AWS_ACCESS_KEY_ID=test", "AWS_SECRET_ACCESS_KEY=test",
                                    "AWS_DEFAULT_REGION=eu-west-1"};
        use(toolPath("aws/bin/aws"), variables);
        // The provider puts the account in front of the host for tags. As its proxy, moto gets those calls too.
        use(toolPath("iac/bin/tofu"), variables + QStringList{"http_proxy=http://127.0.0.1:" + port});
        while (server.isRunning() && aws("sts get-caller-identity").isAbsent())
            QTest::qSleep(200);
        aws("eks create-cluster --name ml --role-arn arn:aws:iam::123456789012:role/eks --resources-vpc-config {}");
    }

    Value aws(const QString &line, const QStringList &more = {}) const
    {
        const Outcome outcome = run("aws " + line, more);
        return outcome.status == 0 ? parseJson(outcome.out).value_or(Value()) : Value();
    }

    [[nodiscard]] qsizetype changes() const
    {
        return programs.calls().count(QRegularExpression("aws \\w+ (create|put|update|add|delete)-"));
    }

    QString port;
    ServerProcess server;
};

const QString prepareOnEks = "resource prepare --provider aws --cluster ml --region eu-west-1 -o json";

} // namespace

class AwsProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PW_NEED(toolPath("aws/bin/moto_server"), "moto"); }

    void aStoppedRunResumesAndASecondChangesNothing()
    {
        const MotoDesk desk;
        QCOMPARE(desk.podwright(prepareOnEks + " --check").status, 1);
        const QByteArray real = desk.programs.folder.read("bin/aws");
        desk.programs.folder.writeScript("bin/aws", "[ \"$2\" != create-role ] || exit 130\n" + real);
        PW_VERIFY_CONTAINS(desk.podwright(prepareOnEks + " --yes").out, "Run this again to go on.");
        desk.programs.folder.writeScript("bin/aws", real);
        const Outcome made = desk.podwright(prepareOnEks + " --yes");
        PW_VERIFY_RUNS(made);
        QCOMPARE(desk.programs.calls().count("create-bucket "), 1);

        const Value names = made.json()["names"];
        const QString bucket = names["bucket"].string();
        QCOMPARE(desk.aws("s3api get-bucket-versioning --bucket " + bucket)["Status"], "Enabled");
        QCOMPARE(desk.aws("s3api get-bucket-cors --bucket " + bucket)["CORSRules"].item(0)["AllowedOrigins"],
                 yaml("['https://console.anyscale.com']"));
        const Value role = desk.aws("iam get-role --role-name " + names["identity"].string())["Role"];
        QCOMPARE(role["Arn"], made.json()["identity"]);
        PW_VERIFY_CONTAINS(toJson(role), "system:serviceaccount:anyscale-operator:anyscale-operator");

        const qsizetype changes = desk.changes();
        QCOMPARE(desk.podwright(prepareOnEks + " --yes").json()["changed"], false);
        QCOMPARE(desk.changes(), changes);
        PW_VERIFY_CONTAINS(desk.podwright(prepareOnEks + " --check -n ray").out,
                           "but the operator runs as system:serviceaccount:ray:anyscale-operator");
        PW_VERIFY_RUNS(desk.podwright(prepareOnEks + " --yes -n ray"));
        PW_VERIFY_RUNS(desk.podwright(prepareOnEks + " --check"));
    }

    void theScriptKeepsOtherRulesAndRunsTwice()
    {
        const MotoDesk desk;
        desk.aws("s3api create-bucket --bucket theirs --create-bucket-configuration LocationConstraint=eu-west-1");
        desk.aws("s3api put-bucket-cors --bucket theirs --cors-configuration",
                 {R"({"CORSRules": [{"AllowedOrigins": ["*.example"], "AllowedMethods": ["GET"]}]})"});
        const QString line = prepareOnEks + " --bucket theirs --identity ray";
        desk.folder.write("access.sh", desk.podwright(line + " --export script").json()["text"].string().toUtf8());
        for (int run = 0; run < 2; ++run)
            PW_VERIFY_RUNS(desk.run("bash access.sh"));
        QCOMPARE(desk.aws("s3api get-bucket-cors --bucket theirs")["CORSRules"].size(), 2);
        PW_VERIFY_RUNS(desk.podwright(line + " --check"));
    }

    void terraformMakesWhatTheCheckAsksFor()
    {
        const MotoDesk desk;
        const Value issuer = desk.aws("eks describe-cluster --name ml")["cluster"]["identity"]["oidc"]["issuer"];
        desk.aws("iam create-open-id-connect-provider --client-id-list sts.amazonaws.com --url " + issuer.string());
        const QString line = prepareOnEks + " --bucket made --identity ray -n ray";
        const Value text = desk.podwright(line + " --export terraform --oidc-issuer " + issuer.string()).json()["text"];
        desk.folder.write("lab_override.tf", "provider \"aws\" {\n  s3_use_path_style = true\n}\n");
        QCOMPARE(desk.takeTerraform(text.string().toUtf8()), "");
        PW_VERIFY_RUNS(desk.run("tofu apply -auto-approve -no-color"));
        PW_VERIFY_RUNS(desk.podwright(line + " --check"));
    }

    void theWholeSetUpRunsFromOneAnswer()
    {
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        cluster.addEksNode();
        const StandInGateway envoy(cluster);
        const MotoDesk desk;
        desk.use(toolPath("helm4/bin/helm"));
        // The context as aws writes it, with get-token. The lab takes no such token, so a certificate goes beside it.
        PW_VERIFY_RUNS(desk.run("aws eks update-kubeconfig --name ml --kubeconfig eks.yaml"));
        const Value written = yaml(desk.folder.read("eks.yaml"));
        Value config = withValue(written, {"clusters", 0, "cluster"},
                                 Map{{"server", cluster.server()}, {"certificate-authority", cluster.file("lab.crt")}});
        desk.folder.write("token.yaml", toJson(config).toUtf8());
        PW_VERIFY_CONTAINS(desk.podwright("status --kubeconfig token.yaml").err, "401");
        PW_VERIFY_CONTAINS(desk.programs.calls(), "eks get-token --cluster-name ml");
        config = withValue(
            config, {"users", 0, "user"},
            Map{{"client-certificate", cluster.file("client.crt")}, {"client-key", cluster.file("client.key")}});
        desk.folder.write("eks.yaml", toJson(config).toUtf8());

        const Map charts{{"chart", smallChart()}, {"traffic", "gateway"}, {"gatewayChart", envoy.chart()}};
        desk.folder.write("a.yaml", toJson(charts.with("cloud", "research")).toUtf8());
        const QString line = "setup --answers a.yaml --kubeconfig eks.yaml -o json";
        const Outcome finished = desk.podwright(line + " --yes");
        PW_VERIFY_RUNS(finished);
        const Value global = yaml(desk.folder.read("values.yaml"))["global"];
        QCOMPARE(global["cloudDeploymentId"], finished.json()["cloudResourceId"]);
        QCOMPARE(desk.aws("iam list-roles")["Roles"].item(0)["Arn"], global["auth"]["iamIdentity"]);
        PW_VERIFY_RUNS(desk.podwright("check --strict --project podwright.yaml"));

        const qsizetype changes = desk.changes();
        QCOMPARE(desk.podwright(line).json()["changed"], false);
        QCOMPARE(desk.changes(), changes);
    }
};

PW_REGISTER_TEST(AwsProgramTest)

} // namespace pw::test

#include "AwsProgramTest.moc"
