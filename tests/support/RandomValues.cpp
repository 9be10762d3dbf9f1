#include "support/RandomValues.h"

#include "yaml/Scalars.h"
#include "yaml/YamlWriter.h"

namespace pw::test {

QString RandomValues::key()
{
    static const QStringList keys{"a",     "b",   "name", "pool", "example.com/team", "yes", "8080", "two words",
                                  "größe", "x=y", "a,b",  "k[0]", "back\\slash",      "c",   "d",    "1.10"};
    return pick(keys);
}

Value RandomValues::scalar()
{
    static const QList<Value> scalars{"plain",
                                      "yes",
                                      "010",
                                      "1.10",
                                      "",
                                      " padded ",
                                      "a: b",
                                      "x #y",
                                      "it's",
                                      "say \"hi\"",
                                      "日本語 🙂",
                                      "null",
                                      "true",
                                      "- dash",
                                      "{brace}",
                                      "a,b",
                                      "$(touch x) `y` $HOME; *",
                                      "one\ntwo\n",
                                      "one\n\ntwo",
                                      "tab\there",
                                      "end\n\n",
                                      "42",
                                      "back\\slash\\",
                                      "http://h/?q=1",
                                      "12:30",
                                      "\x7f",
                                      "\xe2\x80\xa8 sep",
                                      "!bang",
                                      QString(QChar(0xFEFF)) + "mark",
                                      "~",
                                      "1e3",
                                      0,
                                      7,
                                      -3,
                                      1.5,
                                      1e6,
                                      123456789012.0,
                                      true,
                                      false,
                                      Value::null()};
    return pick(scalars);
}

Value RandomValues::value(int depth)
{
    if (depth <= 0 || oneIn(2))
        return scalar();
    if (oneIn(2))
        return map(depth);
    List list;
    for (int count = below(4); count > 0; --count)
        list.push_back(value(depth - 1));
    return list;
}

Value RandomValues::map(int depth)
{
    Map entries;
    for (int count = below(4); count > 0; --count) {
        const QString name = key();
        entries.set(name, value(depth - 1));
    }
    return entries;
}

QString RandomValues::comment()
{
    return QStringLiteral("# note %1 é").arg(++m_counter);
}

QString RandomValues::flowOverLines(int column)
{
    const QString margin(column + m_step, u' ');
    QString text = " [\n";
    for (int count = 1 + below(3); count > 0; --count) {
        text += margin + toFlowYaml(value(1));
        text += count > 1 || oneIn(2) ? "," : "";
        text += (oneIn(3) ? u' ' + comment() : QString()) + u'\n';
    }
    return text + margin + "]\n";
}

/// What follows a colon or a dash, down to the end of its last line.
QString RandomValues::member(int column, int depth, bool inList)
{
    const QString tail = (oneIn(4) ? "  " + comment() : oneIn(8) ? QStringLiteral(" ") : QString()) + u'\n';
    if (m_sharing && !m_anchors.isEmpty() && oneIn(6))
        return " *" + pick(m_anchors) + tail;
    const QString anchor = m_sharing && oneIn(4) ? QStringLiteral("n%1").arg(++m_counter) : QString();
    QString text = anchor.isEmpty() ? anchor : " &" + anchor;
    const int form = below(depth > 0 ? 12 : 7);
    const QString inner(column + m_step, u' ');
    if (form < 3) {
        const Value content = scalar();
        text += u' ' + scalarText(content, static_cast<Quoting>(form)) + tail;
    } else if (form == 3) {
        text += u' ' + toFlowYaml(value(2)) + tail;
    } else if (form == 4) {
        text += tail;
    } else if (form == 5) {
        text += pick<QString>({" |", " >", " |-"}) + tail + inner + "first # kept\n" + inner + "second\n";
    } else if (form == 6) {
        text += flowOverLines(column);
    } else if (form < 10 && inList && anchor.isEmpty()) {
        text += u' ' + block(column + 2, depth - 1, false).mid(column + 2);
    } else {
        const bool isList = form >= 10;
        text += tail + block(isList && !inList && oneIn(2) ? column : column + m_step, depth - 1, isList);
        if (!isList && !anchor.isEmpty())
            m_mapAnchors << anchor;
    }
    if (!anchor.isEmpty())
        m_anchors << anchor;
    return text;
}

QString RandomValues::block(int column, int depth, bool isList)
{
    const QString margin(column, u' ');
    QString text;
    QStringList used;
    for (int count = 1 + below(4); count > 0; --count) {
        const QString name = key();
        if (!isList && used.contains(name) && !m_sharing)
            continue;
        used << name;
        if (!text.isEmpty() && oneIn(4))
            text += (oneIn(2) ? "\n" : "") + margin + comment() + u'\n';
        if (!isList && !m_mapAnchors.isEmpty() && oneIn(5))
            text += margin + "<<: *" + pick(m_mapAnchors) + u'\n';
        else
            text += margin + (isList ? "-" : keyText(name) + u':') + member(column, depth, isList);
    }
    return text;
}

QByteArray RandomValues::file(bool sharing)
{
    m_sharing = sharing;
    m_step = pick<int>({2, 2, 4});
    QString text = oneIn(2) ? comment() + u'\n' : QString();
    for (int documents = sharing && oneIn(4) ? 2 : 1; documents > 0; --documents) {
        m_anchors.clear();
        m_mapAnchors.clear();
        text += block(0, 3, false) + (documents > 1 ? "---\n" : "");
    }
    if (oneIn(4))
        text.chop(1);
    return (oneIn(3) ? text.replace("\n", "\r\n") : text).toUtf8();
}

} // namespace pw::test
