#include "editors/CellDelegate.h"

#include "widgets/TabOrder.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>
#include <numeric>

namespace pw {
namespace {

QLineEdit *lineEditOf(QWidget *editor)
{
    const auto *box = qobject_cast<QComboBox *>(editor);
    return box != nullptr ? box->lineEdit() : qobject_cast<QLineEdit *>(editor);
}

class ColumnFitter : public QObject {
public:
    explicit ColumnFitter(RowView *view) : QObject(view), m_view(view)
    {
        view->header()->setSectionResizeMode(QHeaderView::Fixed);
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view->viewport()->installEventFilter(this);
        connect(view->model(), &QAbstractItemModel::dataChanged, this, &ColumnFitter::fit);
        connect(view->model(), &QAbstractItemModel::rowsInserted, this, &ColumnFitter::fit);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

private:
    void fit()
    {
        const QAbstractItemView &view = *m_view;
        std::vector<int> widths(static_cast<size_t>(m_view->header()->count()));
        for (int column = 0; int &width : widths) {
            width = std::max(view.sizeHintForColumn(column), m_view->header()->sectionSizeHint(column));
            ++column;
        }
        int spare = view.viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
        // Where room is short, headings give way first, and then the longest texts.
        for (int column = 0; int &width : widths) {
            const int least = std::max(view.sizeHintForColumn(column++), 2 * theme::section);
            const int given = std::clamp(-spare, 0, std::max(width - least, 0));
            width -= given;
            spare += given;
        }
        for (int missing = -spare; missing > 0; --missing)
            --*std::ranges::max_element(widths);
        // The first column, which holds the keys, gets two parts of what is left.
        const int part = std::max(spare, 0) / static_cast<int>(widths.size() + 1);
        widths.front() += part;
        for (int column = 0; const int width : widths)
            m_view->setColumnWidth(column++, width + part);
    }

    RowView *m_view;
};

} // namespace

CellDelegate::CellDelegate(RowView *view) : QStyledItemDelegate(view), m_view(view)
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
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(editing.choices);
    connect(box, &QComboBox::activated, this, [self = const_cast<CellDelegate *>(this), box] {
        // It also comes as the box loses the focus, when the view has closed it already.
        if (box->hasFocus())
            emit self->commitData(box);
    });
    return box;
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // The view calls this again whenever its rows are refreshed, which must not undo what is being typed.
    QLineEdit *edit = lineEditOf(editor);
    if (edit != nullptr && edit->isModified())
        return;
    QStyledItemDelegate::setEditorData(editor, index);
    if (edit != nullptr)
        edit->selectAll();
}

bool CellDelegate::eventFilter(QObject *watched, QEvent *event)
{
    auto *editor = qobject_cast<QWidget *>(watched);
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (key != nullptr && event->type() == QEvent::ShortcutOverride && key->matches(QKeySequence::Save))
        emit commitData(editor);
    const int pressed = key != nullptr && event->type() == QEvent::KeyPress ? key->key() : 0;
    const bool isTab = pressed == Qt::Key_Tab || pressed == Qt::Key_Backtab;
    if (!isTab && pressed != Qt::Key_Return && pressed != Qt::Key_Enter && pressed != Qt::Key_Escape)
        return QStyledItemDelegate::eventFilter(watched, event);
    if (pressed != Qt::Key_Escape)
        emit commitData(editor);
    // A tree view takes the row below for the next item, and on the last row the very same cell.
    emit closeEditor(editor, NoHint);
    if (isTab)
        moveOn(pressed == Qt::Key_Tab && !key->modifiers().testFlag(Qt::ShiftModifier));
    else
        emit finished();
    return true;
}

void CellDelegate::moveOn(bool forwards)
{
    QModelIndexList cells;
    for (const QModelIndex &row : m_view->shownRows()) {
        for (int column = 0; column < m_view->header()->count(); ++column)
            cells << row.siblingAtColumn(column);
    }
    const int step = forwards ? 1 : -1;
    for (qsizetype next = cells.indexOf(m_view->currentIndex()) + step; next >= 0 && next < cells.size();
         next += step) {
        if (cells[next].flags().testFlag(Qt::ItemIsEditable)) {
            m_view->setCurrentIndex(cells[next]);
            m_view->edit(cells[next]);
            return;
        }
    }
    m_view->setFocus();
    focusNextStop(m_view->window(), forwards);
    emit finished();
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    if (const auto *box = qobject_cast<QComboBox *>(editor)) {
        // Completion keeps the case that was typed, and Kubernetes takes only the choice's own.
        const int choice = box->findText(box->currentText(), Qt::MatchFixedString);
        model->setData(index, choice < 0 ? box->currentText() : box->itemText(choice));
        return;
    }
    // A one-line editor flattens line breaks, so only a real edit is taken.
    const auto *edit = qobject_cast<QLineEdit *>(editor);
    if (edit->isModified())
        QStyledItemDelegate::setModelData(editor, model, index);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + theme::gap};
}

void fitColumnsToText(RowView *view)
{
    new ColumnFitter(view);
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
