#include "yaml/HelmDialect.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

int escapedSlashIn(const QByteArray &text, const SyntaxNode &node)
{
    for (int byte = node.contentBegin; byte + 1 < node.end; ++byte) {
        if (text[byte] == '\\' && text[++byte] == '/')
            return byte - 1;
    }
    return -1;
}

/// Helm cuts the text at these lines before it parses.
int crowdedSeparatorIn(const QByteArray &text, const LineIndex &lines)
{
    for (qsizetype at = text.indexOf("---"); at >= 0; at = text.indexOf("---", at + 3)) {
        if (at > 0 && text[at - 1] != '\n')
            continue;
        const int byte = static_cast<int>(at);
        const QByteArray rest = text.mid(at + 3, lines.restOfLine(byte).endByte - at - 3).trimmed();
        if (!rest.isEmpty() && !rest.startsWith('#'))
            return byte;
    }
    return -1;
}

} // namespace

std::optional<Error> helmObjection(const YamlFile &file, const LineIndex &lines)
{
    const auto objection = [&](int byte, const QString &message, const QString &hint) {
        return Error{"yaml-syntax", message, hint, {file.source, lines.restOfLine(byte), {}}};
    };
    if (const int byte = crowdedSeparatorIn(file.text, lines); byte >= 0)
        return objection(byte, Tr::tr("Helm 4 allows only a comment after ---."), Tr::tr("Start a new line."));
    static const QRegularExpression laterYaml(R"(^%YAML\s+(?!1\.1\b))", QRegularExpression::MultilineOption);
    const QString header = QString::fromLatin1(file.text.left(file.syntax.nodes.empty() ? 0 : file.syntax[0].begin));
    if (const auto byte = static_cast<int>(header.indexOf(laterYaml)); byte >= 0)
        return objection(byte, Tr::tr("Helm reads YAML 1.1, and refuses this %YAML line."), Tr::tr("Remove the line."));

    int flowEnd = 0;
    for (const SyntaxNode &node : file.syntax.nodes) {
        if (node.style == SyntaxNode::Style::Flow)
            flowEnd = std::max(flowEnd, node.end);
        if (node.style == SyntaxNode::Style::Plain && node.begin < flowEnd && node.text.contains(u'?')) {
            return objection(node.begin, Tr::tr("Inside brackets, Helm ends an unquoted value at a question mark."),
                             Tr::tr("Put the value in quotes."));
        }
        if (node.style != SyntaxNode::Style::DoubleQuoted)
            continue;
        if (const int byte = escapedSlashIn(file.text, node); byte >= 0)
            return objection(byte, Tr::tr("Helm does not know the escape \\/."), Tr::tr("Remove the backslash."));
    }
    return std::nullopt;
}

} // namespace pw
