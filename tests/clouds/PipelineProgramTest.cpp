#include "clouds/CloudDesk.h"
#include "support/LabCluster.h"
#include "yaml/YamlWriter.h"

namespace pw::test {
namespace {

/// Text that means something to HCL, Flux or Helm's --set.
QByteArray awkwardValues()
{
    const Map notes{{"plain", "${HOME} and %{ if x } and $${kept} and %%{kept}"},
                    {"example.com/key", "a \"b\" \\n c,d\ntwo lines: ü"},
                    {"number", "007"}};
    return toYaml(withValue(yaml(minimalValues()), {"operator", "annotations"}, notes)).toUtf8();
}

struct TofuDesk : CloudDesk {
    TofuDesk()
    {
        use(toolPath("iac/bin/tofu"), {"AWS_EC2_METADATA_DISABLED=true", "GCE_METADATA_HOST=127.0.0.1:9"});
        folder.write("v.yaml", awkwardValues());
    }
};

QString outlineOf(const Value &pools)
{
    QStringList rows;
    for (const Value &pool : pools.list())
        rows << toJson(List{pool["name"], pool["size"], pool["count"], pool["maxCount"], pool["spot"], pool["taints"]});
    rows.sort();
    return rows.join(u'\n');
}

} // namespace

class PipelineProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PW_NEED(toolPath("iac/bin/tofu"), "tofu"); }

    void everyAccessExportIsValid_data()
    {
        QTest::addColumn<QString>("options");
        const QString issuer = " --oidc-issuer https://oidc.example/id/1";
        for (const QString &options :
             QStringList{"aws --cluster ml", "aws --cluster ml" + issuer, "gcp --cluster ml",
                         "gcp --cluster ml --gcp-project p-1", "azure --cluster ml",
                         "azure --cluster ml --subscription 5a0c7e31-84d2-4b9f-9c16-e7f3b2a8d540 "
                         "--resource-group rg"
                             + issuer})
            QTest::newRow(qPrintable(options)) << options;
    }

    void everyAccessExportIsValid()
    {
        QFETCH(QString, options);
        const TofuDesk desk;
        QCOMPARE(
            desk.takeTerraform(
                desk.podwright("resource prepare --region eu-west-1 --export terraform --provider " + options).out),
            "");
    }

    void theExtensionIsValid()
    {
        const TofuDesk desk;
        QCOMPARE(desk.takeTerraform(desk.podwright("export -f v.yaml --format terraform --target aks-extension --set "
                                                   "global.auth.anyscaleCliToken=aph0_planted")
                                        .out),
                 "");
    }

    void aReleaseArrivesAsWrittenAndIsReadBack()
    {
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        const TofuDesk desk;
        const QString token = "{aph0_planted,a\\b";
        const Value lab =
            Map{{"provider", Map{{"helm", Map{{"kubernetes", Map{{"config_path", cluster.kubeconfig()}}}}}}}};
        const Value local =
            Map{{"repository", Value::null()}, {"chart", smallChart()}, {"version", Value::null()}, {"wait", false}};
        desk.folder.write("lab.tf.json", toJson(lab).toUtf8());
        desk.folder.write("lab_override.tf.json",
                          toJson(withValue(Map(), {"resource", "helm_release", "anyscale_operator"}, local)).toUtf8());
        QCOMPARE(desk.takeTerraform(
                     desk.podwright("export -f v.yaml --format terraform --set-literal global.auth.anyscaleCliToken="
                                    + token)
                         .out),
                 "");
        PW_VERIFY_RUNS(desk.run("tofu plan -out plan -no-color -var global_auth_anyscaleCliToken=" + token));
        PW_VERIFY_RUNS(desk.run("tofu apply -no-color plan"));

        const Path secret{"global", "auth", "anyscaleCliToken"};
        desk.use(toolPath("helm4/bin/helm"));
        QCOMPARE(desk.run("helm get values anyscale-operator -n anyscale-operator -o json --kubeconfig",
                          {cluster.kubeconfig()})
                     .json(),
                 withValue(yaml(awkwardValues()), secret, token));
        for (const char *shown : {"tofu show -json plan", "tofu show -json"}) {
            desk.folder.write("shown.json", desk.run(shown).out);
            QCOMPARE(desk.podwright("import shown.json -o json").json()["values"],
                     withValue(yaml(awkwardValues()), secret, "********"));
        }
    }

    void poolsAreValidAndReadBack_data()
    {
        QTest::addColumn<QStringList>("sizes");
        QTest::addColumn<QByteArray>("provider");
        QTest::addColumn<QString>("variables");
        QTest::newRow("eks")
            << QStringList{"m6i.4xlarge", "g5.4xlarge"}
            << QByteArray("aws: {region: eu-west-1, access_key: a, secret_key: b, skip_metadata_api_check: true, "
                          "skip_credentials_validation: true, skip_requesting_account_id: true}")
            << "-var eks_cluster_name=ml -var eks_node_role_arn=arn:aws:iam::402718365194:role/n "
               "-var eks_subnet_ids=[\"subnet-1\"]";
        QTest::newRow("gke") << QStringList{"n2-standard-16", "g2-standard-16"}
                             << QByteArray("google: {project: larch-4821, access_token: none}")
                             << "-var gke_cluster_id=projects/larch-4821/locations/europe-west4/clusters/ml";
        // Its provider signs in before it plans.
        QTest::newRow("aks") << QStringList{"Standard_D16s_v5", "Standard_NC16as_T4_v3"} << QByteArray() << "";
    }

    void poolsAreValidAndReadBack()
    {
        QFETCH(QStringList, sizes);
        QFETCH(QByteArray, provider);
        QFETCH(QString, variables);
        const TofuDesk desk;
        const QString pools =
            "pools:\n- {name: cpu, size: %1, count: 2, labels: {team: ml}, taints: ['a=b:NoSchedule']}\n"
            "- {name: gpu, size: %2, count: 1, minCount: 0, maxCount: 4, spot: true}";
        desk.folder.write("p.yaml", pools.arg(sizes[0], sizes[1]).toUtf8());
        QCOMPARE(desk.takeTerraform(desk.podwright("pools --nodes p.yaml --export terraform").out), "");
        if (provider.isEmpty())
            return;
        desk.folder.write("lab.tf.json", toJson(Map{{"provider", yaml(provider)}}).toUtf8());
        PW_VERIFY_RUNS(desk.run("tofu plan -out plan -no-color " + variables));
        desk.folder.write("plan.json", desk.run("tofu show -json plan").out);
        const auto read = [&](const QString &file) {
            return outlineOf(desk.podwright("pools -o json --nodes " + file).json()["pools"]);
        };
        PW_VERIFY_CONTAINS(read("p.yaml"), sizes[1]);
        QCOMPARE(read("plan.json"), read("p.yaml"));
    }

    void fluxsDefinitionsTakeTheExportAndItsEdits()
    {
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        const TofuDesk desk;
        desk.use(toolPath("iac/bin/flux"));
        const Outcome flux = desk.run("flux install --export --components=source-controller,helm-controller");
        PW_VERIFY_RUNS(cluster.kubectl({"apply", "--server-side", "-f", "-"}, flux.out));
        PW_VERIFY_RUNS(cluster.kubectl({"wait", "--for=condition=Established", "crd", "--all"}));
        cluster.kubectl({"create", "namespace", "anyscale-operator"});

        desk.folder.write(
            "r.yaml",
            desk.podwright("export -f v.yaml --format flux --set global.auth.anyscaleCliToken=aph0_planted").out);
        PW_VERIFY_RUNS(desk.podwright("set r.yaml operator.replicas=2"));
        PW_VERIFY_RUNS(cluster.kubectl({"apply", "--validate=strict", "-f", desk.folder.path("r.yaml")}));
        const QByteArray held =
            cluster.kubectl({"get", "helmrelease/anyscale-operator", "-n", "anyscale-operator", "-o", "yaml"}).out;
        const Value values = withValue(yaml(awkwardValues()), {"operator", "replicas"}, 2);
        QCOMPARE(yaml(held)["spec"]["values"], values);
        QCOMPARE(valuesFile(held)->value, values);
    }
};

PW_REGISTER_TEST(PipelineProgramTest)

} // namespace pw::test

#include "PipelineProgramTest.moc"
