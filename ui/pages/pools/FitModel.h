#pragma once

#include "scheduling/Fit.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace pw {

/// Instance type and market down, pools across. A cell is worked out when it is drawn, so size costs nothing.
class FitModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The heading of the cell's row, to filter by. Unlike the other roles, it does not work the cell out.
    static constexpr int titleRole = Qt::UserRole;
    static constexpr int podsRole = Qt::UserRole + 1;

    struct Cell {
        Fit fit;
        /// Of a node that is full of these pods, from 0 to 1.
        double share = 0;
        bool isWasteful = false;
    };

    using QAbstractTableModel::QAbstractTableModel;
    [[nodiscard]] const Cell &cell(const QModelIndex &index) const;

    void setMatrix(std::vector<FitRow> rows, std::vector<PoolFitter> pools);
    [[nodiscard]] const FitRow &row(const QModelIndex &index) const
    {
        return m_rows.at(static_cast<size_t>(index.row()));
    }
    [[nodiscard]] const PoolFitter &pool(const QModelIndex &index) const
    {
        return m_pools.at(static_cast<size_t>(index.column()));
    }

    [[nodiscard]] const std::vector<PoolFitter> &pools() const { return m_pools; }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<FitRow> m_rows;
    std::vector<PoolFitter> m_pools;
    mutable std::vector<std::optional<Cell>> m_cells;
};

} // namespace pw
