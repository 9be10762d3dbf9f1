#pragma once

#include "yaml/YamlWriter.h"

#include <QAbstractTableModel>

#include <array>
#include <optional>

namespace pw {

/// The lines of two objects in two columns, aligned.
class ObjectDiffModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        /// Before and after.
        std::array<std::optional<YamlLine>, 2> sides;
        bool isChanged = false;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void compare(const Value &before, const Value &after, bool onlyChanges);
    void setTitles(const QStringList &titles);
    [[nodiscard]] const Row &row(int index) const { return m_rows.at(static_cast<size_t>(index)); }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Row> m_rows;
    QStringList m_titles;
};

} // namespace pw
