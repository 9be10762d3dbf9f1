#include "yaml/Comments.h"

#include "base/Tree.h"
#include "yaml/Splicer.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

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

struct Comment {
    int byte = 0;
    QByteArray text;
};

std::vector<Comment> placedCommentsIn(const YamlFile &file)
{
    std::vector<Comment> comments;
    int from = 0;
    const auto searchUpTo = [&](int end) {
        for (; from < end; ++from) {
            if (file.text[from] != '#')
                continue;
            const int start = from;
            while (from < file.text.size() && file.text[from] != '\n' && file.text[from] != '\r')
                ++from;
            comments.push_back({start, file.text.mid(start, from - start).trimmed()});
        }
    };
    for (const SyntaxNode &node : file.syntax.nodes) {
        if (node.kind == SyntaxNode::Kind::Scalar) {
            searchUpTo(node.contentBegin);
            from = std::max(from, node.end);
        }
    }
    searchUpTo(static_cast<int>(file.text.size()));
    return comments;
}

/// The members of maps by where their keys start.
std::map<int, Path> membersByByte(const YamlFile &file)
{
    std::map<int, Path> members;
    walk(file.value, [&](const Path &path, const Value &value) {
        if (value.origin().keySpan.isValid())
            members.try_emplace(value.origin().keySpan.beginByte, path);
        return true;
    });
    return members;
}

} // namespace

QByteArrayList commentsIn(const YamlFile &file)
{
    QByteArrayList texts;
    std::ranges::transform(placedCommentsIn(file), std::back_inserter(texts), &Comment::text);
    return texts;
}

QByteArray withLostComments(const YamlFile &before, const YamlFile &after)
{
    QHash<QByteArray, int> kept;
    for (const QByteArray &text : commentsIn(after))
        ++kept[text];
    const std::map<int, Path> members = membersByByte(before);
    const QByteArray newline = after.text.contains("\r\n") ? "\r\n" : "\n";
    Splices splices;
    for (const Comment &comment : placedCommentsIn(before)) {
        if (kept[comment.text]-- > 0)
            continue;
        // Where the member is gone, its nearest parent that is left stands for it.
        const auto member = members.lower_bound(static_cast<int>(startOfLineAt(before.text, comment.byte)));
        Path path = member == members.end() ? Path() : member->second;
        while (!path.isEmpty() && !after.value.at(path).origin().keySpan.isValid())
            path.pop();
        const int key =
            path.isEmpty() ? static_cast<int>(after.text.size()) : after.value.at(path).origin().keySpan.beginByte;
        const auto start = static_cast<int>(startOfLineAt(after.text, key));
        const QByteArray line = lineFrom(after.text, start);
        const QByteArray margin = line.left(line.indexOf(line.trimmed()));
        splices.push_back({start, start, margin + comment.text + newline});
    }
    return spliced(after.text, splices);
}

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
