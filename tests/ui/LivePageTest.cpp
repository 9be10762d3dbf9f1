#include "operations/live/ClusterState.h"
#include "support/LiveSamples.h"
#include "support/StandInCluster.h"
#include "ui/Session.h"
#include "ui/WindowFaults.h"
#include "widgets/Banner.h"
#include "widgets/NodeCards.h"

#include <QPlainTextEdit>

namespace pw::test {

class LivePageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    struct Watcher {
        Watcher()
        {
            putBusyDay(cluster);
            session.window.resize(1280, smallScreen.height());
            session.window.sessions().cluster.setKubeconfig(session.folder.write("kubeconfig", cluster.kubeconfig()));
            session.window.sessions().cluster.changeTarget([](Target &target) { target.kubernetesNamespace = "ray"; });
            session.window.document().setPools(
                "Pools", poolsOf("pools: [{name: a100, size: Standard_NC24ads_A100_v4, count: 1}, "
                                 "{name: cpu16, size: Standard_D16s_v5, count: 7, maxCount: 20}]"));
            session.openPage("Live");
            session.click("connectLive");
            if (!QTest::qWaitFor([this] { return session.window.sessions().live.snapshot() != nullptr; }, patience))
                qFatal("The cluster was not read");
        }

        QString cards() { return session.find<NodeCards>("liveNodes")->cardTexts().join(u'\n'); }
        QString faults()
        {
            session.settle();
            return (clippedParts(session.window) + unnamedControls(session.window)).join(u'\n');
        }

        StandInCluster cluster;
        Session session{{minimalValues("azure")}};
    };

private slots:
    void showsNodesAndWhyPodsWait()
    {
        Watcher watcher;
        Session &session = watcher.session;
        QTRY_VERIFY_WITH_TIMEOUT(session.window.sessions().live.snapshot()->waiting.size() == 3, patience);
        QCOMPARE(session.find<NodeCards>("liveNodes")->cardTexts().size(), 8);
        for (const char *row : {"train-llama · 2 workers|Will not start|", "serve-api · 1 worker|Node starting|",
                                "batch-embed · 1 worker|Queued|"})
            QTRY_VERIFY2_WITH_TIMEOUT(session.rows("waitingPods").contains(row), row, patience);
        QCOMPARE(watcher.faults(), "");
        session.capture("live");

        session.activateRow("waitingPods", "serve-api");
        QCOMPARE(session.currentRow("livePods"), "serve-2");
        PW_VERIFY_CONTAINS(session.rows("podEvents"), "TriggeredScaleUp|pod triggered scale-up");
        session.type("podFilter", {});
        QCOMPARE(watcher.faults(), "");
        session.capture("live-pods");
        session.selectRow("livePods", "embed-1");
        session.click("compareWithModel");
        QVERIFY(!session.find<Banner>("liveVerdict")->text().isEmpty());
    }

    void marksWhatIsStaleAndCatchesUp()
    {
        Watcher watcher;
        watcher.cluster.setMood(StandInCluster::Mood::Fails);
        watcher.cluster.dropConnections();
        const auto *standing = watcher.session.window.findChild<QWidget *>("liveStanding");
        QTRY_VERIFY_WITH_TIMEOUT(standing->isVisible(), patience);
        PW_VERIFY_CONTAINS(watcher.session.find<Banner>("liveStanding")->text(), "as it was at");
        PW_VERIFY_CONTAINS(watcher.cards(), "cpu16-6");

        watcher.cluster.put(liveNode("late", "cpu16"));
        watcher.cluster.forgetHistory();
        watcher.cluster.setMood(StandInCluster::Mood::Answers);
        QTRY_VERIFY_WITH_TIMEOUT(!standing->isVisible() && watcher.cards().contains("late"), patience);
        watcher.session.click("disconnectLive");
        QVERIFY(watcher.session.find<QWidget>("connectLive")->isEnabled());
    }

    void followsTheLogAcrossABreak()
    {
        Watcher watcher;
        for (const char *line : {"INFO one", "INFO two", "ERROR three at https://me:hunter2-hunter2@example.com"})
            watcher.cluster.log(line);
        watcher.session.openTab("Operator's log");
        const auto *view = watcher.session.find<QPlainTextEdit>("operatorLog");
        const auto messages = [&] { return view->toPlainText().remove("2026-01-01T10:00:00Z ").replace(u'\n', u'|'); };
        QTRY_COMPARE_WITH_TIMEOUT(view->blockCount(), 3, patience);
        watcher.cluster.dropConnections();
        watcher.cluster.log("INFO four");
        QTRY_COMPARE_WITH_TIMEOUT(
            messages(), "INFO one|INFO two|ERROR three at https://me:********@example.com|INFO four", patience);
        watcher.session.capture("live-log");
        watcher.session.type("logSearch", "info o");
        QCOMPARE(messages(), "INFO one|INFO two|INFO four");
    }

    void runsTheDoctorAndSavesABundle()
    {
        Watcher watcher;
        Session &session = watcher.session;
        watcher.cluster.answerInPods("/healthz/run", 500, "the bucket is out of reach");
        session.click("runDoctor");
        PW_VERIFY_CONTAINS(session.find<QLabel>("verdict-health")->text(), "the bucket is out of reach");
        QCOMPARE(watcher.faults(), "");
        session.capture("live-doctor");
        watcher.cluster.answerInPods("/healthz/run", 200, "ok");
        session.click("runDoctor");
        QCOMPARE(session.find<QLabel>("verdict-health")->text(), "The operator's own checks pass.");
        session.prompts.files << session.folder.path("bundle.zip");
        session.click("saveBundle");
        QVERIFY(session.folder.read("bundle.zip").startsWith("PK"));
    }
};

PW_REGISTER_TEST(LivePageTest)

} // namespace pw::test

#include "LivePageTest.moc"
