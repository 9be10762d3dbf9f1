#include "itemmodels/RowFilter.h"

#include "base/Text.h"
#include "itemmodels/RowModel.h"

namespace pw {
namespace {

/// Pads each number with zeros, so that 8CPU sorts before 16CPU. QCollator does not do that in the C locale.
QString withPaddedNumbers(const QString &text)
{
    constexpr qsizetype width = 20;
    QString padded;
    QString digits;
    for (const QChar each : text.toCaseFolded() + QChar()) {
        if (each.isDigit()) {
            digits += each;
            continue;
        }
        if (!digits.isEmpty())
            padded += std::exchange(digits, {}).rightJustified(width, u'0');
        padded += each;
    }
    return padded;
}

} // namespace

RowFilter::RowFilter(QAbstractItemModel *source, QObject *parent) : QSortFilterProxyModel(parent)
{
    setRecursiveFilteringEnabled(true);
    setAutoAcceptChildRows(true);
    setSourceModel(source);
}

void RowFilter::setSearch(const QString &text)
{
    // invalidateFilter() would signal each run of rows on its own, which takes quadratic time.
    if (std::exchange(m_search, text.trimmed()) != text.trimmed())
        invalidate();
}

bool RowFilter::filterAcceptsRow(int row, const QModelIndex &parent) const
{
    if (!isSearching())
        return true;
    QString line;
    for (int column = 0; column < sourceModel()->columnCount(parent); ++column)
        line += sourceModel()->index(row, column, parent).data().toString() + u' ';
    return matchesSearch(line, m_search);
}

bool RowFilter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const QVariant leftKey = left.data(RowModel::sortKeyRole);
    const QVariant rightKey = right.data(RowModel::sortKeyRole);
    if (leftKey.isValid() != rightKey.isValid())
        return rightKey.isValid();
    if (leftKey.isValid())
        return leftKey.toDouble() < rightKey.toDouble();
    return withPaddedNumbers(left.data().toString()) < withPaddedNumbers(right.data().toString());
}

} // namespace pw
