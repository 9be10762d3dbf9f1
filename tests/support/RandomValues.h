#pragma once

#include "base/Value.h"

#include <QRandomGenerator>

namespace pw::test {

/// Seeded makers of awkward values, and of YAML in the many ways that people write it.
class RandomValues {
public:
    explicit RandomValues(quint32 seed) : m_random(seed) {}

    int below(int limit) { return m_random.bounded(limit); }
    bool oneIn(int chances) { return below(chances) == 0; }
    template<class T>
    T pick(const QList<T> &choices)
    {
        return choices[below(static_cast<int>(choices.size()))];
    }

    QString key();
    Value scalar();
    Value value(int depth);
    Value map(int depth);

    /// A values file with comments, mixed styles and any line end. With `sharing`, also anchors, merge
    /// keys, repeated keys and a second document.
    QByteArray file(bool sharing);

private:
    QString comment();
    QString member(int column, int depth, bool inList);
    QString block(int column, int depth, bool isList);
    QString flowOverLines(int column);

    QRandomGenerator m_random;
    bool m_sharing = false;
    int m_step = 2;
    int m_counter = 0;
    QStringList m_anchors;
    QStringList m_mapAnchors;
};

} // namespace pw::test
