#pragma once

#include <QStringList>

namespace pw {

/// The candidate that `typed` is most likely a slip for, or an empty string if none is near.
/// Case, dashes and underscores cost nothing.
QString nearestSpelling(const QString &typed, const QStringList &candidates);

/// Whether the two differ only in case, dashes, underscores and spaces.
bool sameLetters(const QString &a, const QString &b);

/// Whether `typed` can only be a slip of the finger for `meant`, and not a word of its own, a key that was parked
/// (`_patches`, `patches2`) or another figure (`A10` for `A100`).
bool isSlipFor(const QString &typed, const QString &meant);

} // namespace pw
