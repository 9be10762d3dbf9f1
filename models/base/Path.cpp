#include "base/Path.h"

#include <QStringList>

#include <QHashFunctions>

#include <algorithm>

namespace pw {

Path Path::dotted(const QString &keys)
{
    Path path;
    path.m_segments.reserve(static_cast<size_t>(keys.count(u'.')) + 1);
    for (const QStringView key : qTokenize(keys, u'.', Qt::SkipEmptyParts))
        path.push(key.toString());
    return path;
}

Path Path::first(int count) const
{
    Path path;
    path.m_segments.assign(begin(), begin() + std::clamp(count, 0, size()));
    return path;
}

Path Path::from(int position) const
{
    Path path;
    path.m_segments.assign(begin() + std::clamp(position, 0, size()), end());
    return path;
}

bool Path::startsWith(const Path &prefix) const
{
    return prefix.size() <= size() && std::equal(prefix.begin(), prefix.end(), begin());
}

Path Path::operator/(Segment segment) const
{
    Path path;
    path.m_segments.reserve(m_segments.size() + 1);
    path.m_segments.assign(begin(), end());
    path.push(std::move(segment));
    return path;
}

Path Path::operator+(const Path &tail) const
{
    Path path = *this;
    path.m_segments.insert(path.m_segments.end(), tail.begin(), tail.end());
    return path;
}

size_t qHash(const Path &path, size_t seed)
{
    for (const Segment &segment : path)
        seed = qHashMulti(seed, segment.key(), segment.index());
    return seed;
}

QString Path::text() const
{
    QString text;
    for (const Segment &segment : m_segments) {
        if (segment.isIndex()) {
            text += u'[' + QString::number(segment.index()) + u']';
            continue;
        }
        if (&segment != &m_segments.front())
            text += u'.';
        const auto isSpecial = [](QChar c) { return c == u'.' || c == u',' || c == u'=' || c == u'[' || c == u'\\'; };
        if (std::ranges::none_of(segment.key(), isSpecial)) {
            text += segment.key();
            continue;
        }
        for (const QChar c : segment.key()) {
            if (isSpecial(c))
                text += u'\\';
            text += c;
        }
    }
    return text;
}

} // namespace pw
