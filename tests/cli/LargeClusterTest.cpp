#include "support/LargeCluster.h"
#include "base/Limits.h"
#include "operations/helm/ClusterImport.h"
#include "project/convert/NodesDump.h"
#include "support/LabCluster.h"

namespace pw::test {

class LargeClusterTest : public QObject {
    Q_OBJECT

    /// What kubectl prints, made larger than other files may be by one long annotation on each pod.
    [[nodiscard]] QByteArray paddedDump(const QString &format) const
    {
        QByteArray text = m_lab.kubectl({"get", "nodes,pods", "-A", "-o", format}).out;
        return text.replace("2CPU-8GB", QByteArray(limits::fileBytes / 40, 'x'));
    }

    LabCluster m_lab;

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_lab.start(), "");
        const KubeClient kube = KubeClient::open(m_lab.kubeconfig(), {}).value();
        for (const Value &object : largeCluster(6, "default"))
            PW_VERIFY_OK(kube.create(object, {}));
    }

    void aSampleOfPodsGivesTheSamePools()
    {
        const KubeClient kube = KubeClient::open(m_lab.kubeconfig(), {}).value();
        const NodesFile sample = readNodes(kube, {}, NodePods::Sample).value();
        const NodesFile all = readNodes(kube, {}, NodePods::All).value();
        QCOMPARE(std::ssize(sample.pods), 50);
        QCOMPARE(std::ssize(all.pods), 60);
        const Value whole = m_lab.kubectl({"get", "nodes,pods", "-A", "-o=json"}).json();
        const Value pools = descriptionsOf(NodesFile::from({whole}, "whole").value().pools);
        QCOMPARE(pools.item(0)["daemonSets"]["cpu"].display(), "6");
        QCOMPARE(Value(descriptionsOf(sample.pools)), pools);
        QCOMPARE(Value(descriptionsOf(all.pools)), pools);
    }

    void aDumpMayBeLargerThanOtherFiles_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("yaml") << "yaml";
        QTest::newRow("json") << "json";
    }

    void aDumpMayBeLargerThanOtherFiles()
    {
        QFETCH(QString, format);
        const Folder folder;
        const QByteArray large = paddedDump(format);
        QVERIFY(large.size() > limits::fileBytes);
        const Result<NodesFile> read = NodesFile::read({folder.write("large", large)});
        PW_VERIFY_OK(read);
        const NodesFile small =
            NodesFile::read({folder.write("small", m_lab.kubectl({"get", "nodes,pods", "-A", "-o", format}).out)})
                .value();
        QCOMPARE(Value(descriptionsOf(read->pools)), Value(descriptionsOf(small.pools)));
        QCOMPARE(read->pods.size(), small.pods.size());
        QCOMPARE(read->pods.back(), schedulingPart(small.pods.back()));

        const qsizetype at = large.lastIndexOf("nodeName");
        const Result<NodesFile> broken =
            NodesFile::read({folder.write("broken", QByteArray(large).insert(at, "\": ]"))});
        QVERIFY(!broken);
        QVERIFY2(std::abs(broken.error().origin.span.line - (large.left(at).count('\n') + 1)) <= 1,
                 qPrintable(broken.error().text()));
    }

    void aDumpHasALimitToo()
    {
        const Folder folder;
        QVERIFY(QFile::resize(folder.write("huge", {}), limits::clusterDumpBytes + 1));
        PW_VERIFY_CONTAINS(NodesFile::read({folder.path("huge")}).error().message, "limit of 256 MiB");
    }
};

PW_REGISTER_TEST(LargeClusterTest)

} // namespace pw::test

#include "LargeClusterTest.moc"
