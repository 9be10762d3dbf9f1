#include "base/Json.h"
#include "base/Tree.h"
#include "cli/Deployment.h"
#include "support/LiveSamples.h"
#include "support/StandInCluster.h"

#include <QFileInfo>

namespace pw::test {

/// A real API server proxies to no pod on loopback, so what the operator answers is tried on the stand-in.
class DoctorTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    struct Patient {
        Patient()
        {
            putOperator(cluster);
            folder.write("kubeconfig", cluster.kubeconfig());
            folder.write("values.yaml", minimalValues());
        }

        [[nodiscard]] Outcome run(const QStringList &command) const
        {
            return runCli(
                command + QStringList{"--kubeconfig", "kubeconfig", "--namespace", "ray", "-f", "values.yaml"}, folder);
        }

        StandInCluster cluster;
        Folder folder;
    };

    /// "status: message"
    static QString verdictOn(const char *check, const Outcome &outcome)
    {
        const Value reply = outcome.json();
        for (const Value &verdict : reply["checks"].list()) {
            if (verdict["check"].string() == check)
                return verdict["status"].string() + ": " + verdict["message"].string();
        }
        return outcome.out + outcome.err;
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
    }

    void asksTheOperatorHowItIs_data()
    {
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<int>("status");
        QTest::newRow("well") << 200 << "ok: " << 0;
        QTest::newRow("unwell")
            << 500 << "failed: Asking operator-0 for /healthz/run failed. The cluster answers: HTTP 500, bucket" << 1;
        QTest::newRow("port closed") << 0 << "failed: " << 1;
        QTest::newRow("an operator without that path") << 404 << "unknown: " << 0;
        QTest::newRow("no right to the proxy") << 403 << "unknown: You may not get pods/proxy" << 0;
    }

    void asksTheOperatorHowItIs()
    {
        QFETCH(int, answer);
        QFETCH(QString, verdict);
        Patient patient;
        if (answer != 0)
            patient.cluster.answerInPods("/healthz/run", answer, "bucket is out of reach");
        const Outcome outcome = patient.run({"doctor", "-o", "json"});
        PW_VERIFY_CONTAINS(verdictOn("health", outcome), verdict);
        PW_VERIFY_CONTAINS(verdictOn("identity", outcome), "unknown: ");
        QTEST(outcome.status, "status");
    }

    void holdsTheIdentityAgainstTheValues_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QString>("configured");
        QTest::addColumn<QByteArray>("reported");
        QTest::addColumn<QString>("verdict");
        const QString role = "arn:aws:iam::402718365194:role/ops/ray";
        QTest::newRow("a session of the role")
            << "aws" << role << QByteArray("arn:aws:sts::402718365194:assumed-role/ray/1") << "ok";
        QTest::newRow("the node's role") << "aws" << role
                                         << QByteArray("arn:aws:sts::402718365194:assumed-role/node/i-1") << "failed";
        QTest::newRow("another account") << "aws" << role << QByteArray("arn:aws:sts::902718365194:assumed-role/ray/1")
                                         << "failed";
        QTest::newRow("the same email") << "gcp"
                                        << "a@p.iam.gserviceaccount.com" << QByteArray("A@p.iam.gserviceaccount.com")
                                        << "ok";
        QTest::newRow("perhaps a principal ID") << "azure"
                                                << "1111" << QByteArray("2222") << "warning";
        QTest::newRow("none reported") << "aws" << role << QByteArray() << "unknown";
    }

    void holdsTheIdentityAgainstTheValues()
    {
        QFETCH(QString, provider);
        QFETCH(QString, configured);
        QFETCH(QByteArray, reported);
        Patient patient;
        patient.folder.write("values.yaml", minimalValues(provider));
        patient.cluster.answerInPods("/config", 200, toJson(Map{{"iamIdentity", QString(reported)}}).toUtf8());
        const Outcome outcome =
            patient.run({"doctor", "--set-string", "global.auth.iamIdentity=" + configured, "-o", "json"});
        QTEST(verdictOn("identity", outcome).section(u':', 0, 0), "verdict");
    }

    void findsGpuNodesWithoutADevicePlugin()
    {
        Patient patient;
        PW_VERIFY_CONTAINS(verdictOn("device-plugins", patient.run({"doctor", "-o", "json"})),
                           "unknown: No GPU node runs");
        patient.cluster.put(liveNode("fine", "gpu", "eastus-1", 4));
        PW_VERIFY_CONTAINS(verdictOn("device-plugins", patient.run({"doctor", "-o", "json"})),
                           "ok: 1 node offers GPUs");
        patient.cluster.put(
            merged(liveNode("bare", "gpu"), yaml("metadata: {creationTimestamp: '2026-01-01T00:00:00Z', labels: "
                                                 "{node.kubernetes.io/instance-type: g4dn.4xlarge}}")));
        PW_VERIFY_CONTAINS(verdictOn("device-plugins", patient.run({"doctor", "-o", "json"})),
                           "failed: 1 GPU node offers no GPU, such as bare");
    }

    void theBundleHoldsNoSecret()
    {
        Patient patient;
        patient.cluster.log("signing in with " + plantedToken + " and only-in-the-pod-4711");
        patient.cluster.answerInPods("/config", 200,
                                     R"({"iamIdentity": "ray", "anyscaleCliToken": "only-in-the-config"})");
        const QStringList command{"doctor", "--show-secrets", "--set", "global.auth.anyscaleCliToken=" + plantedToken,
                                  "--bundle"};
        PW_VERIFY_CONTAINS(patient.run(command + QStringList{"b.tar.gz"}).out, "b.tar.gz is written");
        PW_VERIFY_CONTAINS(runProgram("tar", {"-tzf", "b.tar.gz"}, patient.folder).out,
                           "podwright-doctor/pods/operator-0/operator.log");
        const QByteArray all = runProgram("tar", {"-xzOf", "b.tar.gz"}, patient.folder).out;
        PW_VERIFY_CONTAINS(all, "signing in with ******** and ********");
        QVERIFY2(!all.contains("4711") && !all.contains("only-in-the"), all);
        QVERIFY(!QFileInfo(patient.folder.path("b.tar.gz")).permission(QFile::ReadOther));

        PW_VERIFY_CONTAINS(patient.run(command + QStringList{"b.zip"}).out, "b.zip is written");
        QVERIFY(patient.folder.read("b.zip").startsWith("PK"));
        const Outcome lost = patient.run(command + QStringList{"no/such/b.zip", "-o", "json"});
        QVERIFY2(lost.status != 0 && lost.json()["error"].isMap() && lost.json()["checks"].isList(), lost.out);
    }

    void capacityAddsUpPoolsAndRayClusters()
    {
        Patient patient;
        putBusyDay(patient.cluster);
        const Value reply = patient.run({"capacity", "-o", "json"}).json();
        QCOMPARE(reply["pools"].item(0),
                 yaml("{pool: a100, nodes: 1, idleNodes: 0, allocatable: {cpu: 16, memory: 68719476736, gpu: 2},"
                      " requested: {cpu: 12, memory: 51539607552, gpu: 1}}"));
        QCOMPARE(reply["rayClusters"].size(), 3);
        PW_VERIFY_CONTAINS(patient.run({"capacity"}).out, "Pool cpu16: 7 nodes, 1 idle, CPU 59.5 of 112");
    }

    void examinesARealRelease()
    {
        FullDeployment release(m_cluster);
        const auto doctor = [&] { return release.run({"doctor", "-o", "json"}); };
        PW_VERIFY_CONTAINS(verdictOn("operator", doctor()), "failed: ");
        QCOMPARE(release.deploy().status, 0);
        const int reviews = release.webhook.reviewCount();
        Outcome outcome = doctor();
        for (const char *check : {"operator", "webhook", "drift"})
            PW_VERIFY_CONTAINS(verdictOn(check, outcome), "ok: ");
        QCOMPARE(release.webhook.reviewCount(), reviews + 1);
        QVERIFY(release.object("configmap/podwright-doctor").isAbsent());
        PW_VERIFY_CONTAINS(verdictOn("ingress", outcome), "warning: The cluster has no ingress class");

        const QByteArray ingress =
            "apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {name: head, namespace: NAMESPACE}\n"
            "spec: {defaultBackend: {service: {name: head, port: {number: 80}}}}\n";
        release.put(ingress);
        release.webhook.deny("the cloud is unknown");
        release.editConfigMap("patches", "patches.yaml", "[]");
        outcome = doctor();
        PW_VERIFY_CONTAINS(verdictOn("webhook", outcome), "the cloud is unknown");
        PW_VERIFY_CONTAINS(verdictOn("ingress", outcome), "failed: Ingress/head has no address");
        PW_VERIFY_CONTAINS(verdictOn("drift", outcome), "warning: ");
        QCOMPARE(outcome.status, 1);
        release.put(ingress + "status: {loadBalancer: {ingress: [{ip: 192.0.2.7}]}}\n");
        QCOMPARE(verdictOn("ingress", doctor()), "ok: The ingress address is 192.0.2.7.");
    }

    void aUserOfOneNamespaceIsToldWhatIsHidden()
    {
        const FullDeployment release(m_cluster);
        QCOMPARE(release.deploy().status, 0);
        m_cluster.kubectl(
            {"create", "role", "look", "-n", release.space, "--verb=get,list", "--resource=pods,deployments"});
        m_cluster.kubectl({"create", "rolebinding", "look", "-n", release.space, "--role=look", "--user=nobody"});
        const Outcome outcome = release.run({"doctor", "--context", "lab-nobody", "-o", "json"});
        PW_VERIFY_CONTAINS(verdictOn("operator", outcome), "ok: ");
        for (const char *check : {"health", "identity", "webhook", "ingress", "device-plugins", "drift"})
            PW_VERIFY_CONTAINS(verdictOn(check, outcome), "unknown: ");
        QCOMPARE(outcome.status, 0);
        PW_VERIFY_CONTAINS(release.run({"capacity", "--context", "lab-nobody"}).out, "You may not list the nodes");
    }

    void aMissingGatewayFails()
    {
        const Deployment release(m_cluster);
        const Outcome outcome = release.run(
            {"doctor", "--set", "networking.gateway.enabled=true,networking.gateway.name=edge", "-o", "json"});
        QCOMPARE(verdictOn("gateway", outcome), "failed: The cluster has no gateway " + release.space + "/edge.");
    }
};

PW_REGISTER_TEST(DoctorTest)

} // namespace pw::test

#include "DoctorTest.moc"
