#pragma once

#include "chart/values/ChartVersion.h"

#include <map>

namespace pw {

/// What is known about one key of the chart's values.
struct KeyInfo {
    enum class Type {
        String,
        Duration,
        Boolean,
        Number,
        StringList,
        StringMap,
        /// A list of maps with the same few fields.
        Records,
        /// A map of any shape.
        Tree,
        Operations,
        InstanceTypes,
        Patches,
    };

    /// A field of a record, or the heading of a map's keys or values.
    struct Column {
        QString name;
        QString label;
        Type type = Type::String;
        QStringList choices;
        bool isSecret = false;
    };

    Path path;
    Type type = Type::String;
    QString section;
    QString label;
    QString help;
    QString example;
    /// The only values allowed.
    QStringList choices;
    /// Further ones that charts after the built-in ones allow.
    QStringList laterChoices;
    /// Common values; others are allowed.
    QStringList suggestions;
    std::vector<Column> columns;
    /// The Kubernetes type that the value must have.
    QString schema;
    Value defaultValue;
    Value range;
    QVersionNumber since;
    /// The key that does the same in the other layout, if any.
    Path counterpart;
    /// The counterpart holds the same facts in another form.
    bool isReshaped = false;
    bool isSecret = false;
    bool holdsLabels = false;
    bool isUnread = false;
    /// Unread, but the vendor's guides tell people to set it.
    bool isDocumented = false;
    /// Known only from a chart's default, which suggests a form field but rules out no value.
    bool isOfUnknownType = false;

    [[nodiscard]] Value::Type valueType() const;
    /// Its default in a chart with these defaults.
    [[nodiscard]] const Value &defaultIn(const Value &defaults) const;
    /// Whether it came after the charts whose behaviour is built in. Which of the later ones brought it is not known.
    [[nodiscard]] bool isOfLaterCharts() const { return since > ChartVersion::builtIn(Layout::Nested).number; }
    /// Whether the effective values give the key something other than its default.
    [[nodiscard]] bool isChangedIn(const Value &values, const Value &defaults) const;
};

/// A key's path in this layout, given its nested one. Empty if the layout has no such key.
Path pathInLayout(const Path &nested, Layout layout);

/// The one list of keys behind forms, completion, checks, masking and migration.
class KeyCatalogue {
public:
    static const KeyCatalogue &of(Layout layout);
    /// For a chart with these defaults: its own keys are added, and sections that it lacks are left out.
    [[nodiscard]] KeyCatalogue adaptedTo(const Value &defaults) const;

    [[nodiscard]] const std::vector<KeyInfo> &keys() const { return m_keys; }
    [[nodiscard]] const KeyInfo *find(const Path &path) const;
    /// The innermost key at or above the path.
    [[nodiscard]] const KeyInfo *owner(const Path &path) const;
    /// The names of the keys and sections directly below; empty for anything but a section.
    [[nodiscard]] QStringList childNames(const Path &path) const;
    /// Whether the path is a key or leads to one.
    [[nodiscard]] bool knows(const Path &path) const { return nodeAt(path) != nullptr; }
    /// The first chart that reads anything at the path; null if all do.
    [[nodiscard]] QVersionNumber since(const Path &path) const;
    /// The values without the keys and sections that only later charts read.
    [[nodiscard]] Value withoutKeysAfter(const QVersionNumber &chart, const Value &values) const;
    [[nodiscard]] const std::vector<KeyInfo::Column> &tolerationColumns() const { return m_tolerationColumns; }

private:
    struct Node {
        std::map<QString, Node> children;
        int key = -1;
        /// The earliest of the keys at and below it.
        std::optional<QVersionNumber> since;
    };

    KeyCatalogue() = default;
    explicit KeyCatalogue(Layout layout);
    void add(KeyInfo key);
    static Value pruned(const Node &node, const QVersionNumber &chart, const Value &values);
    [[nodiscard]] const Node *nodeAt(const Path &path) const;

    std::vector<KeyInfo> m_keys;
    std::vector<KeyInfo::Column> m_tolerationColumns;
    Node m_root;
};

} // namespace pw
