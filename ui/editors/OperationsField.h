#pragma once

#include "chart/values/Redactor.h"
#include "editors/Field.h"
#include "itemmodels/RowView.h"

namespace pw {

/// A list of JSON Patch operations, each edited in a dialog.
class OperationsField : public Field {
    Q_OBJECT

public:
    OperationsField();

    /// Gives an object of the kind that is patched; asked only when a dialog opens.
    void setSampleSource(std::function<Value()> source) { m_sampleSource = std::move(source); }
    void setRedactor(Redactor redactor);
    void setReadOnly(bool readOnly);

protected:
    void display(const Value &value) override;

private:
    void editRow(int row);
    void moveRow(int step);
    void commit(const Value &list, int currentRow);
    void updateActions();

    std::function<Value()> m_sampleSource = [] { return Map{{"kind", "Pod"}}; };
    Redactor m_redactor = Redactor::revealing();
    RowView *m_table;
    QWidget *m_buttons;
    QList<QAction *> m_rowActions;
};

} // namespace pw
