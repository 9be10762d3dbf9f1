#include "base/Json.h"

#include "base/Limits.h"
#include "base/LineIndex.h"
#include "base/Tr.h"
#include "base/Utf8.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pw {
namespace {

using Wire = nlohmann::ordered_json;

Wire toWire(const Value &value)
{
    constexpr double largestWhole = 9.2e18;
    switch (value.type()) {
    case Value::Type::Bool:
        return value.toBool();
    case Value::Type::Number:
        if (std::trunc(value.number()) == value.number() && std::abs(value.number()) < largestWhole)
            return value.display().toLongLong();
        return value.number();
    case Value::Type::String:
        return value.string().toStdString();
    case Value::Type::List: {
        Wire list = Wire::array();
        for (const Value &item : value.list())
            list.push_back(toWire(item));
        return list;
    }
    case Value::Type::Map: {
        // Keys are unique already: appending skips the object's linear search for each.
        Wire::object_t object;
        object.reserve(static_cast<size_t>(value.size()));
        for (const auto &[key, member] : value.map())
            static_cast<Wire::object_t::Container &>(object).emplace_back(key.toStdString(), toWire(member));
        return object;
    }
    default:
        return nullptr;
    }
}

/// Builds a Value straight from the parser's events, within the nesting limit.
class JsonBuilder : public nlohmann::json_sax<Wire> {
public:
    explicit JsonBuilder(const SourcePtr &source) : m_origin{source, {}, {}} {}

    bool null() override { return add(Value::null(m_origin)); }
    bool boolean(bool flag) override { return add(Value(flag, m_origin)); }
    bool number_integer(number_integer_t number) override { return addNumber(static_cast<double>(number)); }
    bool number_unsigned(number_unsigned_t number) override { return addNumber(static_cast<double>(number)); }
    bool number_float(number_float_t number, const string_t & /*text*/) override { return addNumber(number); }
    bool string(string_t &text) override { return add(Value(exactText(text), m_origin)); }
    bool binary(binary_t & /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &text) override
    {
        m_open.back().key = exactText(text);
        return true;
    }

    bool parse_error(std::size_t position, const std::string &token, const Wire::exception &error) override
    {
        // The library's sentence quotes the input, which may be a secret: keep only its diagnosis.
        errorByte = static_cast<int>(position) - 1;
        errorText = QString::fromUtf8(error.what()).section(" - ", 1).section("; last read", 0, 0);
        if (errorText.startsWith("unexpected string literal") && token.size() > 1)
            errorByte = static_cast<int>(token.rfind('"', token.size() - 2) + position - token.size());
        return false;
    }

    Value result;
    int errorByte = -1;
    QString errorText;

private:
    struct Open {
        bool isMap = false;
        Map map;
        List list;
        QString key;
    };

    bool addNumber(double number) { return add(Value(number, m_origin)); }

    bool add(Value value)
    {
        if (m_open.empty())
            result = std::move(value);
        else if (m_open.back().isMap)
            m_open.back().map.set(m_open.back().key, std::move(value));
        else
            m_open.back().list.push_back(std::move(value));
        return true;
    }

    bool open(bool isMap)
    {
        m_open.push_back({isMap, {}, {}, {}});
        return std::ssize(m_open) <= limits::nesting;
    }

    bool close()
    {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        return add(done.isMap ? Value(std::move(done.map), m_origin) : Value(std::move(done.list), m_origin));
    }

    Origin m_origin;
    std::vector<Open> m_open;
};

QString jsonRemedy(const QString &diagnosis)
{
    if (diagnosis.startsWith("unexpected end of input"))
        return Tr::tr("Close every bracket and quote.");
    if (diagnosis.endsWith("expected '}'") || diagnosis.endsWith("expected ']'"))
        return Tr::tr("A comma is probably missing before this point.");
    if (diagnosis.startsWith("unexpected '}'") || diagnosis.startsWith("unexpected ']'"))
        return Tr::tr("Remove the last comma before this bracket.");
    return Tr::tr("Put keys and text in straight double quotes.");
}

} // namespace

QString toJson(const Value &value, JsonLayout layout)
{
    const int indent = layout == JsonLayout::Indented ? 2 : -1;
    return QString::fromStdString(toWire(value).dump(indent, ' ', false, Wire::error_handler_t::replace));
}

Result<Value> parseJson(const QByteArray &utf8, const SourcePtr &source)
{
    JsonBuilder builder(source);
    if (Wire::sax_parse(utf8.begin(), utf8.end(), &builder))
        return builder.result;
    if (builder.errorByte < 0)
        return failure(limits::tooDeep({source, {}, {}}));
    const int byte = std::clamp(builder.errorByte, 0, static_cast<int>(utf8.size()));
    const QString cause = builder.errorText.isEmpty() ? Tr::tr("a number is out of range") : builder.errorText;
    return failure("json-syntax", Tr::tr("This is not valid JSON: %1.").arg(cause), jsonRemedy(cause),
                   {source, LineIndex(utf8).restOfLine(byte), {}});
}

} // namespace pw
