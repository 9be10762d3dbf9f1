#include "itemmodels/RowView.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace pw {
namespace {

/// Columns that are as wide as their content would otherwise touch.
class PaddedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(theme::gap, 2);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += QChar(QChar::Nbsp) + QString(QChar::Nbsp);
    }
};

int topLevelRowOf(QModelIndex index)
{
    while (index.parent().isValid())
        index = index.parent();
    return index.row();
}

} // namespace

void styleAsTable(QTreeView *view)
{
    view->setItemDelegate(new PaddedCells(view));
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setAlternatingRowColors(true);
    view->setAllColumnsShowFocus(true);
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    constexpr int rowsMeasured = 100;
    view->header()->setResizeContentsPrecision(rowsMeasured);
}

void paintEmptyText(QTreeView *view, const QString &text)
{
    if (view->indexAt({1, 1}).isValid())
        return;
    QPainter painter(view->viewport());
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawText(view->viewport()->rect().adjusted(theme::section, 0, -theme::section, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, text);
}

RowView::RowView(const QString &name, const QStringList &headings)
    : m_rows(new RowModel(headings, this)), m_filter(new RowFilter(m_rows, this))
{
    setObjectName(name);
    setAccessibleName(headings.join(", "));
    setModel(m_filter);
    styleAsTable(this);
    // QTreeView puts its layout off, and would measure with the proxy's freed indexes if rows go before it is done.
    connect(m_filter, &RowFilter::layoutChanged, this, [this] { executeDelayedItemsLayout(); });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit rowActivated(positionOf(index)); });
    connect(m_rows, &RowModel::toggled, this, [this](const QModelIndex &index, bool isChecked) {
        emit rowToggled(topLevelRowOf(index), isChecked, index.column());
    });
    connect(m_rows, &RowModel::edited, this, [this](const QModelIndex &index, const QString &text) {
        emit cellEdited(m_filter->mapFromSource(index), text);
    });
}

void RowView::setRows(std::vector<TableRow> rows)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QPersistentModelIndex current = m_filter->mapToSource(currentIndex());
    const int place = topLevelRowOf(currentIndex());
    // Qt would scroll to each row that becomes current on the way.
    const bool scrolls = hasAutoScroll();
    setAutoScroll(false);
    setRootIsDecorated(std::ranges::any_of(rows, [](const TableRow &row) { return !row.children.empty(); }));
    m_rows->setRows(std::move(rows));
    if (place >= 0 && !current.isValid())
        setCurrentIndex(m_filter->index(std::min(place, m_filter->rowCount() - 1), 0));
    setAutoScroll(scrolls);
}

void RowView::setHeadings(const QStringList &headings)
{
    m_rows->setHeadings(headings);
}

void RowView::setEmptyText(const QString &text)
{
    setAccessibleDescription(text);
    viewport()->update();
}

void RowView::allowSorting()
{
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void RowView::setSearch(const QString &text)
{
    const bool hadCurrent = currentIndex().isValid();
    m_filter->setSearch(text);
    if (m_filter->isSearching())
        expandAll();
    // A change of layout drops the current row without a signal.
    if (hadCurrent && !currentIndex().isValid())
        emit currentRowChanged();
}

void RowView::searchWith(QLineEdit *field)
{
    connect(field, &QLineEdit::textChanged, this, &RowView::setSearch);
}

int RowView::positionOf(const QModelIndex &index) const
{
    return topLevelRowOf(m_filter->mapToSource(index));
}

const TableRow &RowView::rowAt(const QModelIndex &index) const
{
    return m_rows->rowAt(m_filter->mapToSource(index));
}

QModelIndex RowView::indexAtPosition(int position) const
{
    return m_filter->mapFromSource(m_rows->index(position, 0));
}

QModelIndexList RowView::shownRows(const QModelIndex &parent) const
{
    QModelIndexList found;
    for (int row = 0; row < m_filter->rowCount(parent); ++row)
        found << m_filter->index(row, 0, parent) << shownRows(m_filter->index(row, 0, parent));
    return found;
}

void RowView::setCurrentPosition(int position)
{
    if (const QModelIndex index = indexAtPosition(position); index != currentIndex().siblingAtColumn(0))
        setCurrentIndex(index);
}

void RowView::stepCurrent(int rows)
{
    const int count = m_filter->rowCount();
    const int row = topLevelRowOf(currentIndex());
    setCurrentIndex(m_filter->index(row < 0 ? 0 : (row + rows + count) % count, 0));
}

void RowView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (!m_isUpdating && current.siblingAtColumn(0) != previous.siblingAtColumn(0))
        emit currentRowChanged();
}

void RowView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    paintEmptyText(this, rowCount() > 0 ? m_noMatchText : accessibleDescription());
}

} // namespace pw
