#pragma once

#include <QDateTime>

namespace pw {

/// How long ago that was, in its largest unit: "8 min", "3 d".
QString ageOf(const QDateTime &time);

} // namespace pw
