#include "yaml/SetFlag.h"

#include "base/Json.h"
#include "base/Limits.h"
#include "base/Tr.h"
#include "base/Tree.h"

namespace pw {
namespace {

constexpr int deepestSetPath = 31;

/// Mirrors the grammar of Helm's strvals package. Messages name keys only: a value may be a secret.
class SetReader {
public:
    explicit SetReader(const SetFlag &flag)
        : m_flag(flag), m_origin{makeSource(Source::Kind::SetFlag, flag.name()), {}, {}}
    {}

    [[nodiscard]] bool atEnd() const { return m_position >= m_flag.text.size(); }

    Result<Path> readPath()
    {
        Path path;
        do {
            const QString key = readUntil(u"=[,.");
            if (key.isEmpty())
                return fail(Tr::tr("A key is empty."));
            path.push(key);
            while (m_stop == u'[') {
                bool isNumber = false;
                const int index = readUntil(u"]").toInt(&isNumber);
                if (!isNumber || m_stop != u']' || index < 0 || index > limits::listIndex) {
                    return fail(Tr::tr("The index after %1 is not a whole number from 0 to %2.")
                                    .arg(path.text())
                                    .arg(limits::listIndex));
                }
                path.push(index);
                if (!readUntil(u"[.=").isEmpty())
                    return fail(Tr::tr("A dot is missing after %1.").arg(path.text()));
            }
            if (path.size() > limits::nesting || std::ranges::count(path, false, &Segment::isIndex) > deepestSetPath)
                return fail(Tr::tr("The path has more levels than Helm allows."));
        } while (m_stop == u'.');
        return path;
    }

    Result<Assignment> readAssignment()
    {
        const Result<Path> path = readPath();
        if (!path)
            return failure(path.error());
        if (m_stop != u'=')
            return fail(Tr::tr("The key %1 has no value.").arg(path->text()));
        return readValue().map([&](const Value &value) { return Assignment{*path, value}; });
    }

    Result<std::vector<Assignment>> readJsonObject()
    {
        return parseJson(m_flag.text.toUtf8(), m_origin.source).map([](const Value &object) {
            std::vector<Assignment> assignments;
            walk(object, [&](const Path &path, const Value &value) {
                const bool descends = value.isMap() && (value.size() > 0 || path.isEmpty());
                if (!descends)
                    assignments.push_back({path, value});
                return descends;
            });
            return assignments;
        });
    }

    [[nodiscard]] QChar stop() const { return m_stop; }

    [[nodiscard]] tl::unexpected<Error> fail(const QString &message) const
    {
        return failure("set-syntax", message,
                       Tr::tr("Write key.subkey[0]=value, with a backslash before a dot inside a key or a comma "
                              "inside a value."),
                       m_origin);
    }

private:
    QString readUntil(QStringView stops)
    {
        QString word;
        m_stop = QChar();
        while (!atEnd()) {
            const QChar c = m_flag.text[m_position++];
            if (stops.contains(c)) {
                m_stop = c;
                break;
            }
            if (c != u'\\')
                word += c;
            else if (!atEnd())
                word += m_flag.text[m_position++];
        }
        return word;
    }

    bool skip(QChar expected)
    {
        const bool found = !atEnd() && m_flag.text[m_position] == expected;
        m_position += found ? 1 : 0;
        return found;
    }

    [[nodiscard]] Value scalar(const QString &word) const
    {
        return m_flag.kind == SetFlag::Kind::String ? Value(word, m_origin) : setFlagScalar(word, m_origin);
    }

    Result<Value> readValue()
    {
        if (m_flag.kind == SetFlag::Kind::Json)
            return readJson();
        if (m_flag.kind == SetFlag::Kind::Literal)
            return Value(m_flag.text.mid(std::exchange(m_position, m_flag.text.size())), m_origin);
        if (!skip(u'{'))
            return scalar(readUntil(u","));
        List items;
        do {
            items.push_back(scalar(readUntil(u",}")));
        } while (m_stop == u',');
        if (m_stop != u'}')
            return fail(Tr::tr("A list that starts with { must end with }."));
        skip(u',');
        return Value(items, m_origin);
    }

    /// The value runs to the first comma outside brackets and quotes.
    Result<Value> readJson()
    {
        const qsizetype start = m_position;
        int depth = 0;
        for (bool quoted = false; !atEnd(); ++m_position) {
            const QChar c = m_flag.text[m_position];
            if (c == u'"')
                quoted = !quoted;
            else if (quoted)
                m_position += c == u'\\' ? 1 : 0;
            else if (c == u',' && depth == 0)
                break;
            else
                depth += (c == u'[' || c == u'{' ? 1 : 0) - (c == u']' || c == u'}' ? 1 : 0);
        }
        const QString json = m_flag.text.mid(start, m_position - start).trimmed();
        skip(u',');
        return json.isEmpty() ? Value::null(m_origin) : parseJson(json.toUtf8(), m_origin.source);
    }

    const SetFlag &m_flag;
    Origin m_origin;
    qsizetype m_position = 0;
    QChar m_stop;
};

} // namespace

QString SetFlag::nameOf(Kind kind)
{
    static constexpr std::array names{"--set-json", "--set", "--set-string", "--set-literal"};
    return names.at(static_cast<size_t>(kind));
}

std::optional<SetFlag::Kind> SetFlag::kindNamed(const QString &name)
{
    const auto *found = std::ranges::find(kinds, name, nameOf);
    return found == kinds.end() ? std::nullopt : std::optional(*found);
}

Result<std::vector<Assignment>> parseSetFlag(const SetFlag &flag)
{
    SetReader reader(flag);
    if (flag.kind == SetFlag::Kind::Json && flag.text.trimmed().startsWith(u'{'))
        return reader.readJsonObject();
    std::vector<Assignment> assignments;
    while (!reader.atEnd()) {
        Result<Assignment> assignment = reader.readAssignment();
        if (!assignment)
            return failure(assignment.error());
        assignments.push_back(std::move(*assignment));
    }
    return assignments;
}

Result<Path> parsePath(const QString &text)
{
    const SetFlag flag{SetFlag::Kind::Typed, text};
    SetReader reader(flag);
    Result<Path> path = reader.readPath();
    if (path && !reader.stop().isNull())
        path = reader.fail(Tr::tr("Only a path is needed after %1, without = or a comma.").arg(path->text()));
    return path.map_error([](Error error) {
        error.origin = {};
        return error;
    });
}

Result<Value> assigned(const Value &values, const Assignment &assignment)
{
    const Path &path = assignment.path;
    const Value *node = &values;
    for (int depth = 0; depth < path.size() && !node->isAbsent(); node = &node->child(path[depth++])) {
        // Helm overwrites a list item that is in the way, but no map member.
        const bool fits = path[depth].isIndex() ? node->isList() : node->isMap();
        if (!fits && depth > 0 && !path[depth - 1].isIndex()) {
            return failure("set-syntax",
                           Tr::tr("%1 cannot be set, because %2 is %3.")
                               .arg(path.text(), path.first(depth).text(), node->typeName()),
                           Tr::tr("Remove or replace %1 first.").arg(path.first(depth).text()),
                           assignment.value.origin());
        }
    }
    return withValue(values, path, assignment.value);
}

Value setFlagScalar(const QString &word, const Origin &origin)
{
    const QString lower = word.toLower();
    if (lower == u"true" || lower == u"false")
        return {lower == u"true", origin};
    if (lower == u"null")
        return Value::null(origin);
    bool isInteger = false;
    const qint64 number = word.toLongLong(&isInteger);
    if (isInteger && word == word.trimmed() && (word == u"0" || !word.startsWith(u'0')))
        return Value::integer(number, origin);
    return {word, origin};
}

} // namespace pw
