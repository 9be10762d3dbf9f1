#pragma once

#include <QStringList>

namespace pw {

QString withoutTrailingSlashes(QString text);

/// The items of a typed list, which commas or spaces separate.
QStringList typedItems(QString text);

/// Whether the text has each word of the search, in any order and case.
bool matchesSearch(const QString &text, const QString &search);

/// Whether the regular expression matches from the first character to the last.
bool matchesWhole(const QString &text, const QString &pattern);

} // namespace pw
