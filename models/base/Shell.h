#pragma once

#include "base/Result.h"

#include <QStringList>

namespace pw {

/// One word that a POSIX shell reads back as exactly this text.
QString shellQuoted(const QString &word);
/// The same for a place between double quotes.
QString shellEscaped(const QString &text);

/// The commands in pasted text, each as its words. Lines may be continued as in sh, PowerShell or cmd.
/// Nothing is expanded or run: `$NAME` and `$(…)` stay as they are written.
[[nodiscard]] Result<QList<QStringList>> shellCommands(const QString &text);

} // namespace pw
