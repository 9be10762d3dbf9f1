#pragma once

#include <QSortFilterProxyModel>

namespace pw {

/// Sorts by RowModel::sortKeyRole or else by text, and keeps the rows that have every word of a search.
/// A row that matches brings its parents and its children along.
class RowFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    RowFilter(QAbstractItemModel *source, QObject *parent);

    void setSearch(const QString &text);
    [[nodiscard]] bool isSearching() const { return !m_search.isEmpty(); }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    [[nodiscard]] bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    QString m_search;
};

} // namespace pw
