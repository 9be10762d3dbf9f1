#pragma once

#include "itemmodels/TableRow.h"

#include <QAbstractItemModel>

#include <memory>

namespace pw {

/// A table or tree of plain rows. It takes new rows in place, so a view's selection, expansion and scroll survive.
class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr int sortKeyRole = Qt::UserRole;
    /// A CellEditing.
    static constexpr int editingRole = Qt::UserRole + 1;

    explicit RowModel(QStringList headings, QObject *parent = nullptr);

    void setHeadings(const QStringList &headings);
    void setRows(std::vector<TableRow> rows);
    /// Without its children. An invalid index gives an empty row.
    [[nodiscard]] const TableRow &rowAt(const QModelIndex &index) const { return nodeAt(index).row; }
    [[nodiscard]] const TableCell &cellAt(const QModelIndex &index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    /// The user has clicked a cell's check box.
    void toggled(const QModelIndex &index, bool isChecked);
    /// The user has changed a cell's text.
    void edited(const QModelIndex &index, const QString &text);

private:
    struct Node {
        TableRow row;
        Node *parent = nullptr;
        int position = 0;
        std::vector<std::unique_ptr<Node>> children;

        Node *append(TableRow added);
    };

    [[nodiscard]] const Node &nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const Node &node) const;
    void update(Node &parent, std::vector<TableRow> rows);
    /// Puts these children first, in this order.
    void arrange(Node &parent, const std::vector<Node *> &wanted);

    QStringList m_headings;
    Node m_root;
};

} // namespace pw
