#include "base/Value.h"

#include "base/NumberText.h"
#include "base/Tr.h"

#include <algorithm>
#include <variant>

namespace pw {

struct Value::Node {
    using Data = std::variant<std::monostate, bool, double, qint64, QString, List, Map>;
    Node(Data content, Origin place) : data(std::move(content)), origin(std::move(place)) {}

    template<class T>
    static const T &get(const Node *node)
    {
        static const T empty{};
        const T *held = node != nullptr ? std::get_if<T>(&node->data) : nullptr;
        return held != nullptr ? *held : empty;
    }

    Data data;
    Origin origin;
};

namespace {

constexpr int indexedFromSize = 16;

const Value &absentValue()
{
    static const Value absent;
    return absent;
}

} // namespace

Value::Value(bool flag, Origin origin) : m_node(std::make_shared<Node>(flag, std::move(origin))) {}
Value::Value(double number, Origin origin) : m_node(std::make_shared<Node>(number, std::move(origin))) {}
Value::Value(QString text, Origin origin) : m_node(std::make_shared<Node>(std::move(text), std::move(origin))) {}
Value::Value(List items, Origin origin) : m_node(std::make_shared<Node>(std::move(items), std::move(origin))) {}
Value::Value(Map entries, Origin origin) : m_node(std::make_shared<Node>(std::move(entries), std::move(origin))) {}

Value Value::null(Origin origin)
{
    Value value;
    value.m_node = std::make_shared<Node>(std::monostate(), std::move(origin));
    return value;
}

Value Value::integer(qint64 number, Origin origin)
{
    Value value;
    value.m_node = std::make_shared<Node>(number, std::move(origin));
    return value;
}

Value::Type Value::type() const
{
    static constexpr std::array types{Type::Null,   Type::Bool, Type::Number, Type::Number,
                                      Type::String, Type::List, Type::Map};
    return m_node ? types[m_node->data.index()] : Type::Absent;
}

bool Value::isSet() const
{
    return toBool() || number() != 0 || !string().isEmpty() || size() > 0;
}

bool Value::toBool() const
{
    return Node::get<bool>(m_node.get());
}

double Value::number() const
{
    return Node::get<double>(m_node.get()) + static_cast<double>(Node::get<qint64>(m_node.get()));
}

const QString &Value::string() const
{
    return Node::get<QString>(m_node.get());
}

const List &Value::list() const
{
    return Node::get<List>(m_node.get());
}

const Map &Value::map() const
{
    return Node::get<Map>(m_node.get());
}

int Value::size() const
{
    return static_cast<int>(list().size()) + map().size();
}

QString Value::text() const
{
    if (m_node && std::holds_alternative<double>(m_node->data))
        return goNumberText(number());
    return display();
}

QString Value::display() const
{
    QStringList parts;
    switch (type()) {
    case Type::Bool:
        return toBool() ? QStringLiteral("true") : QStringLiteral("false");
    case Type::Number:
        if (const auto *whole = std::get_if<qint64>(&m_node->data))
            return QString::number(*whole);
        return plainNumberText(number());
    case Type::List:
        for (const Value &item : list())
            parts << item.text();
        return u'[' + parts.join(u' ') + u']';
    case Type::Map:
        for (const auto &[key, value] : map().sorted())
            parts << key + u':' + value.text();
        return "map[" + parts.join(u' ') + u']';
    default:
        return string();
    }
}

QString Value::typeName() const
{
    switch (type()) {
    case Type::Bool:
        return Tr::tr("a boolean");
    case Type::Number:
        return Tr::tr("a number");
    case Type::String:
        return Tr::tr("text");
    case Type::List:
        return Tr::tr("a list");
    case Type::Map:
        return Tr::tr("a map");
    default:
        return Tr::tr("null");
    }
}

const Value &Value::operator[](const QString &key) const
{
    return map()[key];
}

const Value &Value::operator[](const char *key) const
{
    // Literal keys are the common look-up: spare them the conversion to a QString.
    const QLatin1String wanted(key);
    if (map().size() >= indexedFromSize)
        return map()[wanted];
    for (const Map::Entry &entry : map()) {
        if (entry.key == wanted)
            return entry.value;
    }
    return absentValue();
}

const Value &Value::item(int index) const
{
    const List &items = list();
    return index >= 0 && index < std::ssize(items) ? items[static_cast<size_t>(index)] : absentValue();
}

const Value &Value::child(const Segment &segment) const
{
    return segment.isIndex() ? item(segment.index()) : map()[segment.key()];
}

const Value &Value::at(const Path &path) const
{
    const Value *value = this;
    for (const Segment &segment : path)
        value = &value->child(segment);
    return *value;
}

const Origin &Value::origin() const
{
    static const Origin none;
    return m_node ? m_node->origin : none;
}

Value Value::withOrigin(Origin origin) const
{
    Value value;
    if (m_node)
        value.m_node = std::make_shared<Node>(m_node->data, std::move(origin));
    return value;
}

bool Value::operator==(const Value &other) const
{
    if (m_node == other.m_node)
        return true;
    if (type() != other.type())
        return false;
    switch (type()) {
    case Type::Bool:
        return toBool() == other.toBool();
    case Type::Number:
        return number() == other.number();
    case Type::String:
        return string() == other.string();
    case Type::List:
        return list() == other.list();
    case Type::Map:
        return size() == other.size() && std::all_of(map().begin(), map().end(), [&](const Map::Entry &entry) {
                   return entry.value == other[entry.key];
               });
    default:
        return true;
    }
}

Map::Map(std::initializer_list<Entry> entries)
{
    m_entries.reserve(entries.size());
    for (const Entry &entry : entries)
        set(entry.key, entry.value);
}

const Value &Map::operator[](const QString &key) const
{
    const int index = indexOf(key);
    return index < 0 ? absentValue() : m_entries[static_cast<size_t>(index)].value;
}

QStringList Map::keys() const
{
    QStringList keys;
    for (const Entry &entry : m_entries)
        keys << entry.key;
    return keys;
}

std::vector<Map::Entry> Map::sorted() const
{
    // UTF-16 order equals byte order except that surrogates must sort last.
    const auto rank = [](QChar c) { return c.isSurrogate() ? c.unicode() + 0x10000 : c.unicode() + 0; };
    std::vector<Entry> entries = m_entries;
    std::sort(entries.begin(), entries.end(), [&](const Entry &a, const Entry &b) {
        return std::lexicographical_compare(a.key.begin(), a.key.end(), b.key.begin(), b.key.end(),
                                            [&](QChar x, QChar y) { return rank(x) < rank(y); });
    });
    return entries;
}

void Map::set(const QString &key, Value value)
{
    if (value.isAbsent()) {
        remove(key);
    } else if (const int index = indexOf(key); index >= 0) {
        m_entries[static_cast<size_t>(index)].value = std::move(value);
    } else {
        m_entries.push_back({key, std::move(value)});
        if (size() == indexedFromSize)
            reindex();
        else if (size() > indexedFromSize)
            m_index.insert(key, size() - 1);
    }
}

void Map::remove(const QString &key)
{
    if (const int index = indexOf(key); index >= 0) {
        m_entries.erase(m_entries.begin() + index);
        reindex();
    }
}

int Map::indexOf(const QString &key) const
{
    if (size() >= indexedFromSize)
        return m_index.value(key, -1);
    const auto found = std::find_if(begin(), end(), [&](const Entry &entry) { return entry.key == key; });
    return found == end() ? -1 : static_cast<int>(found - begin());
}

void Map::reindex()
{
    m_index.clear();
    if (size() < indexedFromSize)
        return;
    int index = 0;
    for (const Entry &entry : m_entries)
        m_index.insert(entry.key, index++);
}

} // namespace pw
