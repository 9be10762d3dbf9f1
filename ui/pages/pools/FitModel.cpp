#include "pages/pools/FitModel.h"

#include "theme/Theme.h"

namespace pw {

FitModel::FitModel(QObject *parent)
    : QAbstractTableModel(parent), m_icons{theme::icon("skipped", theme::Role::Muted),
                                           theme::icon("ok", theme::Role::Added),
                                           theme::icon("warning", theme::Role::Warning)}
{}

void FitModel::setMatrix(std::vector<FitRow> rows, std::vector<PoolFitter> pools)
{
    const bool keepsShape = rows.size() == m_rows.size() && pools.size() == m_pools.size() && !m_cells.empty();
    if (!keepsShape)
        beginResetModel();
    m_rows = std::move(rows);
    m_pools = std::move(pools);
    m_cells.assign(m_rows.size() * m_pools.size(), std::nullopt);
    if (!keepsShape) {
        endResetModel();
        return;
    }
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
}

int FitModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FitModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_pools.size());
}

QVariant FitModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == titleRole)
        return headerData(index.row(), Qt::Vertical, Qt::DisplayRole);
    std::optional<Fit> &cell =
        m_cells[static_cast<size_t>(index.row()) * m_pools.size() + static_cast<size_t>(index.column())];
    if (!cell)
        cell = row(index).pod ? pool(index).fit(*row(index).pod) : Fit();
    if (role == podsRole)
        return cell->podsPerNode;
    if (role == Qt::DisplayRole && cell->fits())
        return (cell->isCertain ? tr("%1 per node") : tr("%1, if at all")).arg(cell->podsPerNode);
    if (role == Qt::DisplayRole)
        return cell->isCertain ? tr("No") : tr("Unlikely");
    if (role == Qt::DecorationRole)
        return m_icons.at(!cell->isCertain ? 2 : cell->fits() ? 1 : 0);
    if (role == Qt::BackgroundRole && (cell->fits() || !cell->isCertain))
        return theme::tint(cell->isCertain ? theme::Role::Added : theme::Role::Warning);
    return {};
}

QVariant FitModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section < 0
        || section >= (orientation == Qt::Horizontal ? columnCount({}) : rowCount({})))
        return {};
    if (orientation == Qt::Horizontal)
        return m_pools[static_cast<size_t>(section)].pool().name;
    const FitRow &shown = m_rows[static_cast<size_t>(section)];
    return (shown.market == Market::Spot ? tr("%1, spot") : tr("%1, on-demand")).arg(shown.instanceType);
}

} // namespace pw
