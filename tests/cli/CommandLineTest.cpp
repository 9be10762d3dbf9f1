#include "support/Fixtures.h"

namespace pw::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void theMainJob()
    {
        const Folder folder;
        const QByteArray original = "\xEF\xBB\xBF# ours\r\n" + minimalValues().replace("\n", "\r\n");
        folder.write("v.yaml", original);
        const QString type = "workloads.instanceTypes.additional.gpu.resources.";
        QCOMPARE(
            runCli({"set", "v.yaml", type + "CPU=6," + type + "GPU=1", type + "memory=24Gi", type + "accelerators={L4}",
                    "--set-json",
                    R"(patches=[{"kind":"Pod","patch":[{"op":"add","path":"/metadata/labels/team","value":"ml"}]}])"},
                   folder)
                .status,
            0);
        QVERIFY(folder.read("v.yaml").startsWith(original));

        const Outcome preview = runCli({"preview", "pod", "-f", "v.yaml", "--instance-type", "gpu", "--market=spot",
                                        "--role", "worker", "-o", "json"},
                                       folder);
        QCOMPARE(preview.status, 0);
        const Value reply = preview.json();
        QCOMPARE(reply["chartVersion"], "1.8.0");
        QCOMPARE(reply.at({"object", "spec", "nodeSelector", "nvidia.com/gpu.product"}), "NVIDIA-L4");
        QVERIFY(reply.at({"base", "spec", "nodeSelector"}).isAbsent());
        const Value step = *std::ranges::find(reply["steps"].list(), Value("/metadata/labels/team"),
                                              [](const Value &each) { return each["path"]; });
        QCOMPARE(step["status"], "applied");
        QCOMPARE(step["origin"]["file"], "v.yaml");
        QCOMPARE(step["origin"]["line"], Value(10));

        const Outcome exported = runCli({"export", "--format", "minimal", "-f", "v.yaml"}, folder);
        QCOMPARE(runCli({"-o", "json", "render", "-f", "-"}, folder, exported.out).json(),
                 runCli({"render", "-f", "v.yaml", "-o", "json"}, folder).json());
        QCOMPARE(runCli({"check", "-f", "v.yaml", "--strict"}, folder).out, "No problems found.\n");
        QCOMPARE(runCli({"unset", "v.yaml", "workloads", "patches"}, folder).status, 0);
        QCOMPARE(folder.read("v.yaml"), original);
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *line, int status, const char *code = "") {
            QTest::newRow(line) << status << code;
        };
        row("render -f good.yaml", 0);
        row("render -f overlay.yaml", 1, "chart-refuses");
        row("render -f overlay.yaml --set global.cloudDeploymentId=x", 0);
        row("render -f broken.yaml", 1, "yaml-syntax");
        row("render -f missing.yaml", 2, "cannot-open");
        row("render -f .", 2, "cannot-open");
        row("render --set a", 2, "usage");
        row("render --chart-version latest", 2, "chart-version");
        row("render --nonsense", 2, "usage");
        row("render good.yaml", 2, "usage");
        row("rendre", 2, "usage");
        row("preview", 2, "usage");
        row("preview pod -f good.yaml", 2, "usage");
        row("preview pod -f good.yaml --instance-type nope", 1, "unknown-instance-type");
        row("preview pod -f overlay.yaml --instance-type 2CPU-8GB", 0);
        row("preview ingress -f good.yaml --scenario service --canary-weight 101", 2, "usage");
        row("preview service -f good.yaml", 0);
        row("preview route -f good.yaml", 0);
        row("preview object overlay.yaml --patch failing.json", 1, "patch-failed");
        row("preview object overlay.yaml -f good.yaml", 0);
        row("export --format zip -f good.yaml", 2, "usage");
        row("check -f broken.yaml", 1);
        row("set broken.yaml a=1", 1, "yaml-syntax");
        row("set good.yaml global.cloudProvider.x=1", 1, "set-syntax");
        row("unset good.yaml not.there", 0);
    }

    void exitStatus()
    {
        QFETCH(int, status);
        QFETCH(QString, code);
        const Folder folder;
        folder.write("good.yaml", minimalValues());
        folder.write("overlay.yaml", "operator: {replicas: 2}\n");
        folder.write("broken.yaml", "a:\n\tb: 1\n");
        folder.write("failing.json", R"([{"op": "remove", "path": "/nope"}])");
        const Outcome outcome = runCli(QString(QTest::currentDataTag()).split(u' ') << "-o"
                                                                                    << "json",
                                       folder);
        QCOMPARE(outcome.status, status);
        QVERIFY(outcome.json().isMap());
        QCOMPARE(outcome.json()["error"]["code"].string(), code);
        QVERIFY(code.isEmpty() || !outcome.err.isEmpty());
        QCOMPARE(folder.read("good.yaml"), minimalValues());
    }

    void findingsHaveTheirPlace()
    {
        const Folder folder;
        folder.write("v.yaml",
                     minimalValues()
                         + "patches:\n  - kind: Pod\n    patch:\n      - {op: remove, path: /spec/hostname}\n");
        const Value findings = runCli({"check", "-f", "./v.yaml", "-o", "json"}, folder).json()["findings"];
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.item(0).map().keys(),
                 QString("rule severity message file line column endLine endColumn path environment fixable suggestion")
                     .split(u' '));
        QCOMPARE(findings.item(0)["file"], "./v.yaml");
        QCOMPARE(findings.item(0)["line"], Value(9));
        QCOMPARE(findings.item(0)["rule"], "patch-fails");
    }

    void checkFixesFilesOfAProject()
    {
        const Folder folder;
        folder.write("p/v.yaml", minimalValues() + "operator: {Replicas: 2} # two\nown: 1\n");
        folder.write("p/podwright.yaml", "formatVersion: 1\nvalues: [v.yaml]\nignore: [unknown-key]\n");
        QCOMPARE(runCli({"check", "--project", "p/podwright.yaml"}, folder).status, 0);
        QCOMPARE(runCli({"check", "--project", "p/podwright.yaml", "--strict"}, folder).status, 1);
        QCOMPARE(runCli({"check", "--project", "p/podwright.yaml", "--strict", "--fix"}, folder).status, 0);
        QCOMPARE(folder.read("p/v.yaml"), minimalValues() + "operator: {replicas: 2} # two\nown: 1\n");
        QCOMPARE(runCli({"check", "--fix", "-f", "-"}, folder, "a: 1").status, 2);
    }

    void sarifHasRulesAndRegions()
    {
        const Folder folder;
        folder.write("my values.yaml", minimalValues() + "nonsense: 1\n");
        const Value run = runCli({"check", "-f", "my values.yaml", "-o", "sarif"}, folder).json()["runs"].item(0);
        QCOMPARE(run.at({"tool", "driver", "rules", 0, "id"}), "unknown-key");
        QCOMPARE(run.at({"results", 0, "locations", 0, "physicalLocation"}),
                 yaml("{artifactLocation: {uri: my%20values.yaml}, region: {startLine: 6, startColumn: 1, endLine: 6, "
                      "endColumn: 9}}"));
    }

    void theSchemaSuitsARealValidator()
    {
        const Folder folder;
        const QString validator = runProgram("/usr/bin/python3", {"-c", "import jsonschema, yaml"}, folder).status == 0
                                      ? "/usr/bin/python3"
                                      : "";
        PW_NEED(validator, "python3-jsonschema");
        folder.write("schema.json", runCli({"schema"}, folder).out);
        const auto accepts = [&](const QByteArray &values) {
            const char *script = "import json, jsonschema, sys, yaml; jsonschema.validate(yaml.safe_load(sys.stdin), "
                                 "json.load(open('schema.json')))";
            return runProgram(validator, {"-c", script}, folder, values).status == 0;
        };
        QVERIFY(accepts(contentsOf(":/samples/aks.yaml")));
        QVERIFY(accepts(contentsOf(":/charts/defaults-1.8.0.yaml")));
        QVERIFY(!accepts("workloads: {enableKarpenterSuport: true}"));
        QVERIFY(!accepts("workloads: {instanceTypes: {additional: {a: {resources: {memory: 8GB}}}}}"));
    }

    void migrationSplitsValuesFromNotes()
    {
        const Folder folder;
        const Outcome outcome = runCli({"migrate", "-"}, folder, "operatorReplicas: 2\nretired: 1\n");
        QCOMPARE(outcome.out, "operator:\n  replicas: 2\n");
        PW_VERIFY_CONTAINS(outcome.err, "retired has no successor");
        PW_VERIFY_CONTAINS(runCli({"check", "-f", "-"}, folder, "region: a").out, "[flat-values-assumed]");
        PW_VERIFY_CONTAINS(runCli({"check", "--set", "a=1,a.b=2"}, folder).out, "[set-syntax]");
    }

    void theRulesPageIsCurrent()
    {
        QCOMPARE(runCli({"rules"}, Folder()).out, contentsOf(PODWRIGHT_SOURCE_DIR "/docs/rules.md"));
    }

    void renderingSaysWhatHelmWouldMisread()
    {
        const Folder folder;
        const Outcome quoted = runCli({"render", "-f", "-"}, folder, minimalValues() + "operator:\n  name: “edge”\n");
        QCOMPARE(quoted.status, 0);
        PW_VERIFY_CONTAINS(quoted.err, "-:7: Curly quotes");
        PW_VERIFY_CONTAINS(runCli({"render", "-f", "-"}, folder, "global:\ncloudDeploymentId: a\n").err,
                           "global.cloudDeploymentId");
    }

    void anExportSaysThatItMasked()
    {
        const Folder folder;
        folder.write("v.yaml", minimalValues("generic"));
        const Outcome masked = runCli({"export", "-f", "v.yaml"}, folder);
        QVERIFY(!masked.out.contains("planted"));
        PW_VERIFY_CONTAINS(masked.err, "--show-secrets");
        QCOMPARE(runCli({"export", "-f", "v.yaml", "--show-secrets"}, folder).out, minimalValues("generic"));
    }

    void aFailedSaveLeavesTheOldFileWhole()
    {
        const Folder folder;
        const QByteArray original = minimalValues() + QByteArray("# padding\n").repeated(400);
        folder.write("v.yaml", original);
        const Outcome outcome =
            runProgram("sh", {"-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" set v.yaml a=1", cliPath()}, folder);
        QCOMPARE(outcome.status, 1);
        PW_VERIFY_CONTAINS(outcome.err, "cannot be saved");
        QCOMPARE(folder.read("v.yaml"), original);
    }
};

PW_REGISTER_TEST(CommandLineTest)

} // namespace pw::test

#include "CommandLineTest.moc"
