#include "checks/Silence.h"

#include "base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {

Silencer::Silencer(const Values &values, const std::vector<Silence> &silences) : m_silences(silences)
{
    for (const ValuesSource &layer : values.layers) {
        if (!layer.text.utf8.contains("podwright:"))
            continue;
        static const QRegularExpression directive(
            R"((?:^|\s)#\s*podwright:\s*ignore(-file)?[ =]+([a-z0-9-]+(?:\s*,\s*[a-z0-9-]+)*))");
        const QStringList lines = QString::fromUtf8(layer.text.utf8).split(u'\n');
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QRegularExpressionMatch match = directive.match(lines[index]);
            if (!match.hasMatch())
                continue;
            qsizetype target = index;
            while (target < lines.size() && lines[target].trimmed().startsWith(u'#'))
                ++target;
            m_comments.push_back({layer.name, match.capturedLength(1) > 0 ? 0 : static_cast<int>(target) + 1,
                                  match.captured(2).remove(u' ').split(u',')});
        }
    }
}

bool Silencer::silences(const Finding &finding) const
{
    const auto byProject = [&](const Silence &each) {
        return each.rule == finding.rule && finding.path.startsWith(each.path);
    };
    const auto byComment = [&](const Comment &each) {
        const Origin &origin = finding.origin;
        const bool onLine = each.line == 0 || each.line == origin.span.line || each.line == origin.keySpan.line;
        return onLine && each.file == origin.file() && each.rules.contains(finding.rule);
    };
    return std::ranges::any_of(m_silences, byProject) || std::ranges::any_of(m_comments, byComment);
}

std::optional<Fix> silencingFix(const Finding &finding, const Values &values)
{
    const int layer = values.layerOf(finding.origin);
    if (layer < 0 || !finding.origin.span.isValid())
        return std::nullopt;
    const auto addComment = [line = finding.origin.atKey().span.line, rule = finding.rule](DecodedText text) {
        QByteArrayList lines = text.utf8.split('\n');
        const QByteArray target = lines.value(line - 1);
        const qsizetype margin = std::ranges::find_if(target, [](char c) { return c != ' '; }) - target.begin();
        lines.insert(std::min<qsizetype>(line - 1, lines.size()), QByteArray(margin, ' ') + "# podwright: ignore "
                                                                      + rule.toUtf8()
                                                                      + (text.utf8.contains("\r\n") ? "\r" : ""));
        text.utf8 = lines.join('\n');
        return text;
    };
    return Fix{Tr::tr("Ignore %1 on this line").arg(finding.rule), layer, {}, addComment};
}

} // namespace pw
