#include "bench/Bench.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <cstdio>

namespace pw::bench {

double elapsedMs(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double medianMs(int runs, const std::function<void()> &work)
{
    work();
    std::vector<double> times(static_cast<size_t>(runs));
    std::ranges::generate(times, [&] { return elapsedMs(work); });
    return median(times);
}

bool reportRatio(const QString &ours, double ourMs, const QString &theirs, double theirMs, double target)
{
    const double ratio = theirMs / ourMs;
    std::printf("%-58s %10.2f ms\n%-58s %10.2f ms\n  %.1f times faster; the target is %.0f: %s\n\n", qPrintable(ours),
                ourMs, qPrintable(theirs), theirMs, ratio, target, ratio >= target ? "met" : "MISSED");
    return ratio >= target;
}

QString builtProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

bool measureInWindow(const QString &name)
{
    std::fflush(stdout);
    return QProcess::execute(builtProgram("window-bench"), {name}) == 0;
}

test::Outcome mustRun(const QStringList &command, const test::Folder &folder)
{
    test::Outcome outcome = test::runProgram(command.first(), command.mid(1), folder);
    if (outcome.status != 0)
        qFatal("%s failed: %s", qPrintable(command.join(u' ')), (outcome.err + outcome.out).left(1000).constData());
    return outcome;
}

std::vector<Cost> costsOf(const QList<QStringList> &commands, int runs, const test::Folder &folder)
{
    std::vector<Cost> costs;
    for (const QStringList &command : commands) {
        mustRun(QStringList{"time", "-f", "%M", "-o", "peak"} + command, folder);
        costs.push_back({0, folder.read("peak").trimmed().toDouble() / 1024});
    }
    std::vector<std::vector<double>> times(costs.size());
    for (int run = 0; run < runs; ++run) {
        for (size_t index = 0; const QStringList &command : commands)
            times[index++].push_back(elapsedMs([&] { mustRun(command, folder); }));
    }
    for (size_t index = 0; index < costs.size(); ++index)
        costs[index].ms = median(times[index]);
    return costs;
}

bool reportGrowth(const QString &baseName, Cost base, const QString &name, Cost cost, Cost mostTimes)
{
    const Cost times{cost.ms / base.ms, cost.mebibytes / base.mebibytes};
    const bool isMet = times.ms <= mostTimes.ms && times.mebibytes <= mostTimes.mebibytes;
    for (const auto &[label, each] : {std::pair(baseName, base), std::pair(name, cost)})
        std::printf("%-58s %10.2f ms %8.1f MiB\n", qPrintable(label), each.ms, each.mebibytes);
    std::printf("  %.2f times the time and %.2f times the memory; the limits are %.0f and %.0f: %s\n\n", times.ms,
                times.mebibytes, mostTimes.ms, mostTimes.mebibytes, isMet ? "met" : "MISSED");
    return isMet;
}

QByteArray valuesWithTypes(int count)
{
    QByteArray text = test::minimalValues() + "workloads:\n  instanceTypes:\n    additional:\n";
    for (int index = 0; index < count; ++index) {
        text +=
            QString("      type-%1: # pool %2\n        resources:\n          CPU: %3\n          memory: %4Gi\n"
                    "          GPU: 1\n          accelerators: [L4]\n        nodeSelector:\n          "
                    "example.com/pool: pool-%2\n"
                    "        tolerations:\n          - {key: example.com/pool, value: pool-%2, effect: NoSchedule}\n")
                .arg(index)
                .arg(index % 7)
                .arg(2 + index % 30)
                .arg(8 + index)
                .toUtf8();
    }
    return text + "patches:\n  - kind: Pod\n    patch:\n      - {op: add, path: /metadata/labels/team, value: ml}\n";
}

QStringList starterChartCommand(const test::Folder &folder)
{
    const QString helm = test::toolPath("helm4/bin/helm");
    if (helm.isEmpty() || test::runProgram(helm, {"create", "starter"}, folder).status != 0)
        qFatal("The benchmark needs Helm; see docs/contributing.md.");
    return {helm, "template", "starter", "-f", "values.yaml"};
}

} // namespace pw::bench
