#pragma once

#include "base/Value.h"

namespace pw {

/// A place where two trees differ, and what to do there.
struct TreeDifference {
    enum class Kind { Replace, Remove, Add };
    Kind kind = Kind::Replace;
    /// For Add, the path of the first new member.
    Path path;
    /// For Add, a map or list of all the new members.
    Value value;
};

/// Differences that can all be mended at once: none lies inside another, and no map or list has two that change its
/// members. Mending them may show more. Empty if the trees are equal.
std::vector<TreeDifference> nextDifferences(const Value &now, const Value &wanted);

} // namespace pw
