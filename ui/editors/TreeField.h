#pragma once

#include "chart/schema/KubernetesSchema.h"
#include "editors/Field.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace pw {

/// A map or list of any shape, as a tree of keys, types and values. With a Kubernetes type it offers
/// that type's fields and choices.
class TreeField : public Field {
    Q_OBJECT

public:
    explicit TreeField(const SchemaType *type = nullptr);
    void setSchemaType(const SchemaType *type);

    /// The names of the types in the order of Value::Type, from Null.
    static QStringList typeNames();
    /// The value as another type, keeping what can be kept.
    static Value converted(const Value &value, Value::Type type);
    /// An empty value of the kind that the schema wants; text if there is no schema.
    static Value emptyValueFor(const SchemaType *type);

protected:
    void display(const Value &value) override;

private:
    void rebuild(const Path &current = {});
    void addItems(QTreeWidgetItem *parent, const Value &node, const Path &path, const SchemaType *type);
    void add(const Path &parent);
    void cellChanged(QTreeWidgetItem *item, int column);
    void commit(const Value &tree, const Path &current);
    [[nodiscard]] const SchemaType *schemaAt(const Path &path) const;
    [[nodiscard]] Path currentPath() const;

    const SchemaType *m_type;
    /// Like the value, but also with the key that has no name yet.
    Value m_tree = Map();
    QTreeWidget *m_view;
    QHash<QTreeWidgetItem *, Path> m_paths;
    QAction *m_addInside = nullptr;
    QAction *m_remove = nullptr;
};

} // namespace pw
