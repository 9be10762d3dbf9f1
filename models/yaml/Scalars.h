#pragma once

#include "base/Value.h"

namespace pw {

/// What Helm makes of an unquoted scalar (YAML 1.1 as go-yaml reads it). `.inf` and `.nan` give
/// numbers that are not finite.
Value plainScalar(const QString &text, Origin origin = {});

enum class Quoting { Plain, Single, Double };

/// One line of YAML that reads back as this scalar, inside or outside brackets.
/// Strings that any YAML reader could take for something else are quoted.
QString scalarText(const Value &scalar, Quoting preferred = Quoting::Plain, bool inFlow = false);

/// Whether every character may stand unescaped in a YAML scalar. Line feeds and tabs may not.
bool isPrintable(QStringView text);

/// Whether the text has several lines, and reads back the same from a `|` block.
bool suitsBlockScalar(const QString &text);

} // namespace pw
