#include "base/Value.h"

#include "base/NumberText.h"
#include "base/Tr.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <variant>

namespace pw {

/// Room for the items of lists that have grown out of each other. A place is written once, by whoever claims it.
struct SharedItems {
    List places;
    std::atomic<size_t> claimed;
};

/// A list that is the first `size` of some shared items. It gets a vector of its own only when that is asked for.
struct GrownList {
    std::shared_ptr<SharedItems> items;
    size_t size = 0;
    std::once_flag isCopied;
    List copy;
};
using GrownListPtr = std::shared_ptr<GrownList>;

struct Value::Node {
    using Data = std::variant<std::monostate, bool, double, qint64, QString, List, Map, GrownListPtr>;
    Node(Data content, Origin place) : data(std::move(content)), origin(std::move(place)) {}

    template<class T>
    static const T &get(const Node *node)
    {
        if (const T *held = node != nullptr ? std::get_if<T>(&node->data) : nullptr)
            return *held;
        static const T empty{};
        return empty;
    }

    Data data;
    Origin origin;
};

const Value &absentValue()
{
    static const Value absent;
    return absent;
}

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

Value Value::listOf(const QStringList &texts)
{
    return List(texts.begin(), texts.end());
}

Value Value::textOrNull(const QString &text)
{
    return text.isEmpty() ? null() : Value(text);
}

Value::Type Value::type() const
{
    static constexpr std::array types{Type::Null,   Type::Bool, Type::Number, Type::Number,
                                      Type::String, Type::List, Type::Map,    Type::List};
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
    GrownList *grown = Node::get<GrownListPtr>(m_node.get()).get();
    if (grown == nullptr)
        return Node::get<List>(m_node.get());
    std::call_once(grown->isCopied, [grown] {
        grown->copy.assign(grown->items->places.data(), grown->items->places.data() + grown->size);
    });
    return grown->copy;
}

const Map &Value::map() const
{
    return Node::get<Map>(m_node.get());
}

int Value::size() const
{
    const auto &grown = Node::get<GrownListPtr>(m_node.get());
    return static_cast<int>(grown ? grown->size : list().size()) + map().size();
}

bool Value::holds(const Value &wanted) const
{
    return std::ranges::find(list(), wanted) != list().end();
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
    return map().find(QLatin1String(key));
}

const Value &Value::item(int index) const
{
    const auto &grown = Node::get<GrownListPtr>(m_node.get());
    const List &items = grown ? grown->items->places : list();
    const auto place = static_cast<size_t>(index);
    return place < (grown ? grown->size : items.size()) ? items[place] : absentValue();
}

Value Value::appended(const Value &item) const
{
    constexpr size_t shortestShared = 32;
    const size_t count = isList() ? static_cast<size_t>(size()) : 0;
    const auto copied = [&](size_t room) {
        List items;
        items.reserve(room);
        for (int index = 0; index < static_cast<int>(count); ++index)
            items.push_back(this->item(index));
        items.push_back(item);
        return items;
    };
    if (count < shortestShared)
        return {copied(count + 1), origin()};
    const auto &grown = Node::get<GrownListPtr>(m_node.get());
    auto longer = std::make_shared<GrownList>();
    longer->size = count + 1;
    if (size_t next = count; grown && count < grown->items->places.size()
                             && grown->items->claimed.compare_exchange_strong(next, count + 1)) {
        longer->items = grown->items;
        longer->items->places[count] = item;
    } else {
        longer->items = std::make_shared<SharedItems>();
        longer->items->places = copied(2 * count);
        longer->items->places.resize(2 * count);
        longer->items->claimed = count + 1;
    }
    Value value;
    value.m_node = std::make_shared<Node>(std::move(longer), origin());
    return value;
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

List itemsNotIn(const Value &list, const Value &other)
{
    List items = list.list();
    std::erase_if(items, [&](const Value &item) { return other.holds(item); });
    return items;
}

QStringList stringsOf(const Value &list)
{
    QStringList strings;
    for (const Value &item : list.list())
        strings << item.display();
    return strings;
}

} // namespace pw
