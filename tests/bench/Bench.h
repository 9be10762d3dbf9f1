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

/// GPU types, each with a selector and a toleration. The text ends inside its list of patches.
QByteArray valuesWithTypes(int count);

/// Has Helm make its starter chart in the folder, and gives the command that renders it with values.yaml.
QStringList starterChartCommand(const test::Folder &folder);

/// Gives the path of a project over one base file. Its first environment has the context "hanging", the others "lab".
QString writeFleetProject(const test::Folder &folder, int count);

bool benchCheck();
bool benchEnvironments();
bool benchLiveFleet();
bool benchGrowth();
bool benchFirstPaint();
bool benchEditToPreview();
bool benchScheduling();

} // namespace pw::bench
