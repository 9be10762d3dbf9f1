#pragma once

#include <QStyledItemDelegate>

namespace pw {

/// Draws the cells of the window's tables: roomy, ruled, and in a RowView also as pills, bars and buttons.
/// A delegate that edits cells derives from it.
class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Where a button with this text lies in a cell.
    static QRect buttonPlace(const QRect &cell, const QString &text);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace pw
