#include "editors/OperationDialog.h"

#include "chart/patches/JsonPatch.h"
#include "chart/patches/Pointer.h"
#include "chart/patches/Template.h"
#include "chart/schema/TreeEdits.h"
#include "editors/PathPicker.h"
#include "editors/TreeField.h"
#include "yaml/Scalars.h"

#include "chart/patches/Effects.h"
#include <QPlainTextEdit>

namespace pw {

OperationDialog::OperationDialog(QWidget *parent, Value operation, Value sample,
                                 const std::function<void(const Value &)> &onDone)
    : FormDialog(parent, "operationDialog", tr("Patch operation"), tr("Apply")), m_original(std::move(operation)),
      m_sample(std::move(sample)), m_op(parts::comboBox("op", patchOperationNames())),
      m_path(new QLineEdit(m_original["path"].display())), m_from(new QLineEdit(m_original["from"].display())),
      m_type(parts::comboBox("valueType", TreeField::typeNames())), m_text(new QPlainTextEdit),
      m_flag(parts::comboBox("flag", {"false", "true"})), m_tree(new TreeField),
      m_variables(
          parts::paragraph(tr("The operator fills in {{.%1}}.").arg(templateVariableNames().join("}}, {{.")), true)),
      m_effect(new Banner("operationEffect"))
{
    m_op->setCurrentText(m_original["op"].display());
    m_op->setAccessibleName(tr("Operation"));
    m_text->setObjectName("valueText");
    m_text->setFont(theme::fixedFont());
    m_text->setTabChangesFocus(true);
    m_fromRow = new QWidget;
    m_fromRow->setLayout(pointerRow(m_from, "from"));
    form()->addRow(tr("Operation"), parts::row({m_op, nullptr}));
    form()->addRow(tr("From"), m_fromRow);
    form()->addRow(tr("Path"), pointerRow(m_path, "path"));
    form()->addRow(tr("Value &type"), m_type);
    form()->addRow(tr("&Value"), m_text);
    form()->addRow(tr("Value"), m_flag);
    form()->addRow(tr("Value"), m_tree);
    form()->addRow(QString(), m_variables);
    form()->addRow(m_effect);
    showValue(m_original["value"].isAbsent() ? Value("") : m_original["value"]);
    followPath();

    connect(m_op, &QComboBox::currentIndexChanged, this, &OperationDialog::refresh);
    connect(m_type, &QComboBox::activated, this, [this](int index) {
        const Value now = m_tree->isVisible() ? m_tree->value() : Value(m_text->toPlainText());
        showValue(convertedTo(now, static_cast<Value::Type>(index + 1)));
    });
    connect(m_path, &QLineEdit::textChanged, this, &OperationDialog::followPath);
    connect(m_flag, &QComboBox::activated, this, &OperationDialog::refresh);
    connect(m_tree, &Field::edited, this, &OperationDialog::refresh);
    connect(m_from, &QLineEdit::textChanged, this, &OperationDialog::refresh);
    connect(m_text, &QPlainTextEdit::textChanged, this, &OperationDialog::refresh);
    ask(
        [this, onDone]() -> Result<void> {
            onDone(this->operation());
            return {};
        },
        90, 28);
}

QLayout *OperationDialog::pointerRow(QLineEdit *edit, const QString &name)
{
    edit->setObjectName(name);
    edit->setAccessibleName(edit == m_from ? tr("From") : tr("Path"));
    edit->setFont(theme::fixedFont());
    edit->setPlaceholderText("/spec/nodeSelector/example.com~1pool");
    return parts::row({edit, parts::pushButton(name + "Picker", tr("Pick…"), this, [this, edit] {
                           new PathPicker(this, m_sample, [edit](const QString &pointer) { edit->setText(pointer); });
                       })});
}

void OperationDialog::showValue(const Value &value)
{
    m_type->setCurrentIndex(static_cast<int>(value.type()) - 1);
    m_flag->setCurrentIndex(value.toBool() ? 1 : 0);
    if (value.isCollection())
        m_tree->setValue(value);
    else
        m_text->setPlainText(value.display());
    refresh();
}

void OperationDialog::followPath()
{
    const SchemaType *root = SchemaType::named(m_sample["kind"].string());
    const SchemaType *type =
        root != nullptr && m_path->text().startsWith(u'/') ? root->descend(pointerSegments(m_path->text())) : nullptr;
    m_tree->setSchemaType(type);
    const bool isUntouched = !enteredValue().isSet() && m_path->text() != m_original["path"].display();
    if (type != nullptr && isUntouched)
        showValue(emptyValueFor(type));
    refresh();
}

Value OperationDialog::enteredValue() const
{
    const auto type = static_cast<Value::Type>(m_type->currentIndex() + 1);
    const bool isCollection = type == Value::Type::List || type == Value::Type::Map;
    return convertedTo(isCollection ? m_tree->value()
                                    : Value(type == Value::Type::Bool ? m_flag->currentText() : m_text->toPlainText()),
                       type);
}

void OperationDialog::refresh()
{
    const QString op = m_op->currentText();
    const bool takesSource = op == u"copy" || op == u"move";
    const bool takesValue = !takesSource && op != u"remove";
    const Value value = enteredValue();
    showFormRow(form(), m_fromRow, takesSource);
    showFormRow(form(), m_type, takesValue);
    showFormRow(form(), m_text, takesValue && (value.isString() || value.isNumber()));
    showFormRow(form(), m_flag, takesValue && value.isBool());
    showFormRow(form(), m_tree, takesValue && value.isCollection());
    showFormRow(form(), m_variables, takesValue && m_sample["kind"] == "Ingress");
    if (!m_path->text().startsWith(u'/') || (takesSource && !m_from->text().startsWith(u'/')))
        setObjection(tr("Type a path that starts with a slash, or pick one."));
    else if (takesValue && value.isNumber() && !plainScalar(m_text->toPlainText().trimmed()).isNumber())
        setObjection(tr("The value is not a number."));
    else
        setObjection({});
    const bool hasPath = m_path->text().startsWith(u'/');
    m_effect->display(Severity::Info,
                      hasPath ? effectsOfOperation(operation(), Redactor::revealing()).front().text : QString());
}

Value OperationDialog::operation() const
{
    Map map = m_original.map();
    map.set("op", m_op->currentText());
    map.set("from", form()->isRowVisible(m_fromRow) ? Value(m_from->text()) : Value());
    map.set("path", m_path->text());
    // The text box changes line ends and odd spaces, so text that was not touched is kept as it was.
    const bool keepsText =
        m_original["value"].isString() && enteredValue().isString() && !m_text->document()->isModified();
    map.set("value", !form()->isRowVisible(m_type) ? Value() : keepsText ? m_original["value"] : enteredValue());
    return map;
}

} // namespace pw
