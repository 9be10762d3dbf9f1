#pragma once

#include "itemmodels/RowView.h"

#include <QStyledItemDelegate>

namespace pw {

/// Edits a cell as text, with a list to pick from where the cell has one.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Sets the view up for editing in place.
    explicit CellDelegate(RowView *view);

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

/// Makes the view as high as its rows, up to a limit, so that it sits in a form like any other field.
void fitToRows(RowView *view);

} // namespace pw
