#pragma once

#include "base/Value.h"

#include <QByteArray>

namespace pw {

struct Completions {
    /// The end of the text that a candidate replaces.
    QString typed;
    /// Sorted. A key comes with its colon.
    QStringList candidates;
};

/// What may be typed at the end of `before`, which is a values file up to the cursor. It goes by
/// indentation, because the text is seldom valid while it is being typed. `schema` is valuesSchema()'s.
Completions completionsAfter(const QByteArray &before, const Value &schema);

/// The help, the choices and the default of the key on the last line of `text`; empty if there is none.
QString helpForLastLine(const QByteArray &text, const Value &schema);

} // namespace pw
