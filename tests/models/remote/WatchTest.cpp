#include "remote/kube/Watch.h"

#include "support/Fixtures.h"
#include "support/LiveSamples.h"
#include "support/StandInCluster.h"
#include "support/TestMain.h"

#include <QRandomGenerator>

namespace pw::test {

class WatchTest : public QObject {
    Q_OBJECT

    using Pods = Watched<QString>;
    using Phase = WatchStanding::Phase;
    using Mood = StandInCluster::Mood;
    static constexpr int patience = 30'000;

    static Value pod(const QString &name, const QString &node = "a")
    {
        return RayPodSample{.name = name, .node = node}.manifest();
    }
    static QString nodeOf(const Value &pod) { return pod["spec"]["nodeName"].string(); }
    static Pods watch(const KubeClient &kube, int roundSeconds = 300)
    {
        return {kube, apiPath("v1", "Pod"), std::chrono::seconds(roundSeconds), nodeOf};
    }

private slots:
    void aDroppedConnectionIsResumedWithoutANewList()
    {
        StandInCluster cluster;
        cluster.put(pod("one"));
        const Pods pods = watch(cluster.client());
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().standing.phase, Phase::Current, patience);

        cluster.setMood(Mood::Silent);
        cluster.put(pod("two"));
        cluster.remove(pod("one"));
        cluster.dropConnections();
        cluster.setMood(Mood::Answers);
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().items.keys(), QStringList{"ray/two"}, patience);
        QCOMPARE(cluster.listsOf("pods"), 1);
    }

    void aForgottenVersionIsListedAgain()
    {
        StandInCluster cluster;
        cluster.put(pod("one"));
        const Pods pods = watch(cluster.client());
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().standing.phase, Phase::Current, patience);

        cluster.setMood(Mood::Silent);
        cluster.remove(pod("one"));
        cluster.put(pod("two"));
        cluster.forgetHistory();
        cluster.setMood(Mood::Answers);
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().items.keys(), QStringList{"ray/two"}, patience);
        QCOMPARE(cluster.listsOf("pods"), 2);
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().standing.phase, Phase::Current, patience);
    }

    void whileTheServerFailsTheObjectsStayAndAreStale()
    {
        StandInCluster cluster;
        cluster.put(pod("one"));
        const Pods pods = watch(cluster.client());
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().standing.phase, Phase::Current, patience);

        cluster.setMood(Mood::Fails);
        cluster.dropConnections();
        QTRY_VERIFY_WITH_TIMEOUT(pods.view().standing.trouble.value_or(Error()).message.contains("leader"), patience);
        QCOMPARE(pods.view().standing.phase, Phase::Stale);
        QCOMPARE(pods.view().items.size(), 1);
        cluster.setMood(Mood::Answers);
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().standing.phase, Phase::Current, patience);
    }

    void aConnectionThatFallsSilentIsFound()
    {
        StandInCluster cluster;
        std::atomic<bool> hasTimedOut = false;
        const auto note = [&](const WatchStanding &standing) {
            if (standing.phase == Phase::Current)
                cluster.setMood(Mood::Silent);
            if (standing.phase == Phase::Stale && standing.trouble->code == u"timeout")
                hasTimedOut = true;
        };
        const std::jthread watcher([&](const std::stop_token &stop) {
            keepWatching(cluster.client(std::chrono::seconds(1)), apiPath("v1", "Pod"), std::chrono::seconds(1),
                         {{[] {}, [](const Value &) {}}, [] {}, [](const Value &, bool) {}, note}, Task(stop, {}));
        });
        QTRY_VERIFY_WITH_TIMEOUT(hasTimedOut, patience);
    }

    void whoMayNotWatchStillGetsTheList()
    {
        StandInCluster cluster;
        cluster.put(pod("one"));
        cluster.setMood(Mood::OnlyLists);
        const Pods pods = watch(cluster.client());
        QTRY_COMPARE_WITH_TIMEOUT(pods.view().standing.phase, Phase::Polled, patience);
        QCOMPARE(pods.view().items.size(), 1);
    }

    void afterAnyMischiefItAgreesWithTheServer()
    {
        StandInCluster cluster;
        QRandomGenerator random(15);
        QMap<QString, QString> expected;
        const auto change = [&] {
            const Value changed = pod(QString::number(random.bounded(900)), QString::number(random.generate()));
            if (random.bounded(5) > 0) {
                cluster.put(changed);
                expected.insert(keyOfObject(changed), nodeOf(changed));
            } else if (expected.remove(keyOfObject(changed)) > 0) {
                cluster.remove(changed);
            }
        };
        // More than one page.
        while (expected.size() < 520)
            change();
        const Pods pods = watch(cluster.client(), 1);
        for (int round = 0; round < 6; ++round) {
            for (int step = 0; step < 60; ++step) {
                change();
                if (random.bounded(40) == 0)
                    cluster.dropConnections();
                if (random.bounded(120) == 0)
                    cluster.forgetHistory();
            }
            QTRY_VERIFY_WITH_TIMEOUT(pods.view().items == expected, patience);
        }
        QVERIFY(cluster.listsOf("pods") > 1);
    }
};

PW_REGISTER_TEST(WatchTest)

} // namespace pw::test

#include "WatchTest.moc"
