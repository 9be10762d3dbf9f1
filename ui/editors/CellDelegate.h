#pragma once

#include "itemmodels/RowView.h"

#include <QStyledItemDelegate>

namespace pw {

/// Edits a cell as text, with a list to pick from where the cell has one. Tab and Shift+Tab go on to the next and
/// the previous cell that can be edited, and out of the table at its ends. Enter keeps the text, and Esc drops it.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Sets the view up for editing in place.
    explicit CellDelegate(RowView *view);

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

signals:
    /// A key has ended the editing, and no other cell has been opened.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void moveOn(bool forwards);

    RowView *m_view;
};

/// Keeps each column as wide as its text, so that none is cut off while another has room to spare.
void fitColumnsToText(RowView *view);

/// Makes the view as high as its rows, up to a limit, so that it sits in a form like any other field.
void fitToRows(RowView *view);

} // namespace pw
