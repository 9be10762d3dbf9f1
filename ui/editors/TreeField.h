#pragma once

#include "chart/schema/KubernetesSchema.h"
#include "editors/Field.h"
#include "itemmodels/RowView.h"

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

protected:
    void display(const Value &value) override;

private:
    void rebuild(const Path &current = {});
    static std::vector<TableRow> rowsOf(const Value &node, const Path &path, const SchemaType *type);
    void updateActions();
    void add(const Path &parent);
    void cellChanged(const QModelIndex &index, const QString &text);
    void commit(const Value &tree, const Path &current);
    [[nodiscard]] Path currentPath() const;

    const SchemaType *m_type;
    /// Like the value, but also with the key that has no name yet.
    Value m_tree = Map();
    RowView *m_view;
    QAction *m_addInside = nullptr;
    QAction *m_remove = nullptr;
};

} // namespace pw
