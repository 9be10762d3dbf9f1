#include "yaml/YamlWriter.h"

#include "base/Json.h"
#include "yaml/Scalars.h"
#include "yaml/WholeYaml.h"

#include <algorithm>

namespace pw {
namespace {

class BlockWriter {
public:
    explicit BlockWriter(const YamlStyle &style) : m_style(style) {}

    /// `lead` is what the first line starts with: indentation, dashes and perhaps a key.
    void write(const Value &value, QString lead, int column)
    {
        if (!needsLines(value, m_style)) {
            add(lead + (value.isCollection() ? toFlowYaml(value) : scalarText(value)));
            return;
        }
        if (value.isString())
            writeBlockScalar(value.string(), lead, std::max(column, m_style.indent));
        const QString margin(column, u' ');
        for (const auto &[key, member] : value.map()) {
            m_path.push(key);
            writeMember(member, std::exchange(lead, margin) + keyText(key) + u':', column);
            m_path.pop();
        }
        int index = 0;
        for (const Value &item : value.list()) {
            m_path.push(index++);
            write(item, std::exchange(lead, margin) + "- ", column + 2);
            m_path.pop();
        }
    }

    std::vector<YamlLine> lines;

private:
    void add(QString text) { lines.push_back({std::move(text), m_path}); }

    void writeMember(const Value &member, const QString &head, int keyColumn)
    {
        const int column = keyColumn + (member.isList() && !m_style.indentsLists ? 0 : m_style.indent);
        if (member.size() == 0) {
            write(member, head + u' ', column);
            return;
        }
        add(head);
        write(member, QString(column, u' '), column);
    }

    void writeBlockScalar(const QString &text, const QString &lead, int column)
    {
        const bool endsLine = text.endsWith(u'\n');
        add(lead + (endsLine ? "|" : "|-"));
        for (const QString &line : (endsLine ? text.chopped(1) : text).split(u'\n'))
            add(line.isEmpty() ? line : QString(column, u' ') + line);
    }

    const YamlStyle &m_style;
    Path m_path;
};

} // namespace

std::vector<YamlLine> yamlLines(const Value &value, const YamlStyle &style)
{
    BlockWriter writer(style);
    writer.write(value, {}, 0);
    return std::move(writer.lines);
}

QString toYaml(const Value &value, const YamlStyle &style)
{
    QString text;
    for (const YamlLine &line : yamlLines(value, style))
        text += line.text + u'\n';
    return text;
}

QString toYamlDocuments(const List &documents)
{
    QString text;
    for (const Value &document : documents)
        text += "---\n" + emitYaml(document);
    return text;
}

QString toFlowYaml(const Value &value, bool asJson)
{
    QStringList parts;
    for (const auto &[key, member] : value.map())
        parts << toFlowYaml(key, asJson) + ": " + toFlowYaml(member, asJson);
    for (const Value &item : value.list())
        parts << toFlowYaml(item, asJson);
    if (value.isCollection())
        return value.isMap() ? u'{' + parts.join(", ") + u'}' : u'[' + parts.join(", ") + u']';
    const bool jsonSpellsIt = std::all_of(value.string().begin(), value.string().end(), [](QChar c) {
        return c.unicode() < 0x20 || isPrintable(QStringView(&c, 1));
    });
    return asJson && jsonSpellsIt ? toJson(value) : scalarText(value, Quoting::Plain, true);
}

QString keyText(const QString &key)
{
    return scalarText(key);
}

bool needsLines(const Value &value, const YamlStyle &style)
{
    return value.size() > 0 || (style.allowsBlockScalars && suitsBlockScalar(value.string()));
}

} // namespace pw
