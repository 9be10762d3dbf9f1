#pragma once

#include "theme/Theme.h"

#include <QVariant>

#include "theme/UsageBar.h"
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

    static TableCell pill(const QString &text, theme::Role role);
    /// A usage bar with a few words after it, sorted by how full it is.
    static TableCell bar(const BarSegments &segments, const QString &text);
    /// A click, or Space on its row, makes the RowView emit buttonClicked().
    static TableCell button(const QString &text);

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

    enum class Shape { Text, Pill, Bar, Button };
    Shape shape = Shape::Text;
    BarSegments segments;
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
