#pragma once

#include "chart/values/Redactor.h"

namespace pw {

Value withSortedKeys(const Value &value);
/// Unified. A masked secret that differs is marked as changed. Empty if the two are equal.
QString valueDiff(const Value &before, const Value &after, const Redactor &redactor);

/// The diff of a collection, member by member.
struct MemberDiff {
    /// Each member that differs, whole, below a heading that names it.
    QString diff;
    /// Says how many do not; empty if all do.
    QString remark;
};

/// For two lists of patches. Operations that a changed patch keeps are left out.
MemberDiff patchesDiff(const List &before, const List &after, const Redactor &redactor);
MemberDiff instanceTypesDiff(const Map &before, const Map &after, const Redactor &redactor);

} // namespace pw
