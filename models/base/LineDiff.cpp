#include "base/LineDiff.h"

#include <QHash>

#include <dtl/dtl.hpp>

namespace pw {

std::vector<DiffRow> diffLines(const QStringList &before, const QStringList &after)
{
    QHash<QString, int> numbers;
    const auto numbered = [&](const QStringList &lines) {
        std::vector<int> result;
        for (const QString &line : lines) {
            if (!numbers.contains(line))
                numbers.insert(line, static_cast<int>(numbers.size()));
            result.push_back(numbers.value(line));
        }
        return result;
    };
    dtl::Diff<int> diff(numbered(before), numbered(after));
    diff.compose();

    std::vector<DiffRow> rows;
    int left = 0;
    int right = 0;
    size_t nextLeft = 0;
    size_t nextRight = 0;
    const auto changedRow = [&](size_t &next) -> DiffRow & {
        if (next == rows.size())
            rows.push_back({-1, -1, true});
        return rows[next++];
    };
    for (const auto &[line, info] : diff.getSes().getSequence()) {
        if (info.type == dtl::SES_DELETE) {
            changedRow(nextLeft).before = left++;
        } else if (info.type == dtl::SES_ADD) {
            changedRow(nextRight).after = right++;
        } else {
            rows.push_back({left++, right++, false});
            nextLeft = nextRight = rows.size();
        }
    }
    return rows;
}

QString unifiedDiff(const QString &before, const QString &after, qsizetype context)
{
    const QStringList left = QString(before).remove(u'\r').split(u'\n');
    const QStringList right = QString(after).remove(u'\r').split(u'\n');
    const std::vector<DiffRow> rows = diffLines(left, right);
    const auto nearChange = [&](qsizetype row) {
        return std::any_of(rows.begin() + std::max<qsizetype>(row - context, 0),
                           rows.begin() + std::min<qsizetype>(row + context + 1, std::ssize(rows)),
                           [](const DiffRow &each) { return each.changed; });
    };

    QString text;
    QString added;
    int line = 1;
    for (qsizetype i = 0; i < std::ssize(rows); ++i) {
        const DiffRow &row = rows[static_cast<size_t>(i)];
        if (nearChange(i) && (i == 0 || !nearChange(i - 1)))
            text += QStringLiteral("@@ %1 @@\n").arg(line);
        line += row.before >= 0 ? 1 : 0;
        if (row.changed && row.before >= 0)
            text += "- " + left[row.before] + u'\n';
        if (row.changed && row.after >= 0)
            added += "+ " + right[row.after] + u'\n';
        if (!row.changed && nearChange(i))
            text += std::exchange(added, {}) + "  " + left[row.before] + u'\n';
    }
    return text + added;
}

} // namespace pw
