#include "base/Hcl.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace pw::hcl {
namespace {

QString indentedCode(const QString &code)
{
    static const QRegularExpression lineStart("^(?=.)", QRegularExpression::MultilineOption);
    return QString(code).replace(lineStart, "  ");
}

} // namespace

QString escaped(const QString &text)
{
    QString written;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        const QStringView next = QStringView(text).mid(at + 1, 2);
        const bool isMark = c == u'$' || c == u'%';
        if (c == u'"' || c == u'\\')
            written += u'\\' + QString(c);
        else if (c == u'\n')
            written += "\\n";
        else if (isMark && next.startsWith(u'{'))
            written += QString(2, c);
        // A mark before a doubled one would be read as part of it.
        else if (c.unicode() < 0x20 || c.unicode() == 0x7F || (isMark && next.startsWith(c)))
            written += QStringLiteral("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0'));
        else
            written += c;
    }
    return written;
}

QString name(const QString &text)
{
    static const QRegularExpression unfit("[^A-Za-z0-9]+");
    const QString plain = QString(text).replace(unfit, "_");
    return plain.isEmpty() || plain.front().isDigit() ? u'_' + plain : plain;
}

QString key(const QString &text)
{
    const bool isKeyword = QStringList{"for", "null", "true", "false"}.contains(text);
    return matchesWhole(text, "[A-Za-z_][A-Za-z0-9_]*") && !isKeyword ? text : literal(text);
}

QString tuple(const QStringList &expressions)
{
    constexpr int widest = 72;
    const QString line = expressions.join(", ");
    return line.size() <= widest && !line.contains(u'\n') ? u'[' + line + u']'
                                                          : "[\n" + indentedCode(expressions.join(",\n")) + ",\n]";
}

QString literal(const Value &value)
{
    if (value.isString())
        return u'"' + escaped(value.string()) + u'"';
    if (!value.isCollection())
        return value.isNil() ? "null" : value.display();
    QStringList items;
    std::ranges::transform(value.list(), std::back_inserter(items), literal);
    Block members = object();
    for (const auto &[text, member] : value.map())
        members.set(key(text), member);
    return value.isList() ? tuple(items) : members.text();
}

Block &Block::code(const QString &key, const QString &expression)
{
    m_members.emplace_back(key, expression);
    return *this;
}

Block &Block::add(const Block &inner)
{
    return code({}, inner.text());
}

QString Block::text() const
{
    const auto isOneLine = [this](qsizetype at) {
        return at < m_members.size() && !m_members[at].first.isEmpty() && !m_members[at].second.contains(u'\n');
    };
    QString body;
    qsizetype width = 0;
    for (qsizetype at = 0; at < m_members.size(); ++at) {
        // The equals signs of neighbouring one-line attributes stand under each other.
        const bool continuesRun = at > 0 && isOneLine(at - 1) && isOneLine(at);
        width = continuesRun ? width : 0;
        for (qsizetype next = at; !continuesRun && isOneLine(next); ++next)
            width = std::max(width, m_members[next].first.size());
        const auto &[key, expression] = m_members[at];
        body += key.isEmpty() ? (at > 0 ? "\n" : "") + expression + u'\n'
                              : key.leftJustified(width) + " = " + expression + u'\n';
    }
    const QString start = m_header.isEmpty() ? QString() : m_header + u' ';
    return body.isEmpty() ? start + "{}" : start + "{\n" + indentedCode(body) + u'}';
}

Block variable(const QString &name, const QString &description, const QString &type)
{
    return Block("variable " + literal(name)).set("description", description).code("type", type);
}

} // namespace pw::hcl
