#include "chart/patches/Pointer.h"

#include <algorithm>
#include <limits>

namespace pw {

QString escapePointerSegment(QString key)
{
    return key.replace(u'~', QLatin1String("~0")).replace(u'/', QLatin1String("~1"));
}

QString unescapePointerSegment(QString segment)
{
    if (!segment.contains(u'~'))
        return segment;
    return segment.replace(QLatin1String("~1"), QLatin1String("/")).replace(QLatin1String("~0"), QLatin1String("~"));
}

QStringList pointerSegments(const QString &pointer)
{
    QStringList segments = pointer.split(u'/');
    segments.removeFirst();
    for (QString &segment : segments)
        segment = unescapePointerSegment(std::move(segment));
    return segments;
}

QString pointerFrom(const QStringList &segments)
{
    QString pointer;
    for (const QString &segment : segments)
        pointer += u'/' + escapePointerSegment(segment);
    return pointer;
}

QString pointerFrom(const Path &path)
{
    QStringList segments;
    for (const Segment &segment : path)
        segments << (segment.isIndex() ? QString::number(segment.index()) : segment.key());
    return pointerFrom(segments);
}

std::optional<int> pointerIndex(const QString &segment)
{
    if (segment.isEmpty() || segment.front().isSpace() || !segment.back().isDigit())
        return std::nullopt;
    bool isNumber = false;
    const qint64 number = segment.toLongLong(&isNumber);
    constexpr qint64 far = std::numeric_limits<int>::max() / 2;
    return isNumber ? std::optional(static_cast<int>(std::clamp(number, -far, far))) : std::nullopt;
}

} // namespace pw
