#include "itemmodels/RowView.h"

#include "itemmodels/CellPainter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace pw {
namespace {

int topLevelRowOf(QModelIndex index)
{
    while (index.parent().isValid())
        index = index.parent();
    return index.row();
}

} // namespace

void styleAsTable(QTreeView *view)
{
    view->setItemDelegate(new CellPainter(view));
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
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

void RowView::fitHeightToRows(int most)
{
    // A scroll bar would cover the last row.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int heading = isHeaderHidden() ? 0 : header()->sizeHint().height();
    setFixedHeight(heading + std::clamp(rowCount(), 1, most) * std::max(sizeHintForRow(0), theme::section)
                   + 2 * frameWidth());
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

const TableCell &RowView::cellAt(const QModelIndex &index) const
{
    return m_rows->cellAt(m_filter->mapToSource(index));
}

void RowView::stretchColumn(int column)
{
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(column, QHeaderView::Stretch);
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

void RowView::mouseReleaseEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const TableCell &cell = cellAt(index);
    const bool isOnButton = event->button() == Qt::LeftButton && cell.shape == TableCell::Shape::Button
                            && CellPainter::buttonPlace(visualRect(index), cell.text).contains(event->pos());
    const int position = positionOf(index);
    QTreeView::mouseReleaseEvent(event);
    if (isOnButton)
        emit buttonClicked(position, index.column());
}

void RowView::keyPressEvent(QKeyEvent *event)
{
    const std::vector<TableCell> &cells = currentRow().cells;
    const auto button = std::ranges::find(cells, TableCell::Shape::Button, &TableCell::shape);
    if (event->key() == Qt::Key_Space && button != cells.end())
        emit buttonClicked(currentPosition(), static_cast<int>(button - cells.begin()));
    else
        QTreeView::keyPressEvent(event);
}

void RowView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    paintEmptyText(this, rowCount() > 0 ? m_noMatchText : accessibleDescription());
}

} // namespace pw
