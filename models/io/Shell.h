#pragma once

#include <QStringList>

namespace pw {

/// One word that a POSIX shell reads back as exactly this text.
QString shellQuoted(const QString &word);

} // namespace pw
