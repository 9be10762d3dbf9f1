#include "base/Tree.h"
#include "pages/pools/PoolCards.h"
#include "support/LabCluster.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/ObjectDiffView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>

namespace pw::test {
namespace {

QByteArray valuesWithAClaim()
{
    return minimalValues() + R"(patches:
- kind: Pod
  patch:
  - {op: add, path: /spec/volumes/-, value: {name: d, persistentVolumeClaim: {claimName: datasets}}}
  - {op: add, path: /spec/containers/0/volumeMounts/-, value: {name: d, mountPath: /mnt/data, readOnly: false}}
  - {op: replace, path: /spec/containers/1/image, value: mine}
)";
}

QString highlightedLines(Session &session)
{
    const auto *diff = session.find<ObjectDiffView>("objectDiff");
    QStringList lines;
    for (int row = 0; row < diff->model()->rowCount(); ++row) {
        if (const QModelIndex index = diff->model()->index(row, 1); diff->isHighlighted(index))
            lines << diff->lineAt(index)->text.trimmed();
    }
    return lines.join(u'|');
}

void chooseDiffLine(Session &session, const QString &text)
{
    auto *diff = session.find<ObjectDiffView>("objectDiff");
    diff->setCurrentIndex(
        diff->model()->match(diff->model()->index(0, 1), Qt::DisplayRole, text, 1, Qt::MatchContains).value(0));
    QTest::keyClick(diff, Qt::Key_Return);
}

/// As the operator would send it, with a first sidecar that is larger than the model's.
Value workerWithLargeSidecar(const QByteArray &values)
{
    Value pod = analyse({values})->sentObject({.instanceType = "2CPU-8GB", .role = Scenario::Role::Worker}).value();
    pod = withValue(pod, {"spec", "containers", 1, "resources"}, yaml("{requests: {cpu: 550m, memory: 128Mi}}"));
    return withValue(withValue(pod, {"metadata", "name"}, "worker-1"), {"metadata", "namespace"}, "default");
}

} // namespace

class PreviewPageTest : public QObject {
    Q_OBJECT

private slots:
    void anEffectAndItsLinesLeadToEachOther()
    {
        Session session({valuesWithAClaim()});
        session.openPage("Preview");
        const QAbstractItemModelTester tester(session.find<ObjectDiffView>("objectDiff")->model());
        PW_VERIFY_CONTAINS(session.rows("effects"), "Claim datasets at /mnt/data|values.yaml:10||Storage|");
        PW_VERIFY_CONTAINS(session.rows("effects"), "May trace processes|chart|");
        session.selectRow("effects", "Claim datasets");
        QCOMPARE(highlightedLines(session),
                 "- name: d|mountPath: /mnt/data|readOnly: false|- name: d|persistentVolumeClaim:|claimName: datasets");
        chooseDiffLine(session, "image: mine");
        QCOMPARE(session.currentRow("effects"), "Image mine");
        PW_VERIFY_CONTAINS(session.find<Banner>("cause")->text(), "values.yaml:11");
        QVERIFY(!session.window.findChild<QAction *>("showYaml")->isChecked());
    }

    void theDiffFoldsAndGoesSideBySide()
    {
        Session session({valuesWithAClaim()});
        session.openPage("Preview");
        PW_VERIFY_CONTAINS(session.rows("objectDiff"), "|−     image: vector|\n|+     image: mine|");
        QVERIFY(!session.rows("objectDiff").contains("name: anyscaled"));
        chooseDiffLine(session, "anyscaled");
        PW_VERIFY_CONTAINS(session.rows("objectDiff"), "name: anyscaled");
        session.trigger("sideBySide");
        PW_VERIFY_CONTAINS(session.rows("objectDiff"), "−     image: vector|+     image: mine|");
        session.trigger("copyManifest");
        QCOMPARE(yaml(QApplication::clipboard()->text().toUtf8())["spec"]["volumes"].item(0)["name"], "d");
    }

    void eachStepShowsOnlyItself()
    {
        Session session({valuesWithAClaim()});
        session.openPage("Preview");
        session.openTab("Steps");
        session.selectRow("steps", "/spec/volumes");
        QVERIFY(session.rows("objectDiff").contains("claimName") && !session.rows("objectDiff").contains("mountPath"));
        session.trigger("nextStep");
        QVERIFY(!session.rows("objectDiff").contains("claimName") && session.rows("objectDiff").contains("mountPath"));
        session.click("skippedSteps");
        session.selectRow("steps", "capacityType");
        for (int step = 0; step < 5 && !session.find<Banner>("cause")->text().startsWith("Skipped"); ++step)
            session.trigger("nextStep");
        PW_VERIFY_CONTAINS(session.find<Banner>("cause")->text(), "but the object has ON_DEMAND");
        session.openTab("What the patches do");
        PW_VERIFY_CONTAINS(session.rows("objectDiff"), "claimName");
    }

    void aPodFromAFileIsOlderAndGivesFitItsFigures()
    {
        Session session({valuesWithAClaim()});
        session.window.document().setPools("Pools", {NodePool::from(yaml("{name: p, size: m5.4xlarge}")).value()});
        session.openPage("Preview");
        session.choose("instanceType", "2CPU-8GB");
        PW_VERIFY_CONTAINS(session.find<QWidget>("podShare")->accessibleDescription(), "CPU: 14 of 16");
        session.click("useLiveBase");
        session.prompts.files = {session.folder.write("node.yaml", "kind: Node")};
        session.click("openLiveFile");
        PW_VERIFY_CONTAINS(session.find<Banner>("liveBaseDialog/taskResult")->text(), "holds a Node");
        session.prompts.files = {
            session.folder.write("pod.yaml", toYaml(workerWithLargeSidecar(minimalValues())).toUtf8())};
        session.click("openLiveFile");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.find<Banner>("liveVerdict")->text(), "predates the current patches: it lacks 2 of");
        PW_VERIFY_CONTAINS(session.rows("effects"), "/mnt/data|values.yaml:10|Missing|");
        QVERIFY(session.rows("baseDifferences").startsWith("vector: requests|0.05 CPU, 128 MiB|0.55 CPU, 128 MiB|"));
        session.capture("preview-live");
        session.click("adoptFigures");
        QVERIFY(!session.find<QPushButton>("adoptFigures")->isEnabled());
        session.click("backToModel");
        PW_VERIFY_CONTAINS(session.find<QWidget>("podShare")->accessibleDescription(), "CPU: 15 of 16");
        session.click("forgetMeasured");
        PW_VERIFY_CONTAINS(session.find<QWidget>("podShare")->accessibleDescription(), "CPU: 14 of 16");
    }

    void aRealServersPodAndNodesAreTakenIn()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        cluster.put("apiVersion: v1\nkind: Node\nmetadata: {name: n1, labels: {eks.amazonaws.com/nodegroup: cpu}}\n"
                    "status: {allocatable: {cpu: 4, memory: 16Gi, pods: 30}}");
        cluster.put(toYaml(withValue(workerWithLargeSidecar(valuesWithAClaim()), {"spec", "nodeName"}, "n1")).toUtf8());
        Session session({valuesWithAClaim()});
        session.window.sessions().cluster.setKubeconfig(cluster.kubeconfig());
        session.window.sessions().cluster.changeTarget([](Target &target) { target.kubernetesNamespace = "default"; });
        session.openPage("Preview");
        session.click("useLiveBase");
        QTRY_VERIFY_WITH_TIMEOUT(session.rows("liveObjects").contains("Pod/worker-1"), 60'000);
        session.click("submit");
        QCOMPARE(session.find<Banner>("liveVerdict")->text(), "This pod shows all of the current patches.");
        QCOMPARE(session.rows("objectDiff").count("claimName"), 1);

        session.openPage("Node pools");
        session.trigger("importNodes");
        QCOMPARE(session.rows("foundPools"), "cpu||1|New|\n");
        session.click("submit");
        QTRY_VERIFY_WITH_TIMEOUT(session.find<PoolCards>("pools")->faceAt(0).text().contains("now\nCPU: 2.5 of 4"),
                                 60'000);
    }
};

PW_REGISTER_TEST(PreviewPageTest)

} // namespace pw::test

#include "PreviewPageTest.moc"
