#include "chart/values/KeyCatalogue.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/Resources.h"

namespace pw {
namespace {

KeyInfo::Type keyTypeNamed(const Value &name)
{
    static const QStringList names{"string",  "duration", "boolean",    "number",        "stringList", "stringMap",
                                   "records", "tree",     "operations", "instanceTypes", "patches"};
    return static_cast<KeyInfo::Type>(std::max<qsizetype>(names.indexOf(name.string()), 0));
}

std::vector<KeyInfo::Column> columnsOf(const Value &list)
{
    std::vector<KeyInfo::Column> columns;
    for (const Value &column : list.list()) {
        columns.push_back({column["name"].string(), resourceText(column["label"]), keyTypeNamed(column["type"]),
                           stringsOf(column["choices"]), column["secret"].toBool()});
    }
    return columns;
}

KeyInfo keyFrom(const Value &entry)
{
    KeyInfo key;
    key.path = Path::dotted(entry["path"].string());
    key.type = keyTypeNamed(entry["type"]);
    key.label = resourceText(entry["label"]);
    key.help = resourceText(entry["help"]);
    key.example = entry["example"].string();
    key.choices = stringsOf(entry["choices"]);
    key.laterChoices = stringsOf(entry["laterChoices"]);
    key.suggestions = stringsOf(entry["suggestions"]);
    key.columns = columnsOf(entry["columns"]);
    key.schema = entry["schema"].string();
    key.defaultValue = entry["default"];
    key.range = entry["range"];
    key.since = QVersionNumber::fromString(entry["since"].string());
    key.isReshaped = entry["successor"].isSet();
    key.counterpart = Path::dotted(entry[key.isReshaped ? "successor" : "flat"].string());
    key.isSecret = entry["secret"].toBool();
    key.holdsLabels = entry["labels"].toBool();
    key.isUnread = entry["unread"].isSet();
    key.isDocumented = entry["unread"].isString();
    return key;
}

/// All that a default tells about a key that the catalogue does not have.
KeyInfo keyWithDefault(const Path &path, const Value &value)
{
    using enum KeyInfo::Type;
    KeyInfo key;
    key.path = path;
    key.section = Tr::tr("Other keys of this chart");
    key.label = path.last().key();
    key.defaultValue = value;
    key.isOfUnknownType = true;
    const bool holdsText = value.isSet() && std::ranges::all_of(value.list(), &Value::isString);
    key.type = value.isBool()     ? Boolean
               : value.isNumber() ? Number
               : value.isList()   ? (holdsText ? StringList : Tree)
               : value.isMap()    ? Tree
                                  : String;
    return key;
}

} // namespace

Value::Type KeyInfo::valueType() const
{
    switch (type) {
    case Type::String:
    case Type::Duration:
        return Value::Type::String;
    case Type::Boolean:
        return Value::Type::Bool;
    case Type::Number:
        return Value::Type::Number;
    case Type::StringMap:
    case Type::Tree:
    case Type::InstanceTypes:
        return Value::Type::Map;
    default:
        return Value::Type::List;
    }
}

bool KeyInfo::isChangedIn(const Value &values, const Value &defaults) const
{
    const Value &value = values.at(path);
    if (value.isAbsent())
        return defaults.at(path).isSet();
    return value != defaultIn(defaults) && (value.isSet() || defaultIn(defaults).isSet());
}

const Value &KeyInfo::defaultIn(const Value &defaults) const
{
    const Value &stated = defaults.at(path);
    return stated.isAbsent() ? defaultValue : stated;
}

Path pathInLayout(const Path &nested, Layout layout)
{
    if (layout == Layout::Nested)
        return nested;
    const KeyInfo *key = KeyCatalogue::of(Layout::Nested).find(nested);
    return key != nullptr ? key->counterpart : Path();
}

const KeyCatalogue &KeyCatalogue::of(Layout layout)
{
    if (layout == Layout::Flat) {
        static const KeyCatalogue flat(Layout::Flat);
        return flat;
    }
    static const KeyCatalogue nested(Layout::Nested);
    return nested;
}

KeyCatalogue::KeyCatalogue(Layout layout)
{
    static const Value catalogue = loadChartResource(":/catalogues/values-keys.yaml");
    m_tolerationColumns = columnsOf(catalogue["shapes"]["toleration"]);
    const auto addWithDefault = [&](KeyInfo key) {
        if (key.defaultValue.isAbsent())
            key.defaultValue = chartDefaults(layout).at(key.path);
        add(std::move(key));
    };
    for (const Value &section : catalogue["sections"].list()) {
        for (const Value &entry : section["keys"].list()) {
            KeyInfo key = keyFrom(entry);
            key.section = resourceText(section["title"]);
            if (layout == Layout::Flat) {
                std::swap(key.path, key.counterpart);
                key.since = {};
            }
            if (!key.path.isEmpty())
                addWithDefault(std::move(key));
        }
    }
    if (layout == Layout::Flat) {
        for (const Value &entry : catalogue["reshapedFlatKeys"].list())
            addWithDefault(keyFrom(entry));
    }
}

KeyCatalogue KeyCatalogue::adaptedTo(const Value &defaults) const
{
    KeyCatalogue adapted;
    adapted.m_tolerationColumns = m_tolerationColumns;
    for (KeyInfo key : m_keys) {
        if (const Value &value = defaults.at(key.path); !value.isAbsent()) {
            key.defaultValue = value;
            key.since = {};
        }
        if (!defaults.at(key.path.first(1)).isAbsent())
            adapted.add(std::move(key));
    }
    walk(defaults, [&](const Path &path, const Value &value) {
        if (path.isEmpty() || adapted.knows(path))
            return adapted.find(path) == nullptr;
        // A map of maps is a table with names of the user's choosing, more often than a section.
        const bool isSection =
            value.isMap() && value.isSet() && !std::ranges::all_of(value.map(), &Value::isMap, &Map::Entry::value);
        if (!isSection)
            adapted.add(keyWithDefault(path, value));
        return isSection;
    });
    return adapted;
}

void KeyCatalogue::add(KeyInfo key)
{
    Node *node = &m_root;
    for (const Segment &segment : key.path) {
        node = &node->children[segment.key()];
        node->since = std::min(node->since.value_or(key.since), key.since);
    }
    node->key = static_cast<int>(m_keys.size());
    m_keys.push_back(std::move(key));
}

const KeyCatalogue::Node *KeyCatalogue::nodeAt(const Path &path) const
{
    const Node *node = &m_root;
    for (const Segment &segment : path) {
        const auto child = node->children.find(segment.key());
        if (child == node->children.end())
            return nullptr;
        node = &child->second;
    }
    return node;
}

const KeyInfo *KeyCatalogue::find(const Path &path) const
{
    const Node *node = nodeAt(path);
    return node != nullptr && node->key >= 0 ? &m_keys[static_cast<size_t>(node->key)] : nullptr;
}

const KeyInfo *KeyCatalogue::owner(const Path &path) const
{
    for (int depth = path.size(); depth > 0; --depth) {
        if (const KeyInfo *key = find(path.first(depth)))
            return key;
    }
    return nullptr;
}

QStringList KeyCatalogue::childNames(const Path &path) const
{
    QStringList names;
    if (const Node *node = nodeAt(path)) {
        for (const auto &[name, child] : node->children)
            names << name;
    }
    return names;
}

QVersionNumber KeyCatalogue::since(const Path &path) const
{
    const Node *node = &m_root;
    for (const Segment &segment : path) {
        const auto child = node->children.find(segment.key());
        if (child == node->children.end())
            break;
        node = &child->second;
    }
    return node->since.value_or(QVersionNumber());
}

Value KeyCatalogue::withoutKeysAfter(const QVersionNumber &chart, const Value &values) const
{
    return pruned(m_root, chart, values);
}

Value KeyCatalogue::pruned(const Node &node, const QVersionNumber &chart, const Value &values)
{
    if (node.since > chart)
        return {};
    Value result = values;
    for (const auto &[name, child] : node.children) {
        const Value &member = values[name];
        if (const Value kept = member.isAbsent() ? member : pruned(child, chart, member);
            kept.identity() != member.identity())
            result = withValue(result, {name}, kept);
    }
    return result;
}

} // namespace pw
