#pragma once

#include "widgets/FormDialog.h"

class QPlainTextEdit;

namespace pw {

class TreeField;

/// Edits one JSON Patch operation. The form for its value follows the type that the path leads to.
class OperationDialog : public FormDialog {
    Q_OBJECT

public:
    /// `sample` is an object of the kind that is patched, for the path picker and the schema.
    OperationDialog(QWidget *parent, Value operation, Value sample, const std::function<void(const Value &)> &onDone);

private:
    QLayout *pointerRow(QLineEdit *edit, const QString &name);
    void showValue(const Value &value);
    void followPath();
    void refresh();
    [[nodiscard]] Value enteredValue() const;
    [[nodiscard]] Value operation() const;

    Value m_original;
    Value m_sample;
    QComboBox *m_op;
    QLineEdit *m_path;
    QLineEdit *m_from;
    QComboBox *m_type;
    QPlainTextEdit *m_text;
    QComboBox *m_flag;
    TreeField *m_tree;
    QWidget *m_fromRow = nullptr;
    QLabel *m_variables;
    Banner *m_effect;
};

} // namespace pw
