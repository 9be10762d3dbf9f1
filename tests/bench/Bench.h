#pragma once

#include <QString>

#include <functional>

namespace pw::bench {

/// The median time of `runs` runs in milliseconds, after one to warm up.
double medianMs(int runs, const std::function<void()> &work);

/// Prints both times and their ratio. False if the ratio misses the target.
bool reportRatio(const QString &ours, double ourMs, const QString &theirs, double theirMs, double target);

bool benchEditToPreview();
bool benchScheduling();

} // namespace pw::bench
