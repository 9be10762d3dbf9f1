#include "cli/Deployment.h"
#include "support/LoopbackServer.h"

#include <QTcpServer>

#include <csignal>

namespace pw::test {

/// Each fault gives a clear message, and leaves a release that can be worked on again.
class DeployFaultsTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    /// Points the release at a kubeconfig with this cluster and user.
    static void connectBy(Deployment &release, const QString &cluster, const QString &user = "token: expired-token")
    {
        release.kubeconfig = release.folder.write(
            "config", QString("current-context: c\ncontexts: [{name: c, context: {cluster: c, user: c}}]\n"
                              "clusters: [{name: c, cluster: {%1}}]\nusers: [{name: c, user: {%2}}]\n")
                          .arg(cluster, user)
                          .toUtf8());
    }

    static QString failureOf(const Outcome &outcome)
    {
        const Value error = outcome.json()["error"];
        return QString("%1 %2: %3 %4")
            .arg(outcome.status)
            .arg(error["code"].string(), error["message"].string(), error["hint"].string());
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
    }

    void faultsBeforeAnyChange()
    {
        Deployment release(m_cluster);
        const QByteArray values = release.folder.read("values.yaml");
        const auto failure = [&](const QStringList &more = {}) {
            return failureOf(release.deploy(more + QStringList{"-o", "json"}));
        };
        PW_VERIFY_CONTAINS(failure({"--context", "lab-nobody"}),
                           "1 forbidden: The cluster refuses: secrets is forbidden");
        PW_VERIFY_CONTAINS(failure({"--context", "lap"}), "Use one of: lab, lab-nobody");
        PW_VERIFY_CONTAINS(failure({"--set", "global.cloudDeploymentId="}), "global.cloudDeploymentId is missing");

        const QString lab = QString("server: '%1', certificate-authority: '%2'").arg(m_cluster.server());
        connectBy(release, lab.arg(m_cluster.file("lab.crt")));
        PW_VERIFY_CONTAINS(failure(), "1 unauthorized");
        connectBy(release, lab.arg(m_cluster.file("client.crt")));
        PW_VERIFY_CONTAINS(failure(), "1 tls: The certificate of 127.0.0.1");

        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        connectBy(release, QString("server: 'https://127.0.0.1:%1'").arg(silent.serverPort()));
        PW_VERIFY_CONTAINS(failure({"--request-timeout", "1s"}), "did not answer within 1 second");
        silent.close();
        PW_VERIFY_CONTAINS(failure(), "1 unreachable: Cannot connect to 127.0.0.1");

        const LoopbackServer busy([](const LoopbackServer::Request &) {
            return HttpReply{429, {{"retry-after", "0"}}, "{}"};
        });
        connectBy(release, "server: '" + busy.url() + "'");
        PW_VERIFY_CONTAINS(failure(), "1 throttled");

        qputenv("PODWRIGHT_HELM", "helm-that-is-not-there");
        PW_VERIFY_CONTAINS(failure(), "Install Helm 3 or 4");
        QVERIFY(release.object("namespace/" + release.space).isAbsent());
        QCOMPARE(release.folder.read("values.yaml"), values);
    }

    void missingRightsStopTheDeployBeforeHelm()
    {
        const Deployment release(m_cluster);
        release.deploy();
        m_cluster.kubectl({"create", "role", "reader", "-n", release.space, "--verb=get,list",
                           "--resource=secrets,configmaps,deployments,pdb"});
        m_cluster.kubectl({"create", "rolebinding", "reader", "-n", release.space, "--role=reader", "--user=nobody"});
        const QString failure =
            failureOf(release.deploy({"--context", "lab-nobody", "--set", "trial.note=x", "-o", "json"}));
        PW_VERIFY_CONTAINS(failure,
                           "1 preflight: These rights are missing: create secrets, update secrets, patch configmaps");
        QCOMPARE(release.status()["revision"], 1);
    }

    void aCancelledOrKilledHelmCanBeRecovered_data()
    {
        QTest::addColumn<QString>("helm");
        QTest::addColumn<bool>("kills");
        for (const char *helm : {"helm3", "helm4"}) {
            QTest::addRow("%s cancelled", helm) << helm << false;
            QTest::addRow("%s killed", helm) << helm << true;
        }
    }

    void aCancelledOrKilledHelmCanBeRecovered()
    {
        QFETCH(QString, helm);
        QFETCH(bool, kills);
        const Deployment release(m_cluster, helm);
        release.deploy();
        const QString noted = release.folder.writeScript("noted-helm", "echo $$ > helm.pid\nexec '"
                                                                           + qgetenv("PODWRIGHT_HELM") + "' \"$@\"");
        qputenv("PODWRIGHT_HELM", noted.toLocal8Bit());
        const std::unique_ptr<QProcess> deploy = release.startHangingDeploy();
        const int helmId = release.folder.read("helm.pid").trimmed().toInt();
        QVERIFY(helmId > 1);
        if (kills)
            kill(helmId, SIGKILL);
        else
            deploy->terminate();
        QVERIFY(deploy->waitForFinished(60'000));
        QCOMPARE(deploy->exitCode(), 1);
        const QByteArray said = deploy->readAllStandardError();
        PW_VERIFY_CONTAINS(said, kills ? "roll back to revision 1" : "Cancelled. Revision 2 is now failed");
        if (kills)
            PW_VERIFY_CONTAINS(failureOf(release.deploy({"-o", "json"})),
                               "1 release-pending: Revision 2 of the release is pending-upgrade");
        QCOMPARE(release.run({"rollback", "--yes"}).status, 0);
        QCOMPARE(release.deploy({"--set", "trial.note=again", "-o", "json"}).json()["revision"], 4);
    }

    /// Last, because it ends the cluster.
    void aServerThatDiesMidApplyIsReported()
    {
        const Deployment release(m_cluster);
        release.deploy();
        const std::unique_ptr<QProcess> deploy = release.startHangingDeploy({"--timeout", "6s"});
        m_cluster.crash();
        QVERIFY(deploy->waitForFinished(90'000));
        QCOMPARE(deploy->exitCode(), 1);
        const QByteArray said = deploy->readAllStandardError();
        PW_VERIFY_CONTAINS(said, "the release's state is unknown");
    }
};

PW_REGISTER_TEST(DeployFaultsTest)

} // namespace pw::test

#include "DeployFaultsTest.moc"
