#include "bench/Bench.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

namespace pw::bench {

double medianMs(int runs, const std::function<void()> &work)
{
    work();
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

bool reportRatio(const QString &ours, double ourMs, const QString &theirs, double theirMs, double target)
{
    const double ratio = theirMs / ourMs;
    std::printf("%-58s %10.2f ms\n%-58s %10.2f ms\n  %.1f times faster; the target is %.0f: %s\n\n", qPrintable(ours),
                ourMs, qPrintable(theirs), theirMs, ratio, target, ratio >= target ? "met" : "MISSED");
    return ratio >= target;
}

} // namespace pw::bench

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const bool previewsQuickly = pw::bench::benchEditToPreview();
    return pw::bench::benchScheduling() && previewsQuickly ? 0 : 1;
}
