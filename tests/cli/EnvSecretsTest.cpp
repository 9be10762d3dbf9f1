#include "cli/Deployment.h"

namespace pw::test {

class EnvSecretsTest : public QObject {
    Q_OBJECT

    /// Each secret has "leak" in it. The last is a plain word, which only its variable's name gives away.
    static QByteArray secretValues()
    {
        return contentsOf(PODWRIGHT_SOURCE_DIR "/tests/cases/cluster/env-secrets.yaml").trimmed()
               + "\n      - {op: add, path: /spec/containers/0/env/-, value: {name: DB_PASSWORD, value: leak}}\n";
    }

    static QByteArray rotated(QByteArray values) { return values.replace("LEAK", "LEAKED").replace("leak", "leaked"); }

    static bool leaks(const QByteArray &text) { return text.toLower().contains("leak"); }

    LabCluster m_lab;

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_lab.start(), "");
    }

    void nothingThatIsPrintedHoldsThem_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command :
             {"export --format values", "export --format minimal", "export --format set",
              "export --format aks-extension", "export --format configmaps", "render",
              "preview pod --instance-type 2CPU-8GB", "report --against none.yaml", "report --against old.yaml"})
            QTest::newRow(command) << command;
    }

    void nothingThatIsPrintedHoldsThem()
    {
        QFETCH(QString, command);
        const Folder folder;
        folder.write("values.yaml", secretValues());
        folder.write("old.yaml", rotated(secretValues()));
        folder.write("none.yaml", minimalValues("generic"));
        const QStringList line = command.split(u' ') << "-f"
                                                     << "values.yaml";
        for (const QStringList &output : {QStringList(), QStringList{"-o", "json"}}) {
            const Outcome outcome = runCli(line + output, folder);
            QVERIFY2(!leaks(outcome.out + outcome.err), outcome.out + outcome.err);
        }
        const Outcome shown = runCli(line + QStringList{"--show-secrets"}, folder);
        QVERIFY2(leaks(shown.out), shown.out + shown.err);
    }

    void plansAndLogsMaskThemAndTheClusterGetsThem_data() { addRowForEachHelm(); }

    void plansAndLogsMaskThemAndTheClusterGetsThem()
    {
        QFETCH(QString, helm);
        const Deployment release(m_lab, helm);
        release.folder.write("values.yaml", secretValues());
        release.folder.write("plan.json", "anyone may read this");
        const Outcome planned = release.plan({"--out", "plan.json"});
        const Outcome deployed = release.run({"deploy", "--plan", "plan.json", "--yes"});
        QVERIFY2(deployed.status == 0, planned.err + deployed.err);
        PW_VERIFY_CONTAINS(release.object("configmap/patches")["data"]["patches.yaml"].string(), "hf_LEAK3madeup");

        release.folder.write("values.yaml", rotated(secretValues()));
        const Outcome changed = release.plan({"--out", "next.json", "--set", "patches[0].patch[1].value.value=leaky"});
        PW_VERIFY_CONTAINS(changed.out, "DB_PASSWORD");
        release.editConfigMap("patches", "patches.yaml",
                              "[{kind: Pod, patch: [{op: add, path: /spec/containers/0/env/-, value: {name: "
                              "BY_HAND_TOKEN, value: leak}}]}]");
        const Outcome drift = release.run({"drift", "-f", "values.yaml"});
        PW_VERIFY_CONTAINS(drift.out, "BY_HAND_TOKEN");
        for (const Outcome &outcome : {planned, deployed, changed, drift, release.run({"import"})})
            QVERIFY2(!leaks(outcome.out + outcome.err), outcome.out + outcome.err);
        for (const char *name : {"plan.json", "next.json"}) {
            QVERIFY2(!leaks(release.folder.read(name)), release.folder.read(name));
            QCOMPARE(QFile::permissions(release.folder.path(name)),
                     QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
        }
    }
};

PW_REGISTER_TEST(EnvSecretsTest)

} // namespace pw::test

#include "EnvSecretsTest.moc"
