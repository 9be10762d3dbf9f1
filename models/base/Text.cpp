#include "base/Text.h"

#include <QRegularExpression>

namespace pw {

QString withoutTrailingSlashes(QString text)
{
    while (text.endsWith(u'/'))
        text.chop(1);
    return text;
}

QStringList typedItems(QString text)
{
    return text.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
}

bool matchesSearch(const QString &text, const QString &search)
{
    return std::ranges::all_of(search.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool matchesWhole(const QString &text, const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

} // namespace pw
