#include "editors/CellDelegate.h"

#include <QComboBox>
#include <QLineEdit>

#include <QHeaderView>

namespace pw {

CellDelegate::CellDelegate(RowView *view) : QStyledItemDelegate(view)
{
    view->setItemDelegate(this);
    view->setSelectionBehavior(QAbstractItemView::SelectItems);
    view->setAllColumnsShowFocus(false);
    view->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(view, &RowView::clicked, view, [view](const QModelIndex &index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            view->edit(index);
    });
}

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                    const QModelIndex &index) const
{
    const auto editing = index.data(RowModel::editingRole).value<CellEditing>();
    const QString heading = index.model()->headerData(index.column(), Qt::Horizontal).toString();
    if (editing.choices.isEmpty()) {
        auto *edit = new QLineEdit(parent);
        edit->setAccessibleName(heading);
        edit->setEchoMode(editing.isSecret ? QLineEdit::Password : QLineEdit::Normal);
        return edit;
    }
    auto *box = new QComboBox(parent);
    box->setAccessibleName(heading);
    box->setEditable(!editing.isClosed);
    box->addItems(editing.choices);
    connect(box, &QComboBox::activated, this,
            [self = const_cast<CellDelegate *>(this), box] { emit self->commitData(box); });
    return box;
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    // A one-line editor flattens line breaks, so only a real edit is taken.
    const auto *edit = qobject_cast<QLineEdit *>(editor);
    if (edit == nullptr || edit->isModified())
        QStyledItemDelegate::setModelData(editor, model, index);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + theme::gap};
}

void fitToRows(RowView *view)
{
    // Beyond this it scrolls.
    constexpr qsizetype tallest = 14;
    const int rows = static_cast<int>(std::min(view->shownRows().size(), tallest));
    const int rowHeight = view->fontMetrics().height() + theme::gap;
    view->setFixedHeight(rows * rowHeight + (view->isHeaderHidden() ? 0 : view->header()->sizeHint().height())
                         + 2 * view->frameWidth() + 2);
    view->setHidden(rows == 0);
}

} // namespace pw
