#pragma once

#include "base/Value.h"

namespace pw {

// Each is empty for a value that is too malformed to put into words.

/// "Pool a100 only", for one entry of a node selector.
QString nodeSelectorWords(const QString &label, const Value &value);
/// "Never spot nodes", for one expression of a node affinity.
QString nodeExpressionWords(const Value &expression);
/// All expressions of one term.
QString nodeTermWords(const Value &term);
QString tolerationWords(const Value &toleration);
/// For a term of a pod affinity or, with `keepsApart`, of an anti-affinity.
QString podTermWords(const Value &term, bool keepsApart);
QString spreadWords(const Value &constraint);

} // namespace pw
