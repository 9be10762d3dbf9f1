#pragma once

#include "document/Document.h"
#include "widgets/FormDialog.h"

namespace pw {

class Card;
class Field;
class ResourceBars;
class TableField;

/// Adds a node pool, or changes the one at `index`.
class PoolDialog : public FormDialog {
    Q_OBJECT

public:
    PoolDialog(QWidget *parent, Document &document, int index);

private:
    /// Ties a field to one place in the pool's description.
    Field *bind(const Path &path, Field *field);
    Field *amount(const Path &path, const QString &caption, const QString &hint = {});
    QWidget *makeSizeSearch();
    QWidget *makePlatformChoice();
    QWidget *makeZones();
    void set(const Path &path, const Value &value);
    void refresh();

    Value m_spec;
    QLabel *m_changeable;
    Card *m_node;
    ResourceBars *m_room;
};

/// For a list of maps with key, value and effect.
TableField *makeTaintTable();

/// Completes from the catalogue. The size is the first word of its text.
QLineEdit *makeSizeField(const QString &name);

} // namespace pw
