#pragma once

#include <QString>

namespace pw {

/// What has become of one thing between two states.
enum class Change { Added, Removed, Changed };

inline Change changeBetween(bool wasThere, bool isThere)
{
    return !wasThere ? Change::Added : !isThere ? Change::Removed : Change::Changed;
}

/// As JSON replies spell it.
inline QString changeName(Change change)
{
    return change == Change::Added ? "added" : change == Change::Removed ? "removed" : "changed";
}

} // namespace pw
