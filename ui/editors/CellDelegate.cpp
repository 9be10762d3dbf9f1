#include "editors/CellDelegate.h"

#include "widgets/Parts.h"

#include <QHeaderView>

namespace pw {

CellDelegate::CellDelegate(QTreeWidget *view) : QStyledItemDelegate(view)
{
    view->setItemDelegate(this);
    view->setSelectionBehavior(QAbstractItemView::SelectItems);
    view->setAllColumnsShowFocus(false);
    view->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(view, &QTreeWidget::itemClicked, view, &QTreeWidget::editItem);
}

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                    const QModelIndex &index) const
{
    if (index.data(LockedRole).toBool())
        return nullptr;
    const QStringList choices = index.data(ChoicesRole).toStringList();
    const QString heading = index.model()->headerData(index.column(), Qt::Horizontal).toString();
    if (choices.isEmpty()) {
        auto *edit = new QLineEdit(parent);
        edit->setAccessibleName(heading);
        edit->setEchoMode(index.data(SecretRole).toBool() ? QLineEdit::Password : QLineEdit::Normal);
        return edit;
    }
    auto *box = new QComboBox(parent);
    box->setAccessibleName(heading);
    box->setEditable(!index.data(ClosedRole).toBool());
    box->addItems(choices);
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

void CellDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text = index.data(SecretRole).toBool() && !option->text.isEmpty() ? QStringLiteral("••••••••")
                                                                              : option->text.simplified();
}

void fitToRows(QTreeWidget *view)
{
    constexpr int mostRows = 14;
    int rows = 0;
    for (QTreeWidgetItemIterator item(view); *item != nullptr && rows < mostRows; ++item)
        ++rows;
    const int rowHeight = view->fontMetrics().height() + theme::gap;
    view->setFixedHeight(rows * rowHeight + (view->isHeaderHidden() ? 0 : view->header()->sizeHint().height())
                         + 2 * view->frameWidth() + 2);
    view->setHidden(rows == 0);
}

} // namespace pw
