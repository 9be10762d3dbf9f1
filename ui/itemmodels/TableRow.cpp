#include "itemmodels/TableRow.h"

#include <QLocale>

namespace pw {

TableCell TableCell::number(double amount, const std::optional<QString> &shown)
{
    TableCell cell(shown.value_or(QString::number(amount, 'f', QLocale::FloatingPointShortest)));
    cell.alignment = Qt::AlignRight;
    cell.sortKey = amount;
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
