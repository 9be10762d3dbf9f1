#include "io/Shell.h"

#include <QRegularExpression>

namespace pw {

QString shellQuoted(const QString &word)
{
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_./-][A-Za-z0-9_@%+=:,./-]*\z)");
    return harmless.match(word).hasMatch() ? word : u'\'' + QString(word).replace("'", R"('\'')") + u'\'';
}

} // namespace pw
