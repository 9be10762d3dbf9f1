#pragma once

#include "editors/Field.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace pw {

class TextField : public Field {
    Q_OBJECT

public:
    enum class Kind {
        Text,
        Secret,
        /// Short, and a number where it reads as one.
        Amount,
    };

    explicit TextField(Kind kind = Kind::Text);
    void setHints(const QString &example, const QStringList &suggestions = {});
    void setShowsSecrets(bool shows) override;

protected:
    void display(const Value &value) override;

private:
    Kind m_kind;
    QLineEdit *m_edit;
};

/// One of some texts. A value that is not among them is shown as well, never replaced.
class ChoiceField : public Field {
    Q_OBJECT

public:
    explicit ChoiceField(const QStringList &choices, bool isEditable = false);
    void setChoices(const QStringList &choices);

protected:
    void display(const Value &value) override;

private:
    QStringList m_choices;
    QComboBox *m_box;
};

class CheckField : public Field {
    Q_OBJECT

public:
    CheckField();

protected:
    void display(const Value &value) override;

private:
    QCheckBox *m_box;
};

} // namespace pw
