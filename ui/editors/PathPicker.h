#pragma once

#include "chart/schema/KubernetesSchema.h"
#include "widgets/FormDialog.h"

namespace pw {

/// Builds a JSON pointer from a place in a sample object, or in its schema, and escapes the key.
class PathPicker : public FormDialog {
    Q_OBJECT

public:
    PathPicker(QWidget *parent, const Value &sample, const std::function<void(const QString &)> &onPicked);

private:
    [[nodiscard]] QString pointer() const;
    void fill(QTreeWidgetItem *item);
    void refresh();

    struct Place {
        QStringList segments;
        Value value;
        const SchemaType *type = nullptr;
    };

    QHash<QTreeWidgetItem *, Place> m_places;
    QTreeWidget *m_tree;
    QLineEdit *m_key;
    QLabel *m_result;
};

} // namespace pw
