#pragma once

#include <QStringList>

#include <vector>

namespace pw {

/// One row of a side-by-side comparison: indexes of lines, or -1 where a side has none.
struct DiffRow {
    int before = -1;
    int after = -1;
    bool changed = false;
};

/// Removed lines are paired with the added lines that replace them.
std::vector<DiffRow> diffLines(const QStringList &before, const QStringList &after);

/// The changed lines marked "-" and "+", with `context` lines around each change. Empty if nothing differs.
QString unifiedDiff(const QString &before, const QString &after, qsizetype context = 2);

} // namespace pw
