#include "base/Value.h"

#include "base/NumberText.h"
#include "base/Tr.h"

#include <algorithm>
#include <mutex>
#include <variant>

namespace pw {

struct Value::Node {
    using Data = std::variant<std::monostate, bool, double, qint64, QString, List, Map>;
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

/// Entries are only ever appended, and within the capacity, so those that a map has stay put while others read them.
struct Map::Shared {
    std::vector<Entry> entries;
    const Entry *first = nullptr;
    QHash<QString, int> index;
    std::mutex mutex;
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
    const Map &entries = map();
    if (entries.size() >= indexedFromSize)
        return entries[QLatin1String(key)];
    const std::string_view wanted(key);
    for (const Map::Entry &entry : entries) {
        if (std::ranges::equal(entry.key, wanted, [](QChar a, char b) { return a == QLatin1Char(b); }))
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
    return index < 0 ? absentValue() : begin()[index].value;
}

QStringList Map::keys() const
{
    QStringList keys;
    for (const Entry &entry : *this)
        keys << entry.key;
    return keys;
}

std::vector<Map::Entry> Map::sorted() const
{
    // UTF-16 order equals byte order except that surrogates must sort last.
    const auto rank = [](QChar c) { return c.isSurrogate() ? c.unicode() + 0x10000 : c.unicode() + 0; };
    std::vector<Entry> entries(begin(), end());
    std::sort(entries.begin(), entries.end(), [&](const Entry &a, const Entry &b) {
        return std::lexicographical_compare(a.key.begin(), a.key.end(), b.key.begin(), b.key.end(),
                                            [&](QChar x, QChar y) { return rank(x) < rank(y); });
    });
    return entries;
}

Map Map::with(const QString &key, Value value) const
{
    Map copy;
    if (m_shared) {
        copy = *this;
    } else {
        copy.m_entries.reserve(m_entries.size() + 1);
        copy.m_entries.assign(m_entries.begin(), m_entries.end());
    }
    copy.set(key, std::move(value));
    return copy;
}

void Map::set(const QString &key, Value value)
{
    if (value.isAbsent())
        return remove(key);
    const int index = indexOf(key);
    if (index >= 0) {
        if (m_shared.use_count() > 1)
            assign({begin(), end()});
        (m_shared ? m_shared->entries : m_entries)[static_cast<size_t>(index)].value = std::move(value);
    } else if (!m_shared && size() + 1 < indexedFromSize) {
        constexpr size_t usualSize = 4;
        if (m_entries.capacity() == 0)
            m_entries.reserve(usualSize);
        m_entries.push_back({key, std::move(value)});
    } else if (!m_shared || !appendShared(key, value)) {
        std::vector<Entry> entries(begin(), end());
        entries.push_back({key, std::move(value)});
        assign(std::move(entries));
    }
}

void Map::setAll(const Map &more)
{
    for (const Entry &entry : more)
        set(entry.key, entry.value);
}

bool Map::appendShared(const QString &key, const Value &value)
{
    // A map or list could hold one of the copies, and the entries would then own themselves.
    if (value.isCollection() && m_shared.use_count() > 1)
        return false;
    const std::scoped_lock lock(m_shared->mutex);
    std::vector<Entry> &entries = m_shared->entries;
    if (std::ssize(entries) != m_sharedSize || entries.size() == entries.capacity())
        return false;
    entries.push_back({key, value});
    m_shared->index.insert(key, m_sharedSize++);
    return true;
}

void Map::remove(const QString &key)
{
    if (const int index = indexOf(key); index >= 0) {
        std::vector<Entry> entries(begin(), end());
        entries.erase(entries.begin() + index);
        assign(std::move(entries));
    }
}

const Map::Entry *Map::sharedEntries() const
{
    return m_shared->first;
}

int Map::indexOf(const QString &key) const
{
    if (m_shared) {
        const std::scoped_lock lock(m_shared->mutex);
        const int index = m_shared->index.value(key, -1);
        return index < m_sharedSize ? index : -1;
    }
    for (size_t index = 0; index < m_entries.size(); ++index) {
        if (const QString &own = m_entries[index].key; own.size() == key.size() && own == key)
            return static_cast<int>(index);
    }
    return -1;
}

void Map::assign(std::vector<Entry> entries)
{
    *this = Map();
    if (std::ssize(entries) < indexedFromSize) {
        m_entries = std::move(entries);
        return;
    }
    m_shared = std::make_shared<Shared>();
    entries.reserve(entries.size() * 3 / 2);
    m_shared->index.reserve(static_cast<qsizetype>(entries.capacity()));
    for (const Entry &entry : entries)
        m_shared->index.insert(entry.key, m_sharedSize++);
    m_shared->entries = std::move(entries);
    m_shared->first = m_shared->entries.data();
}

QStringList stringsOf(const Value &list)
{
    QStringList strings;
    for (const Value &item : list.list())
        strings << item.display();
    return strings;
}

} // namespace pw
