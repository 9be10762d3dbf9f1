#include "bench/window/WindowBench.h"
#include "support/LiveSamples.h"
#include "support/StandInCluster.h"

#include <QAction>
#include <QTabWidget>

#include <cstdio>

namespace pw::bench {
namespace {

constexpr int busyNodes = 500;
constexpr int busyPods = 5000;

/// One in a hundred waits for a node.
Value churningPod(int number, int restarts)
{
    return test::RayPodSample{
        .name = QStringLiteral("pod-%1").arg(number),
        .rayCluster = QStringLiteral("job-%1").arg(number % 40),
        .node = number % 100 == 99 ? QString() : QStringLiteral("node-%1").arg(number % busyNodes),
        .cpu = 1,
        .more = "status: {containerStatuses: [{name: ray, restartCount: " + QByteArray::number(restarts) + "}]}"}
        .manifest();
}

double residentMebibytes()
{
    const QByteArray status = test::contentsOf("/proc/self/status");
    return QString::fromUtf8(status).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

bool benchLiveLoad()
{
    using namespace std::chrono_literals;
    constexpr double mostMs = 50;
    constexpr double mostGrowth = 1.1;
    test::StandInCluster cluster;
    test::putOperator(cluster);
    for (int number = 0; number < busyNodes; ++number)
        cluster.put(test::liveNode(QStringLiteral("node-%1").arg(number), QStringLiteral("pool-%1").arg(number % 50),
                                   QStringLiteral("eastus-%1").arg(number % 3 + 1)));
    for (int number = 0; number < busyPods; ++number)
        cluster.put(churningPod(number, 0));
    const std::jthread churn([&](const std::stop_token &stop) {
        auto due = std::chrono::steady_clock::now();
        for (int change = 1; !stop.stop_requested(); ++change) {
            cluster.put(churningPod(change * 7 % busyPods, change));
            std::this_thread::sleep_until(due += 10ms);
        }
    });

    BenchWindow bench(valuesWithTypes(1000));
    bench.window.document().setPools("Pools", poolsForTypes(50));
    Sessions &sessions = bench.window.sessions();
    sessions.cluster.setKubeconfig(bench.folder.write("kubeconfig", cluster.kubeconfig()));
    sessions.cluster.changeTarget([](Target &target) { target.kubernetesNamespace = "ray"; });
    bench.trigger("pageLive");
    bool isMet = true;
    const auto measure = [&](const char *name, std::chrono::seconds length, const std::function<void()> &action) {
        const double longest = bench.longestStallMs(action, length);
        std::printf("%-48s GUI thread busy for at most %6.1f ms (target %.0f), %.0f MiB\n", name, longest, mostMs,
                    residentMebibytes());
        isMet = isMet && longest <= mostMs;
    };
    const auto command = [&](const char *name) {
        return [&bench, name] { bench.window.findChild<QAction *>(name)->trigger(); };
    };
    measure("Connect to 500 nodes and 5,000 pods", 10s, [&] { std::ignore = sessions.live.connectToCluster(); });
    if (!sessions.live.snapshot())
        qFatal("The cluster was not read.");
    auto *tabs = bench.window.findChild<QTabWidget *>("liveTabs");
    measure("Pods, with 100 changes a second", 5s, [&] { tabs->setCurrentIndex(1); });
    measure("Overview", 5s, command("pageOverview"));
    measure("Node pools", 5s, command("pagePools"));
    tabs->setCurrentIndex(0);
    measure("Nodes, until every pod has changed", 60s, command("pageLive"));
    const double before = residentMebibytes();
    measure("Nodes, for another minute", 60s, [] {});
    const double growth = residentMebibytes() / before;
    std::printf("Memory after that minute: %.2f times as much (target %.1f)\n", growth, mostGrowth);
    return isMet && growth <= mostGrowth;
}

} // namespace pw::bench
