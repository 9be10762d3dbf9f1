#include "yaml/WholeYaml.h"

#include "base/Limits.h"
#include "yaml/Scalars.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace pw {
namespace {

/// Copies yaml-cpp's graph into a tree. An alias can lead in a circle, so the copy is bounded.
class NodeConverter {
public:
    explicit NodeConverter(SourcePtr source) : m_source(std::move(source)) {}

    Value convert(const YAML::Node &node, int depth = 0)
    {
        if (depth > limits::nesting || ++m_nodes > limits::aliasExpansion)
            throw YAML::Exception(node.Mark(), "too deep or too large");
        Origin origin = originAt(node.Mark());
        if (node.IsMap())
            return {convertMap(node, depth), std::move(origin)};
        if (node.IsSequence()) {
            List items;
            for (const YAML::Node &item : node)
                items.push_back(convert(item, depth + 1));
            return {std::move(items), std::move(origin)};
        }
        if (!node.IsScalar())
            return Value::null(std::move(origin));
        const QString text = QString::fromStdString(node.Scalar());
        const bool isPlain = node.Tag() == "?";
        return isPlain ? plainScalar(text, std::move(origin)) : Value(text, std::move(origin));
    }

    [[nodiscard]] Origin originAt(const YAML::Mark &mark) const
    {
        return {m_source, {mark.line + 1, mark.column + 1, mark.line + 1, mark.column + 1, mark.pos, mark.pos}, {}};
    }

private:
    Map convertMap(const YAML::Node &node, int depth)
    {
        Map map;
        for (const auto &member : node) {
            const Value value = convert(member.second, depth + 1);
            if (member.first.Scalar() != "<<") {
                map.set(QString::fromStdString(member.first.Scalar()), value);
                continue;
            }
            // yaml-cpp leaves merge keys to its callers. Of several merged maps the first wins.
            const List maps = value.isList() ? value.list() : List{value};
            for (auto each = maps.rbegin(); each != maps.rend(); ++each)
                map.setAll(each->map());
        }
        return map;
    }

    SourcePtr m_source;
    qint64 m_nodes = 0;
};

void emitText(YAML::Emitter &out, const QString &text)
{
    // yaml-cpp would leave yes, 1e3 and 010 bare, which Helm does not read as text.
    if (scalarText(text) != text)
        out << YAML::DoubleQuoted;
    out << text.toStdString();
}

void emitValue(YAML::Emitter &out, const Value &value)
{
    if (value.isCollection() && value.size() == 0)
        out << YAML::Flow;
    if (value.isMap()) {
        out << YAML::BeginMap;
        for (const auto &[key, member] : value.map()) {
            emitText(out, key);
            emitValue(out, member);
        }
        out << YAML::EndMap;
    } else if (value.isList()) {
        out << YAML::BeginSeq;
        for (const Value &item : value.list())
            emitValue(out, item);
        out << YAML::EndSeq;
    } else if (value.isNil()) {
        out << YAML::LowerNull << YAML::Null;
    } else if (!value.isString()) {
        out << value.display().toStdString();
    } else if (suitsBlockScalar(value.string()) && value.string().endsWith(u'\n')) {
        // The block's last line is ended by whatever follows it.
        out << YAML::Literal << value.string().chopped(1).toStdString();
    } else {
        emitText(out, value.string());
    }
}

bool isUnprintable(QChar c)
{
    return c.unicode() >= 0x7F && !isPrintable(QStringView(&c, 1));
}

bool needsEscapes(const Value &value)
{
    return std::ranges::any_of(value.string(), isUnprintable) || std::ranges::any_of(value.list(), needsEscapes)
           || std::ranges::any_of(value.map(), [](const Map::Entry &entry) {
                  return needsEscapes(entry.key) || needsEscapes(entry.value);
              });
}

} // namespace

Result<Value> loadYaml(const QByteArray &utf8, const SourcePtr &source)
{
    NodeConverter converter(source);
    try {
        // yaml-cpp 0.7 overlooks an open quote if the text ends with a line break.
        return converter.convert(YAML::Load(utf8.toStdString() + "\n#"));
    } catch (const YAML::Exception &exception) {
        YAML::Mark mark = exception.mark;
        mark.line = std::min(mark.line, static_cast<int>(utf8.count('\n')) - (utf8.endsWith('\n') ? 1 : 0));
        return failure("yaml-syntax", QString::fromStdString(exception.msg), {}, converter.originAt(mark));
    }
}

QString emitYaml(const Value &value)
{
    YAML::Emitter out;
    if (needsEscapes(value))
        out.SetOutputCharset(YAML::EscapeNonAscii);
    emitValue(out, value);
    return QString::fromUtf8(out.c_str()) + u'\n';
}

} // namespace pw
