#include "widgets/FormDialog.h"

#include "widgets/TabOrder.h"

#include "theme/Label.h"
#include <QDialogButtonBox>

namespace pw {

QFormLayout *formLayout(QWidget *parent)
{
    auto *form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(theme::margin);
    form->setVerticalSpacing(theme::gap);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void showFormRow(QFormLayout *form, QWidget *field, bool isShown)
{
    // In Qt 6.4 a hidden row keeps its index among the shown ones, and its height is written there: over another
    // row's, or past the end of the list. A row that is put in anew has no index.
    if (!isShown && form->isRowVisible(field)) {
        int row = 0;
        QFormLayout::ItemRole role = QFormLayout::FieldRole;
        form->getWidgetPosition(field, &row, &role);
        const QFormLayout::TakeRowResult taken = form->takeRow(row);
        form->insertRow(row, static_cast<QWidget *>(nullptr), static_cast<QWidget *>(nullptr));
        if (taken.labelItem != nullptr)
            form->setItem(row, QFormLayout::LabelRole, taken.labelItem);
        form->setItem(row, role, taken.fieldItem);
    }
    form->setRowVisible(field, isShown);
}

FormDialog::FormDialog(QWidget *parent, const QString &name, const QString &title, const QString &verb)
    : QDialog(parent), m_form(formLayout()), m_body(parts::column(this, theme::section)),
      m_objection(new Banner("objection"))
{
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_submitButton = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_submitButton->setObjectName("submit");
    m_submitButton->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_body->setSpacing(theme::margin);
    m_body->addWidget(new Label(title, theme::TextStyle::Heading));
    m_body->addLayout(m_form);
    m_body->addStretch(1);
    m_body->addWidget(m_objection);
    m_body->addWidget(buttons);
}

void FormDialog::addBody(QWidget *body)
{
    // Before the stretch, the objection and the buttons.
    m_body->setStretch(m_body->count() - 3, 0);
    m_body->insertWidget(m_body->count() - 3, body, 1);
}

void FormDialog::ask(std::function<Result<void>()> submit, int columns, int lines)
{
    m_submit = std::move(submit);
    const int width = std::max(columns * fontMetrics().horizontalAdvance(u'x'), minimumSizeHint().width());
    resize(width, std::max({lines * fontMetrics().height(), heightForWidth(width), minimumSizeHint().height()}));
    open();
    for (QWidget *stop : tabStops(this)) {
        if (qobject_cast<QAbstractButton *>(stop) == nullptr) {
            stop->setFocus();
            break;
        }
    }
}

bool FormDialog::focusNextPrevChild(bool next)
{
    return focusNextStop(this, next) || QDialog::focusNextPrevChild(next);
}

void FormDialog::showObjection(Severity severity, const QString &text)
{
    m_objection->display(severity, text);
    // A dialog does not grow by itself for text that wraps.
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
}

void FormDialog::setObjection(const QString &text)
{
    showObjection(Severity::Warning, text);
    m_submitButton->setEnabled(text.isEmpty());
}

void FormDialog::accept()
{
    if (const Result<void> done = m_submit(); done)
        QDialog::accept();
    else
        showObjection(Severity::Error, done.error().text());
}

} // namespace pw
