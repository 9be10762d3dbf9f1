#pragma once

#include "support/Fixtures.h"

#include <functional>

namespace pw::bench {

double elapsedMs(const std::function<void()> &work);
double median(std::vector<double> times);
/// The median time of `runs` runs in milliseconds, after one to warm up.
double medianMs(int runs, const std::function<void()> &work);

/// Prints both times and their ratio. False if the ratio misses the target.
bool reportRatio(const QString &ours, double ourMs, const QString &theirs, double theirMs, double target);

struct Cost {
    double ms = 0;
    double mebibytes = 0;
};

QString builtProgram(const QString &name);
test::Outcome mustRun(const QStringList &command, const test::Folder &folder);
/// The median time and the peak memory of each whole process. They take turns, so that other load meets all alike.
std::vector<Cost> costsOf(const QList<QStringList> &commands, int runs, const test::Folder &folder);
/// Prints both costs and their ratios. False if one is above its limit.
bool reportGrowth(const QString &baseName, Cost base, const QString &name, Cost cost, Cost mostTimes);

/// GPU types, each with a selector and a toleration. The text ends inside its list of patches.
QByteArray valuesWithTypes(int count);

/// A job with a CPU and a GPU group. They differ from number to number.
QByteArray jobText(int number);

/// Has Helm make its starter chart in the folder, and gives the command that renders it with values.yaml.
QStringList starterChartCommand(const test::Folder &folder);

/// Gives the path of a project over one base file. Its first environment has the context "hanging", the others "lab".
QString writeFleetProject(const test::Folder &folder, int count);

/// Runs one of window-bench's measurements, which prints its own result.
bool measureInWindow(const QString &name);

bool benchCheck();
bool benchCluster();
bool benchEnvironments();
bool benchLiveFleet();
bool benchGrowth();
bool benchFirstPaint();
bool benchEditToPreview();
bool benchOptimiser();
bool benchPlacing();
bool benchProvisioner();
bool benchScheduling();
bool benchWorkloads();

} // namespace pw::bench
