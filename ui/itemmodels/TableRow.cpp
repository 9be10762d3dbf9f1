#include "itemmodels/TableRow.h"

#include <QLocale>
#include <numeric>

namespace pw {

TableCell TableCell::number(double amount, const std::optional<QString> &shown)
{
    TableCell cell(shown.value_or(QString::number(amount, 'f', QLocale::FloatingPointShortest)));
    cell.alignment = Qt::AlignRight;
    cell.sortKey = amount;
    return cell;
}

TableCell TableCell::pill(const QString &text, theme::Role role)
{
    TableCell cell(text);
    cell.shape = Shape::Pill;
    cell.color = role;
    return cell;
}

TableCell TableCell::bar(const BarSegments &segments, const QString &text)
{
    TableCell cell(text);
    cell.shape = Shape::Bar;
    cell.segments = segments;
    cell.toolTip = UsageBar::describe(segments);
    cell.sortKey = std::accumulate(segments.begin(), segments.end(), 0.0,
                                   [](double sum, const BarSegment &segment) { return sum + segment.share; });
    return cell;
}

TableCell TableCell::button(const QString &text)
{
    TableCell cell(text);
    cell.shape = Shape::Button;
    return cell;
}

TableCell TableCell::withIcon(const QIcon &shown) &&
{
    icon = shown;
    return std::move(*this);
}

TableCell TableCell::withToolTip(const QString &plainText) &&
{
    toolTip = plainText;
    return std::move(*this);
}

TableCell TableCell::withColor(theme::Role role) &&
{
    color = role;
    return std::move(*this);
}

TableCell TableCell::withSortKey(double key) &&
{
    sortKey = key;
    return std::move(*this);
}

TableCell TableCell::withCheckBox(bool checked) &&
{
    isChecked = checked;
    return std::move(*this);
}

TableCell TableCell::inBold(bool bold) &&
{
    isBold = bold;
    return std::move(*this);
}

QString plainToolTip(const QString &plainText)
{
    return plainText.isEmpty() ? plainText : "<qt>" + plainText.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

} // namespace pw
