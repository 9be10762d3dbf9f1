#include "base/PathSet.h"

namespace pw {

void PathSet::add(const Path &path)
{
    m_added.insert(path);
    for (int depth = 0; depth < path.size(); ++depth)
        m_parents.insert(path.first(depth));
}

bool PathSet::overlaps(const Path &path) const
{
    for (int depth = 0; depth <= path.size(); ++depth) {
        if (m_added.contains(path.first(depth)))
            return true;
    }
    return m_parents.contains(path);
}

} // namespace pw
