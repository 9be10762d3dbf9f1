#include "itemmodels/CellPainter.h"

#include "itemmodels/RowView.h"
#include "theme/Pill.h"
#include "theme/Shapes.h"

#include <QApplication>
#include <QPainter>

namespace pw {
namespace {

/// Null for plain text, which Qt draws.
const TableCell *shapedCellAt(const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const auto *view = qobject_cast<const RowView *>(option.widget);
    if (view == nullptr)
        return nullptr;
    const TableCell &cell = view->cellAt(index);
    return cell.shape == TableCell::Shape::Text ? nullptr : &cell;
}

QSize cellButtonSize(const QString &text)
{
    const QFontMetrics metrics(theme::font(theme::TextStyle::SmallStrong));
    return {metrics.horizontalAdvance(text) + theme::section, metrics.height() + theme::gap + 2};
}

/// At least that of "100%", so that the bars of a column are equally long.
int barTextWidth(const QString &text)
{
    const QFontMetrics metrics(theme::font(theme::TextStyle::Small));
    return text.isEmpty() ? 0
                          : std::max(metrics.horizontalAdvance(text), metrics.horizontalAdvance("100%")) + theme::gap;
}

QRect centredIn(const QRect &cell, const QSize &size, Qt::Alignment side)
{
    const QRect room = cell.adjusted(theme::gap, 0, -theme::gap, 0);
    return QStyle::alignedRect(Qt::LeftToRight, side | Qt::AlignVCenter, size.boundedTo(room.size()), room);
}

void paintShape(QPainter &painter, const QStyleOptionViewItem &option, const TableCell &cell)
{
    if (cell.shape == TableCell::Shape::Pill) {
        Pill::paint(painter, centredIn(option.rect, Pill::sizeFor(cell.text), cell.alignment), cell.text,
                    cell.color.value_or(theme::Role::Muted));
    } else if (cell.shape == TableCell::Shape::Bar) {
        const QRect room = centredIn(option.rect, {option.rect.width(), UsageBar::thickness}, Qt::AlignLeft);
        UsageBar::paint(painter, room.adjusted(0, 0, -barTextWidth(cell.text), 0), cell.segments);
        painter.setFont(theme::font(theme::TextStyle::Small));
        painter.setPen(theme::color(cell.color.value_or(theme::Role::Muted)));
        painter.drawText(option.rect.adjusted(0, 0, -theme::gap, 0), Qt::AlignRight | Qt::AlignVCenter, cell.text);
    } else {
        const QRect place = CellPainter::buttonPlace(option.rect, cell.text);
        theme::paintBox(painter, place, theme::color(theme::Ground::Card), option.palette.color(QPalette::Mid),
                        theme::radius);
        painter.setFont(theme::font(theme::TextStyle::SmallStrong));
        painter.setPen(theme::color(theme::Role::Text));
        painter.drawText(place, Qt::AlignCenter, cell.text);
    }
}

} // namespace

QRect CellPainter::buttonPlace(const QRect &cell, const QString &text)
{
    return centredIn(cell, cellButtonSize(text), Qt::AlignRight);
}

void CellPainter::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (const TableCell *cell = shapedCellAt(option, index)) {
        QStyleOptionViewItem ground = option;
        initStyleOption(&ground, index);
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &ground, painter, option.widget);
        painter->save();
        paintShape(*painter, option, *cell);
        painter->restore();
    } else {
        QStyledItemDelegate::paint(painter, option, index);
    }
    const int left = index.column() == 0 ? 0 : option.rect.left();
    painter->fillRect(left, option.rect.bottom(), option.rect.right() - left + 1, 1,
                      theme::color(theme::Ground::Track));
}

QSize CellPainter::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    constexpr int leastBar = 3 * theme::section;
    const int height = option.fontMetrics.height() + theme::wide;
    const TableCell *cell = shapedCellAt(option, index);
    if (cell == nullptr)
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, height});
    const int width = cell->shape == TableCell::Shape::Pill  ? Pill::sizeFor(cell->text).width()
                      : cell->shape == TableCell::Shape::Bar ? leastBar + barTextWidth(cell->text)
                                                             : cellButtonSize(cell->text).width();
    return {width + 2 * theme::gap, height};
}

} // namespace pw
