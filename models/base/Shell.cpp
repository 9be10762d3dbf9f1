#include "base/Shell.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// The word without its quotes and escapes.
QString unquotedWord(const QString &word)
{
    QString text;
    QChar quote;
    for (qsizetype at = 0; at < word.size(); ++at) {
        const QChar c = word[at];
        const bool escapes = c == u'\\' && at + 1 < word.size()
                             && (quote.isNull() || (quote == u'"' && QStringView(u"\"\\$`").contains(word[at + 1])));
        if (escapes)
            text += word[++at];
        else if (c == quote)
            quote = QChar();
        else if (quote.isNull() && (c == u'"' || c == u'\''))
            quote = c;
        else
            text += c;
    }
    return text;
}

} // namespace

Result<QList<QStringList>> shellCommands(const QString &text)
{
    // In order: blanks and continuations, a comment, the end of a command, a word, a lone quote.
    static const QRegularExpression token(
        R"re([\\`^][ \t]*\r?\n|[ \t\r\x{A0}]+|#.*|([\n;|&])|)re"
        R"re(((?:'[^']*+'|"(?:[^"\\]++|\\[\s\S])*+"|\$\([^)]*+\)|<[\w -]++>|(?![\\`^][ \t]*\r?\n)(?:\\.|[^\s\x{A0};|&'"]))++)|(['"]))re");
    QList<QStringList> commands{{}};
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (match.capturedStart(3) >= 0) {
            return failure(
                "import",
                Tr::tr("The quote on line %1 is never closed.").arg(text.left(match.capturedStart()).count(u'\n') + 1),
                Tr::tr("Paste the whole command."));
        }
        if (match.capturedStart(1) >= 0)
            commands.emplace_back();
        else if (match.capturedStart(2) >= 0)
            commands.last() << unquotedWord(match.captured(2));
    }
    commands.removeAll(QStringList());
    return commands;
}

QString shellEscaped(const QString &text)
{
    static const QRegularExpression special(R"(([\\"$`]))");
    return QString(text).replace(special, R"(\\1)");
}

QString shellQuoted(const QString &word)
{
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_./-][A-Za-z0-9_@%+=:,./-]*\z)");
    return harmless.match(word).hasMatch() ? word : u'\'' + QString(word).replace("'", R"('\'')") + u'\'';
}

} // namespace pw
