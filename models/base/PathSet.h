#pragma once

#include "base/Path.h"

#include <QSet>

namespace pw {

/// Tells whether a path lies at, above or below any that was added, however many those are.
class PathSet {
public:
    void add(const Path &path);
    [[nodiscard]] bool overlaps(const Path &path) const;

private:
    QSet<Path> m_added;
    QSet<Path> m_parents;
};

} // namespace pw
