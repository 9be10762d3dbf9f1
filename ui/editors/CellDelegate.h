#pragma once

#include <QStyledItemDelegate>

class QTreeWidget;

namespace pw {

/// Edits a cell as text, with a list to pick from where the cell has one.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role {
        /// A QStringList.
        ChoicesRole = Qt::UserRole + 1,
        /// True if nothing but a choice may be typed.
        ClosedRole,
        LockedRole,
        /// True if the text is drawn and edited as dots.
        SecretRole,
    };

    /// Sets the view up for editing in place.
    explicit CellDelegate(QTreeWidget *view);

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

/// Makes the view as high as its rows, up to a limit, so that it sits in a form like any other field.
void fitToRows(QTreeWidget *view);

} // namespace pw
