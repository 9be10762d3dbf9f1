#include "yaml/Comments.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

qsizetype startOfLineAt(const QByteArray &utf8, qsizetype byte)
{
    return byte <= 0 ? 0 : utf8.lastIndexOf('\n', byte - 1) + 1;
}

QByteArray lineFrom(const QByteArray &utf8, qsizetype start)
{
    const qsizetype end = utf8.indexOf('\n', start);
    return utf8.mid(start, end < 0 ? -1 : end - start);
}

} // namespace

QString commentOn(const QByteArray &utf8, const Span &item)
{
    static const QRegularExpression comment(R"(\A\s*#+\s*(.*?)\s*\z)");
    static const QRegularExpression codeOrRule(R"(\A(?:- |[\[{]|[a-z][\w./-]*:(?:\s|\z)|\W*\z))");
    static const QRegularExpression trailing(R"(\A(?:[^"'#]|"[^"]*"|'[^']*')*\s#+\s*(.*?)\s*\z)");
    static const QRegularExpression laterSentences(R"((?:\.\s+\p{Lu}.*|\.)\z)");
    if (!item.isValid() || item.beginByte > utf8.size())
        return {};
    const qsizetype first = startOfLineAt(utf8, item.beginByte);
    QStringList words;
    for (qsizetype start = first; start > 0;) {
        start = startOfLineAt(utf8, start - 1);
        const QRegularExpressionMatch match = comment.match(QString::fromUtf8(lineFrom(utf8, start)));
        if (!match.hasMatch() || match.captured(1).contains(codeOrRule))
            break;
        words.prepend(match.captured(1));
    }
    if (words.isEmpty())
        words << trailing.match(QString::fromUtf8(lineFrom(utf8, first))).captured(1);
    return words.join(u' ').remove(laterSentences);
}

CommentToggle commentToggleFor(const QByteArray &utf8, int beginByte, int endByte)
{
    struct Line {
        int start;
        int indent;
    };
    std::vector<Line> lines;
    // A selection that ends at the start of a line leaves that line out.
    for (qsizetype start = startOfLineAt(utf8, beginByte); start < std::max(endByte, beginByte + 1);) {
        const QByteArray line = lineFrom(utf8, start);
        if (const QByteArray content = line.trimmed(); !content.isEmpty())
            lines.push_back({static_cast<int>(start), static_cast<int>(line.indexOf(content))});
        start += line.size() + 1;
    }
    const bool areComments =
        std::ranges::all_of(lines, [&](const Line &line) { return utf8[line.start + line.indent] == '#'; });
    CommentToggle toggle{.replacement = areComments ? "" : "# "};
    const int column = lines.empty() ? 0 : std::ranges::min(lines, {}, &Line::indent).indent;
    for (const Line &line : lines) {
        const int mark = line.start + line.indent;
        if (areComments)
            toggle.ranges.emplace_back(mark, mark + (utf8.mid(mark, 2) == "# " ? 2 : 1));
        else
            toggle.ranges.emplace_back(line.start + column, line.start + column);
    }
    return toggle;
}

} // namespace pw
