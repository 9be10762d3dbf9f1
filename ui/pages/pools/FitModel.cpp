#include "pages/pools/FitModel.h"

#include "scheduling/TypeFit.h"

namespace pw {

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

const FitModel::Cell &FitModel::cell(const QModelIndex &index) const
{
    std::optional<Cell> &known =
        m_cells[static_cast<size_t>(index.row()) * m_pools.size() + static_cast<size_t>(index.column())];
    if (known)
        return *known;
    TypeFit there;
    if (const PodNeedsPtr &pod = row(index).pod) {
        there.fit = pool(index).fit(*pod);
        there.uses = nodeUse(pool(index).pool(), there.fit, *pod);
    }
    return known.emplace(Cell{there.fit, there.share(), there.isWasteful()});
}

QVariant FitModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == titleRole)
        return headerData(index.row(), Qt::Vertical, Qt::DisplayRole);
    const Fit &fit = cell(index).fit;
    if (role == podsRole)
        return fit.podsPerNode;
    if (role == Qt::DisplayRole && fit.madeNode)
        return fit.madeNode->size();
    if (role == Qt::DisplayRole && fit.fits())
        return (fit.isMarginal ? tr("%1, if at all") : tr("%1 per node")).arg(fit.podsPerNode);
    if (role == Qt::DisplayRole && fit.isUnknown)
        return tr("Unknown");
    if (role == Qt::DisplayRole)
        return fit.isMarginal ? tr("Unlikely") : tr("No");
    if (role == Qt::ToolTipRole && fit.fits())
        return tr("These pods use %1% of a node.").arg(qRound(100 * cell(index).share));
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
