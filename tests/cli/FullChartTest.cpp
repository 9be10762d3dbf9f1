#include "cli/Deployment.h"

namespace pw::test {

/// The full chart meets its webhook and its kubelet as the operator's chart meets the real ones.
class FullChartTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(LabCluster::Admission::Strict), "");
    }

    void installsAndMeetsEachFault_data() { addRowForEachHelm(); }
    void installsAndMeetsEachFault()
    {
        QFETCH(QString, helm);
        FullDeployment release(m_cluster, helm);
        const Outcome installed = release.deploy();
        QVERIFY2(installed.status == 0, installed.out + installed.err);
        QCOMPARE(release.object("deployment/anyscale-operator")["status"]["readyReplicas"], Value(1));

        release.setChartVersion("2.1.0");
        release.kubelet.setJobs(StandInKubelet::Fate::Fails);
        release.kubelet.setLog("8CPU-32GB is not allowed\n");
        QCOMPARE(release.deploy().status, 1);
        QCOMPARE(m_cluster.kubectl({"logs", "-n", release.space, QString("job/") + FullDeployment::hook}).out,
                 "8CPU-32GB is not allowed\n");

        release.kubelet.setJobs(StandInKubelet::Fate::Succeeds);
        release.webhook.deny("too much memory", true);
        const Outcome denied = release.deploy();
        QCOMPARE(denied.status, 1);
        PW_VERIFY_CONTAINS(denied.err, "too much memory");
    }
};

PW_REGISTER_TEST(FullChartTest)

} // namespace pw::test

#include "FullChartTest.moc"
