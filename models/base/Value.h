#pragma once

#include "base/Origin.h"
#include "base/Path.h"

#include <QHash>
#include <QStringList>

#include <memory>
#include <vector>

namespace pw {

class Map;
class Value;
using List = std::vector<Value>;

/// An immutable JSON-like tree whose nodes know where they were written. Copies are cheap.
/// A default-constructed Value is *absent*, which is what any failed look-up gives.
class Value {
public:
    enum class Type { Absent, Null, Bool, Number, String, List, Map };

    Value() = default;
    Value(bool flag, Origin origin = {});
    Value(double number, Origin origin = {});
    Value(int number) : Value(static_cast<double>(number)) {}
    Value(QString text, Origin origin = {});
    Value(const char *text, Origin origin = {}) : Value(QString::fromUtf8(text), std::move(origin)) {}
    /// Any other pointer would silently become a boolean.
    Value(const void *pointer, Origin origin = {}) = delete;
    Value(List items, Origin origin = {});
    Value(Map entries, Origin origin = {});
    static Value null(Origin origin = {});
    /// Only --set makes true integers, and Helm prints them differently from a file's numbers.
    static Value integer(qint64 number, Origin origin = {});
    static Value listOf(const QStringList &texts);
    /// Null for an empty text, as JSON replies have it.
    static Value textOrNull(const QString &text);

    [[nodiscard]] Type type() const;
    [[nodiscard]] bool isAbsent() const { return !m_node; }
    [[nodiscard]] bool isNull() const { return type() == Type::Null; }
    [[nodiscard]] bool isNil() const { return isAbsent() || isNull(); }
    [[nodiscard]] bool isBool() const { return type() == Type::Bool; }
    [[nodiscard]] bool isNumber() const { return type() == Type::Number; }
    [[nodiscard]] bool isString() const { return type() == Type::String; }
    [[nodiscard]] bool isList() const { return type() == Type::List; }
    [[nodiscard]] bool isMap() const { return type() == Type::Map; }
    [[nodiscard]] bool isCollection() const { return isList() || isMap(); }
    /// Truth in a Go template: anything but absent, null, false, 0, "", [] and {}.
    [[nodiscard]] bool isSet() const;
    /// Absent unless it is set, so that a map leaves it out.
    [[nodiscard]] Value ifSet() const { return isSet() ? *this : Value(); }

    // Each of these gives an empty result for any other type.
    [[nodiscard]] bool toBool() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] const QString &string() const;
    [[nodiscard]] const List &list() const;
    [[nodiscard]] const Map &map() const;
    [[nodiscard]] int size() const;
    /// Whether it is a list with an item equal to this one.
    [[nodiscard]] bool holds(const Value &wanted) const;

    /// As a Go template prints it: a million is "1e+06", null is "".
    [[nodiscard]] QString text() const;
    /// As a person writes it: a million is "1000000".
    [[nodiscard]] QString display() const;
    /// "a list", "text" and so on, for messages.
    [[nodiscard]] QString typeName() const;

    const Value &operator[](const QString &key) const;
    const Value &operator[](const char *key) const;
    [[nodiscard]] const Value &item(int index) const;
    [[nodiscard]] const Value &child(const Segment &segment) const;
    [[nodiscard]] const Value &at(const Path &path) const;

    /// The list with one more item. A long list shares its items with the result, so that appending stays cheap.
    [[nodiscard]] Value appended(const Value &item) const;

    [[nodiscard]] const Origin &origin() const;
    [[nodiscard]] Value withOrigin(Origin origin) const;
    /// Equal for copies of one node, so that a walk can skip what it has seen.
    [[nodiscard]] const void *identity() const { return m_node.get(); }

    /// Compares content: neither origins nor the order of keys matter.
    bool operator==(const Value &other) const;
    /// Spares a literal the making of a Value. A pointer parameter would also take the number 0.
    template<size_t Size>
    bool operator==(const char (&text)[Size]) const // NOLINT(*-avoid-c-arrays)
    {
        return isString() && QAnyStringView(string()) == QAnyStringView(text);
    }

private:
    struct Node;
    std::shared_ptr<const Node> m_node;
};

/// Keys in the order they were written.
class Map {
public:
    struct Entry {
        QString key;
        Value value;
    };

    /// Entries with an absent value are left out.
    Map(std::initializer_list<Entry> entries);
    Map() = default;

    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }
    [[nodiscard]] bool isEmpty() const { return size() == 0; }
    [[nodiscard]] const Entry *begin() const { return m_entries.data(); }
    [[nodiscard]] const Entry *end() const { return begin() + size(); }
    [[nodiscard]] bool contains(const QString &key) const { return indexOf(key) >= 0; }
    const Value &operator[](const QString &key) const;
    /// For ASCII literals, which it spares the conversion to a QString.
    [[nodiscard]] const Value &find(QLatin1String key) const;
    [[nodiscard]] QStringList keys() const;
    /// Ordered by key bytes, as Go ranges over a map in a template.
    [[nodiscard]] std::vector<Entry> sorted() const;

    /// A copy with set() applied, made in one allocation.
    [[nodiscard]] Map with(const QString &key, Value value) const;
    /// An absent value removes the key.
    void set(const QString &key, Value value);
    void setAll(const Map &more);
    void remove(const QString &key);

private:
    [[nodiscard]] int indexOf(const QString &key) const;
    void extendIndex();

    std::vector<Entry> m_entries;
    /// The positions of the first entries; the last few are searched. So a small map has no index, and a copy that
    /// gains a key seldom needs one of its own.
    QHash<QString, int> m_index;
};

/// What a failed look-up refers to.
const Value &absentValue();

/// The items of `list` that `other` does not hold.
List itemsNotIn(const Value &list, const Value &other);

/// The items of a list, as text.
QStringList stringsOf(const Value &list);

} // namespace pw
