#include "base/Json.h"
#include "base/Tree.h"
#include "support/Fixtures.h"
#include "yaml/YamlEdit.h"

#include <QRandomGenerator>

namespace pw::test {
namespace {

const QByteArray helmRelease = R"(# Synced by Flux.
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: anyscale}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: nginx}
spec:
  chart: {spec: {chart: ingress-nginx}}
  values: {operator: {replicas: 7}}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: op   # short
spec:
  chart:
    spec: {chart: anyscale-operator, version: 1.4.0}
  values:
@4
  interval: 10m
)";

const QByteArray application = R"(apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: op}   # ünïcode
spec:
  sources:
    - {repoURL: 'git.example/config', ref: config}
    - chart: anyscale-operator
      targetRevision: 1.4.0
      helm:
        valuesObject:
@10
  project: default
)";

QByteArray carrying(QByteArray manifest, const QByteArray &values)
{
    const qsizetype mark = manifest.indexOf('@');
    const qsizetype end = manifest.indexOf('\n', mark);
    const QByteArray margin(manifest.mid(mark + 1, end - mark - 1).toInt(), ' ');
    return manifest.replace(mark, end - mark, margin + values.trimmed().replace("\n", '\n' + margin));
}

QByteArray valuesWith(const QByteArray &more)
{
    return minimalValues().trimmed() + "\n# How many.\noperator:\n" + more;
}

void addRowForEachCarrier()
{
    QTest::addColumn<QByteArray>("manifest");
    QTest::newRow("HelmRelease") << helmRelease;
    QTest::newRow("valuesObject") << application;
    QTest::newRow("values text") << QByteArray(application).replace("valuesObject:", "values: |  # text");
}

Value findingsIn(const QByteArray &text, const QString &name = "release.yaml")
{
    const Folder folder;
    folder.write(name, text);
    return runCli({"check", "-f", name, "-o", "json"}, folder).json()["findings"];
}

} // namespace

class GitOpsTest : public QObject {
    Q_OBJECT

private slots:
    void isCheckedAndEditedInPlace_data() { addRowForEachCarrier(); }
    void isCheckedAndEditedInPlace()
    {
        QFETCH(QByteArray, manifest);
        const Folder folder;
        for (const char *newline : {"\n", "\r\n"}) {
            const auto with = [&](const QByteArray &more) {
                return carrying(manifest, valuesWith(more)).replace("\n", newline);
            };
            const QByteArray wrong = with("  Replicas: 2  # two");
            folder.write("r.yaml", wrong);
            const Value checked = runCli({"check", "-f", "r.yaml", "-o", "json"}, folder).json();
            QCOMPARE(checked["chartVersion"], "1.4.0");
            QCOMPARE(checked["findings"].size(), 1);
            const Value &finding = checked["findings"].item(0);
            const qsizetype byte = wrong.indexOf("Replicas");
            QCOMPARE(finding["path"], "operator.Replicas");
            QCOMPARE(finding["line"], static_cast<int>(wrong.left(byte).count('\n') + 1));
            QCOMPARE(finding["column"], static_cast<int>(byte - wrong.lastIndexOf('\n', byte)));

            QCOMPARE(runCli({"check", "-f", "r.yaml", "--fix", "--strict"}, folder).status, 0);
            QCOMPARE(folder.read("r.yaml"), with("  replicas: 2  # two"));
            QCOMPARE(runCli({"set", "r.yaml", "operator.replicas=3", "operator.labels.team=ml"}, folder).status, 0);
            QCOMPARE(folder.read("r.yaml"), with("  replicas: 3  # two\n  labels:\n    team: ml"));
            QCOMPARE(runCli({"unset", "r.yaml", "operator.labels"}, folder).status, 0);
            QCOMPARE(folder.read("r.yaml"), with("  replicas: 3  # two"));
        }
        QCOMPARE(yaml(runCli({"export", "-f", "r.yaml"}, folder).out), yaml(valuesWith("  replicas: 3")));
        QCOMPARE(runCli({"import", "r.yaml", "-o", "json"}, folder).json()["values"],
                 yaml(valuesWith("  replicas: 3")));
    }

    void anyEditLeavesTheRestAlone_data() { addRowForEachCarrier(); }
    void anyEditLeavesTheRestAlone()
    {
        QFETCH(QByteArray, manifest);
        const QByteArray before = manifest.left(manifest.indexOf('@'));
        const QByteArray after = manifest.mid(manifest.indexOf('\n', manifest.indexOf('@')));
        const List values{"a: b",
                          "two\n\n  lines\n",
                          1.5,
                          Value::null(),
                          Map(),
                          yaml("[{a: [1, 2]}, '#']"),
                          Map{{"a", Map{{"b", "x\ny"}}}},
                          Value()};
        const std::array<Path, 4> paths{
            {{"operator", "replicas"}, {"operator"}, {"patches"}, {"global", "aws", "a.b/c"}}};
        QRandomGenerator random(19);
        YamlFilePtr file = valuesFile(carrying(manifest, valuesWith("  replicas: 2")));
        for (int round = 0; round < 200; ++round) {
            const Edit edit = Edit::set(paths.at(random.bounded(4)), values.at(random.bounded(8)));
            const Result<EditedYaml> edited = applyEdits(file, {edit});
            PW_VERIFY_OK(edited);
            QCOMPARE(valuesFile(edited->file->text)->value, edit.appliedTo(file->value));
            file = edited->file;
            QVERIFY2(file->text.startsWith(before) && file->text.endsWith(after), file->text);
        }
    }

    void valuesAreMadeWhereThereAreNone_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        const QByteArray argo =
            "apiVersion: argoproj.io/v1alpha1\nkind: Application\nspec:\n  source:\n    chart: anyscale-operator\n";
        QTest::newRow("a patch of a HelmRelease") << QByteArray(
            "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: op}\nspec:\n  values:\n");
        QTest::newRow("no helm section") << argo;
        QTest::newRow("an empty text") << argo + "    helm:\n      values: |\n";
        QTest::newRow("a quoted text") << argo + "    helm: {values: \"a: 1\\n\"}\n";
    }

    void valuesAreMadeWhereThereAreNone()
    {
        QFETCH(QByteArray, manifest);
        const Result<EditedYaml> edited = applyEdits(valuesFile(manifest), {Edit::set({"operator", "replicas"}, 2)});
        PW_VERIFY_OK(edited);
        QCOMPARE(edited->file->value["operator"]["replicas"], 2);
        QVERIFY(yaml(edited->file->text)["operator"].isAbsent());
    }

    void referencesAreFollowedOrNamed()
    {
        const QByteArray bare = carrying(helmRelease, "operator: {replicas: 2}");
        const QByteArray map = "---\nkind: ConfigMap\napiVersion: v1\nmetadata: {name: base}\ndata: {values.yaml: "
                               + toJson(QString(minimalValues())).toUtf8() + "}\n";
        const QByteArray from = "  valuesFrom:\n    - {kind: ConfigMap, name: base}\n";
        QCOMPARE(findingsIn(bare + from + map), Value(List()));

        const Value unread = findingsIn(bare + from);
        PW_VERIFY_CONTAINS(toJson(unread), "also gets values from ConfigMap/base");
        QVERIFY(!pathOfValue(unread, "error", "severity"));
        const Value token = findingsIn(
            carrying(helmRelease,
                     "global: {cloudProvider: generic, cloudDeploymentId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe}")
            + "  valuesFrom: [{kind: Secret, name: cli, valuesKey: t, targetPath: global.auth.anyscaleCliToken}]\n");
        QCOMPARE(token.size(), 1);
        QCOMPARE(token.item(0)["message"], "global.auth.anyscaleCliToken comes from Secret/cli, so it is not checked.");
        PW_VERIFY_CONTAINS(toJson(findingsIn(carrying(helmRelease, minimalValues()).replace("1.4.0", "1.x"))),
                           "1.x is not one version");
    }

    void argoParametersWinAndSecretsStayMasked()
    {
        const Folder folder;
        const QByteArray helm = "helm:\n        parameters: [{name: operator.replicas, value: '5'}]\n        "
                                "valueFiles: [$config/prod.yaml]\n        values: |";
        folder.write(
            "r.yaml",
            carrying(
                QByteArray(application).replace("helm:\n        valuesObject:", helm),
                valuesWith("  replicas: 2\n  container: {additionalEnv: [{name: HF_TOKEN, value: planted-4711}]}")));
        const Outcome exported = runCli({"export", "-f", "r.yaml"}, folder);
        QCOMPARE(yaml(exported.out)["operator"]["replicas"], 5);
        QVERIFY(!exported.out.contains("planted"));
        PW_VERIFY_CONTAINS(exported.err, "$config/prod.yaml");
        PW_VERIFY_CONTAINS(runCli({"set", "r.yaml", "operator.replicas=3"}, folder).err,
                           "operator.replicas is also set at r.yaml:10");
        QVERIFY(!Redactor::of(QStringList()).maskedYaml(folder.read("r.yaml")).contains("planted"));
    }

    void anotherKindOfFileIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        const auto add = [](const char *name, const QByteArray &text, const char *said) {
            QTest::newRow(name) << text << said;
        };
        add("main.tf", "resource \"helm_release\" \"op\" {\n  values = [yamlencode({ a : 1 })]\n}\n",
            "terraform show -json");
        add("pasted.txt", "locals {\n  a = 1\n}\n", "terraform show -json");
        add("terraform.tfstate", R"({"version": 4, "terraform_version": "1.9.0", "lineage": "a", "resources": []})",
            "terraform show -json");
        add("plan.json", R"({"format_version": "1.2", "planned_values": {}})", "Import it");
        add("helmfile.yaml", "releases:\n  - {name: op, chart: anyscale/anyscale-operator}\n", "helmfile write-values");
        add("helmfile.yaml.gotmpl", "releases:\n{{ range .Values.all }}\n  - name: {{ . }}\n{{ end }}\n",
            "helmfile write-values");
        add("other.yaml", QByteArray(helmRelease).replace("anyscale-operator", "cert-manager").replace("@4", ""),
            "installs ingress-nginx, cert-manager, and not");
        add("twice.yaml", carrying(helmRelease, "a: 1").replace("ingress-nginx", "anyscale-operator"),
            "more than once");
        add("set.yaml", "apiVersion: argoproj.io/v1alpha1\nkind: ApplicationSet\n", "of the kind ApplicationSet");
    }

    void anotherKindOfFileIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, said);
        const Value findings = findingsIn(text, QTest::currentDataTag());
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.item(0)["rule"], "other-kind");
        PW_VERIFY_CONTAINS(findings.item(0)["message"].string(), said);
    }

    void exportsOpenAgainAndHoldNoSecret()
    {
        const Folder folder;
        const QByteArray open = valuesWith("  annotations: {note: 'costs ${HOME} and %{x}'}\n");
        folder.write("v.yaml", open);
        const QStringList line{
            "export",      "-f",  "v.yaml",         "--chart-version", "1.7.0",
            "--namespace", "ray", "--show-secrets", "--set",           "global.auth.anyscaleCliToken=aph0_planted",
            "--format"};
        for (const QString format : {"flux", "argocd"}) {
            const Outcome exported = runCli(line + QStringList{format}, folder);
            QVERIFY(!(exported.out + exported.err).contains("planted"));
            PW_VERIFY_CONTAINS(exported.err, "anyscaleCliToken");
            QCOMPARE(valuesFile(exported.out)->value, yaml(open));
            QCOMPARE(exported.out.contains("substitute: disabled"), format == u"flux");
            QCOMPARE(runCli({"render", "-f", "-", "-o", "json"}, folder, exported.out).json()["chartVersion"], "1.7.0");
        }
        for (const QString target : {"helm", "aks-extension"}) {
            const QByteArray text = runCli(line + QStringList{"terraform", "--target", target}, folder).out;
            QVERIFY(!text.contains("planted"));
            for (const char *part : {"costs $${HOME} and %%{x}", "var.global_auth_anyscaleCliToken", "\"ray\"",
                                     target == u"helm" ? "helm_release" : "cluster_extension"})
                PW_VERIFY_CONTAINS(text, part);
        }
    }
};

PW_REGISTER_TEST(GitOpsTest)

} // namespace pw::test

#include "GitOpsTest.moc"
