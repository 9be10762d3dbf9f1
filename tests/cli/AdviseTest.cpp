#include "base/Json.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

Value adviceFor(const QByteArray &values, const QString &from, const QString &to)
{
    return runCli({"advise", "-f", "-", "--chart-version", from, "--to", to, "-o", "json"}, Folder(), values).json();
}

} // namespace

class AdviseTest : public QObject {
    Q_OBJECT

private slots:
    void podsGainPtraceWith140()
    {
        const Value changes = adviceFor(minimalValues(), "1.3.2", "1.4.0")["changes"];
        QCOMPARE(changes["pods"].size(), 1);
        PW_VERIFY_CONTAINS(changes["pods"].item(0)["after"].string(), "SYS_PTRACE");
        PW_VERIFY_CONTAINS(toJson(changes["keys"]), "workloads.enableProcessTracing");
        QCOMPARE(changes["settings"].size(), 0);
        QCOMPARE(
            adviceFor(minimalValues() + "workloads: {enableProcessTracing: false}", "1.3.2", "1.4.0")["changes"]["pods"]
                .size(),
            0);
    }

    void theH100LabelChangesOnAwsAlone()
    {
        PW_VERIFY_CONTAINS(toJson(adviceFor(minimalValues(), "1.5.0", "1.5.1")["changes"]["defaults"]),
                           "NVIDIA-H100-80GB-HBM3");
        QVERIFY(!toJson(adviceFor(minimalValues("gcp"), "1.5.0", "1.5.1")).contains("H100"));
        const QByteArray type = "workloads: {instanceTypes: {additional: {h: {resources: {CPU: 8, memory: 32Gi, GPU: "
                                "1, accelerators: [H100]}}}}}";
        const Value pods = adviceFor(minimalValues() + type, "1.5.0", "1.5.1")["changes"]["pods"];
        QCOMPARE(pods.item(0)["subject"], "h");
        QCOMPARE(pods.item(0)["before"], "NVIDIA-H100-PCIe-80GB");
    }

    void hooksAndKeysComeAndGo()
    {
        const Value up = adviceFor(minimalValues(), "1.6.0", "1.7.0")["changes"]["operator"].item(0);
        QCOMPARE(up["change"], "added");
        PW_VERIFY_CONTAINS(up["after"].string(), "anyscale-operator-instance-types-validation");
        const Value down =
            adviceFor(minimalValues() + "workloads: {imagePullSecrets: [{name: a}]}", "1.8.0", "1.7.2")["changes"];
        QCOMPARE(down["keys"].item(0)["after"], "Ignored.");
        QCOMPARE(down["pods"].item(0)["change"], "removed");
    }

    void aSecretThatBeginsToBeReadStaysMasked()
    {
        const QByteArray secret =
            "workloads: {imagePullSecrets: [{name: a, create: true, data: {.dockerconfigjson: eyJhdXRocyI6e319}}]}";
        const QString reply = toJson(adviceFor(minimalValues() + secret, "1.7.2", "1.8.0"));
        PW_VERIFY_CONTAINS(reply, "with your value");
        QVERIFY(!reply.contains("eyJhdXRocyI6e319"));
    }

    void flatValuesPointToMigrate()
    {
        const QByteArray flat = "cloudDeploymentId: cldrsrc_a\ncloudProvider: aws\nregion: eu-west-1\n";
        const Value advice = adviceFor(flat, "0.9.2", "1.8.0");
        PW_VERIFY_CONTAINS(toJson(advice["notes"]), "podwright-cli migrate");
        PW_VERIFY_CONTAINS(toJson(advice["changes"]["keys"]), "This chart reads global.cloudProvider");
        PW_VERIFY_CONTAINS(runCli({"render", "-f", "-", "--chart-version", "1.4.0"}, Folder(), flat).err,
                           "podwright-cli migrate");
    }

    void aLaterChartNeedsToBeRendered()
    {
        PW_VERIFY_CONTAINS(toJson(adviceFor(minimalValues(), "1.8.0", "1.12.0")["notes"]), "--chart");
    }
};

PW_REGISTER_TEST(AdviseTest)

} // namespace pw::test

#include "AdviseTest.moc"
