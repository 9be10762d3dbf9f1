#include "bench/window/WindowBench.h"

#include "document/LatestJob.h"

#include <QAction>
#include <QApplication>
#include <QTest>

#include <QTimer>
#include <algorithm>

namespace pw::bench {

NodePools poolsForTypes(int count)
{
    List pools;
    for (int index = 0; index < count; ++index) {
        const QString name = QStringLiteral("pool-%1").arg(index);
        pools.emplace_back(Map{{"name", name},
                               {"size", "g6.48xlarge"},
                               {"count", 2},
                               {"labels", Map{{"example.com/pool", name}, {"nvidia.com/gpu.product", "NVIDIA-L4"}}},
                               {"taints", List{Value("example.com/pool=" + name + ":NoSchedule")}}});
    }
    return NodePool::listFrom(pools).value();
}

BenchWindow::BenchWindow(const QByteArray &values)
    : settings(folder.path("settings.ini"), QSettings::IniFormat), window(settings, prompts)
{
    window.resize(1280, 760);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowExposed(&window) || !window.workspace().open({folder.write("values.yaml", values)}))
        qFatal("The window did not open.");
    settle();
}

void BenchWindow::trigger(const QString &command)
{
    auto *action = window.findChild<QAction *>(command);
    if (action == nullptr)
        qFatal("There is no command %s.", qPrintable(command));
    action->trigger();
    settle();
}

void BenchWindow::settle()
{
    constexpr int patienceMs = 120'000;
    const auto isIdle = [this] {
        return window.document().isSettled()
               && std::ranges::none_of(window.findChildren<LatestJob *>(), &LatestJob::isBusy);
    };
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::processEvents();
        if (!QTest::qWaitFor(isIdle, patienceMs))
            qFatal("The window did not settle.");
    }
}

double BenchWindow::longestStallMs(const std::function<void()> &action, std::chrono::seconds least)
{
    // The timer would beat every millisecond if the thread were free.
    qint64 longest = 0;
    QElapsedTimer sinceBeat;
    QTimer heart;
    QEventLoop loop;
    const QDeadlineTimer watched(least);
    int idleBeats = 0;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, &loop, [&] {
        constexpr int beatsToSettle = 50;
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        const bool isBusy = !window.document().isSettled()
                            || std::ranges::any_of(window.findChildren<LatestJob *>(), &LatestJob::isBusy);
        idleBeats = isBusy ? 0 : idleBeats + 1;
        if (idleBeats >= beatsToSettle && watched.hasExpired())
            loop.quit();
        sinceBeat.start();
    });
    heart.start(1);
    sinceBeat.start();
    action();
    loop.exec();
    return static_cast<double>(longest) / 1e6;
}

} // namespace pw::bench

/// Runs the one measurement that the argument names. podwright-bench starts it, and needs no display itself.
int main(int argc, char *argv[])
{
    using namespace pw::bench;
    const QApplication application(argc, argv);
    const QMap<QString, bool (*)()> measurements{
        {"live", benchLiveLoad},
        {"stalls", benchEditingStalls},
        {"typing", benchTyping},
    };
    const auto measure = measurements.value(QCoreApplication::arguments().value(1));
    if (measure == nullptr) {
        qCritical("The measurements are: %s.", qPrintable(measurements.keys().join(", ")));
        return 2;
    }
    return measure() ? 0 : 1;
}
