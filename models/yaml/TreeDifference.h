#pragma once

#include "base/Value.h"

#include <optional>

namespace pw {

/// Where two trees first differ, and what to do there.
struct TreeDifference {
    enum class Kind { Replace, Remove, Add };
    Kind kind = Kind::Replace;
    /// For Add, the path of the first new member.
    Path path;
    /// For Add, a map or list of all the new members.
    Value value;
};

/// Nothing if the two are equal. `path` is where they lie in their trees.
std::optional<TreeDifference> firstDifference(const Value &now, const Value &wanted, const Path &path);

} // namespace pw
