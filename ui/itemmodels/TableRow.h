#pragma once

#include "theme/Theme.h"

#include <QVariant>

#include <optional>
#include <vector>

namespace pw {

/// How a cell is edited in place.
struct CellEditing {
    QStringList choices;
    /// Nothing but a choice may be typed.
    bool isClosed = false;
    /// The text is drawn and edited as dots, and has no tool tip.
    bool isSecret = false;
};

/// One cell of a RowModel. Text alone makes one: `{name, TableCell::number(3), TableCell(why).withColor(Muted)}`.
struct TableCell {
    TableCell() = default;
    TableCell(QString plainText) : text(std::move(plainText)) {}

    /// Right-aligned, and sorted by the amount. It shows the amount itself unless a text is given.
    static TableCell number(double amount, const std::optional<QString> &shown = {});

    [[nodiscard]] TableCell withIcon(const QIcon &shown) &&;
    [[nodiscard]] TableCell withToolTip(const QString &plainText) &&;
    [[nodiscard]] TableCell withColor(theme::Role role) &&;
    [[nodiscard]] TableCell withSortKey(double key) &&;
    [[nodiscard]] TableCell withCheckBox(bool checked) &&;
    [[nodiscard]] TableCell inBold(bool bold = true) &&;

    /// Shown on one line.
    QString text;
    /// Plain text. If it is empty, the whole text is the tool tip.
    QString toolTip;
    QIcon icon;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// Cells without one sort by their text, with 8CPU before 16CPU.
    std::optional<double> sortKey;
    std::optional<theme::Role> color;
    std::optional<theme::Role> tint;
    std::optional<bool> isChecked;
    std::optional<CellEditing> editing;
    bool isBold = false;
};

struct TableRow {
    /// Tells the row from its siblings from one update to the next. Rows with the same key are matched in order.
    QString key;
    std::vector<TableCell> cells;
    std::vector<TableRow> children;
    /// For the page that filled the row.
    QVariant payload;
};

/// The text as a tool tip that Qt does not take for HTML.
QString plainToolTip(const QString &plainText);

} // namespace pw
