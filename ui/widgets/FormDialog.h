#pragma once

#include "widgets/Banner.h"

#include <QDialog>
#include <QFormLayout>

namespace pw {

/// A dialog whose button is labelled with its verb, and which says why it cannot go on.
/// It deletes itself when closed, and never blocks in an event loop of its own.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// `submit` does the work; if it fails, the dialog shows the error and stays open.
    FormDialog(QWidget *parent, const QString &name, const QString &title, const QString &verb);

    [[nodiscard]] QFormLayout *form() const { return m_form; }
    /// Adds a part that takes the spare height.
    void addBody(QWidget *body);
    /// Shows the dialog, at least this many characters wide and lines high.
    void ask(std::function<Result<void>()> submit, int columns = 70, int lines = 0);
    /// Shows why the input will not do, and disables the button; an empty text undoes both.
    void setObjection(const QString &text);

    void accept() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void showObjection(Severity severity, const QString &text);

    QFormLayout *m_form;
    QVBoxLayout *m_body;
    Banner *m_objection;
    QPushButton *m_submitButton = nullptr;
    std::function<Result<void>()> m_submit;
};

/// A form layout with the theme's spacing.
QFormLayout *formLayout(QWidget *parent = nullptr);
/// In place of QFormLayout::setRowVisible(), which is not safe for a form that has been laid out.
void showFormRow(QFormLayout *form, QWidget *field, bool isShown);

} // namespace pw
