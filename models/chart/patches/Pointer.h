#pragma once

#include "base/Path.h"

#include <QStringList>

#include <optional>

namespace pw {

/// `~` becomes `~0` and `/` becomes `~1`.
QString escapePointerSegment(QString key);
QString unescapePointerSegment(QString segment);

/// The unescaped segments. As in the operator's library, whatever precedes the first slash is dropped.
QStringList pointerSegments(const QString &pointer);

QString pointerFrom(const QStringList &segments);
QString pointerFrom(const Path &path);

/// The number that a segment spells, signs and leading zeros allowed.
std::optional<int> pointerIndex(const QString &segment);

/// One segment of a pointer, in each of the ways that a patch can take it.
struct PointerPart {
    QString written;
    QString key;
    std::optional<int> index;
};

} // namespace pw
