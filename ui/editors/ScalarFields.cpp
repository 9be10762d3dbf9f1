#include "editors/ScalarFields.h"

#include "chart/instancetypes/TypeFields.h"
#include "widgets/Parts.h"

#include <QCheckBox>
#include <QCompleter>

namespace pw {

TextField::TextField(Kind kind) : m_kind(kind), m_edit(new QLineEdit)
{
    constexpr int amountColumns = 12;
    setLayout(kind == Kind::Amount ? parts::row({m_edit, nullptr}) : parts::row({m_edit}));
    setFocusProxy(m_edit);
    if (kind == Kind::Amount) {
        m_edit->setFixedWidth(amountColumns * fontMetrics().horizontalAdvance(u'0'));
        m_edit->setAlignment(Qt::AlignRight);
    }
    m_edit->setEchoMode(kind == Kind::Secret ? QLineEdit::Password : QLineEdit::Normal);
    connect(m_edit, &QLineEdit::textEdited, this, [this](const QString &text) {
        send(m_kind == Kind::Amount ? amountFromText(text) : text.isEmpty() ? Value() : Value(text));
    });
}

void TextField::setHints(const QString &example, const QStringList &suggestions)
{
    m_edit->setPlaceholderText(example);
    if (suggestions.isEmpty())
        return;
    auto *completer = new QCompleter(suggestions, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_edit->setCompleter(completer);
    connect(completer, qOverload<const QString &>(&QCompleter::activated), this,
            [this](const QString &text) { send(text); });
    QAction *offer =
        parts::action("suggest", tr("Common values"), "down", this, [completer] { completer->complete(); });
    m_edit->addAction(offer, QLineEdit::TrailingPosition);
}

void TextField::setShowsSecrets(bool shows)
{
    m_edit->setEchoMode(m_kind == Kind::Secret && !shows ? QLineEdit::Password : QLineEdit::Normal);
}

void TextField::display(const Value &value)
{
    m_edit->setText(value.display());
    if (!m_edit->hasFocus())
        m_edit->setCursorPosition(0);
}

ChoiceField::ChoiceField(const QStringList &choices, bool isEditable) : m_box(parts::comboBox({}))
{
    constexpr int shortestColumns = 12;
    setLayout(parts::row({m_box, nullptr}));
    setFocusProxy(m_box);
    m_box->setEditable(isEditable);
    m_box->setInsertPolicy(QComboBox::NoInsert);
    m_box->setMinimumContentsLength(shortestColumns);
    const auto sendText = [this] { send(m_box->currentText().isEmpty() ? Value() : Value(m_box->currentText())); };
    connect(m_box, &QComboBox::activated, this, sendText);
    if (isEditable) {
        m_box->setCompleter(nullptr);
        connect(m_box->lineEdit(), &QLineEdit::textEdited, this, sendText);
    }
    setChoices(choices);
}

void ChoiceField::setChoices(const QStringList &choices)
{
    if (std::exchange(m_choices, choices) != choices)
        display(value());
}

void ChoiceField::display(const Value &value)
{
    QStringList items = QStringList{QString()} + m_choices;
    if (!items.contains(value.display()) && !m_box->isEditable())
        items << value.display();
    parts::setItems(m_box, items);
    m_box->setCurrentIndex(static_cast<int>(items.indexOf(value.display())));
    m_box->setCurrentText(value.display());
}

CheckField::CheckField() : m_box(new QCheckBox(tr("Off")))
{
    setLayout(parts::row({m_box, nullptr}));
    setFocusProxy(m_box);
    connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { send(checked); });
    connect(m_box, &QCheckBox::toggled, this, [this](bool checked) { m_box->setText(checked ? tr("On") : tr("Off")); });
}

void CheckField::display(const Value &value)
{
    m_box->setChecked(value.isSet());
}

} // namespace pw
