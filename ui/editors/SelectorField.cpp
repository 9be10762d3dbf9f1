#include "editors/SelectorField.h"

#include "widgets/Parts.h"

#include <QMenu>

namespace pw {

SelectorField::SelectorField() : m_rows(new QVBoxLayout), m_text(new QLineEdit)
{
    m_text->setObjectName("selectorText");
    m_text->setAccessibleName(tr("Selector"));
    m_text->setFont(theme::fixedFont());
    m_text->setPlaceholderText(tr("No selector: all of them"));
    setFocusProxy(m_text);
    m_add = parts::action("addCondition", tr("Add condition"), "add", this, [this] {
        const auto isUnused = [this](const SelectorKey &key) {
            return std::ranges::count(m_selector.terms, key.key, &Selector::Term::key) == 0;
        };
        const auto unused = std::ranges::find_if(m_keys, isUnused);
        const SelectorKey &key = unused != m_keys.end() ? *unused : m_keys.front();
        m_selector.terms.push_back(
            {key.key, key.values.isEmpty() ? Selector::Test::Exists : Selector::Test::In, key.values.mid(0, 1)});
        commit(true);
    });
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::tight);
    m_rows->setSpacing(theme::tight);
    layout->addLayout(m_rows);
    layout->addLayout(parts::row({m_text, parts::button(m_add)}));
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString &text) {
        showTerms(text);
        send(text.trimmed().isEmpty() ? Value() : Value(text));
    });
}

void SelectorField::setKeys(std::vector<SelectorKey> keys)
{
    const bool isSame = std::ranges::equal(keys, m_keys, [](const SelectorKey &a, const SelectorKey &b) {
        return a.key == b.key && a.values == b.values;
    });
    m_keys = std::move(keys);
    if (!isSame)
        showTerms(m_text->text());
}

void SelectorField::display(const Value &value)
{
    m_text->setText(value.display());
    m_text->setCursorPosition(0);
    showTerms(value.display());
}

void SelectorField::showTerms(const QString &text)
{
    // Text that cannot be read has no rows, and must not be overwritten by a new condition.
    const Result<Selector> parsed = Selector::parse(text);
    m_selector = parsed.value_or(Selector());
    m_add->setEnabled(parsed && !m_keys.empty());
    rebuildRows();
}

const SelectorKey *SelectorField::keyNamed(const QString &key) const
{
    const auto found = std::ranges::find(m_keys, key, &SelectorKey::key);
    return found == m_keys.end() ? nullptr : &*found;
}

void SelectorField::rebuildRows()
{
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (size_t index = 0; index < m_selector.terms.size(); ++index)
        m_rows->addWidget(rowFor(index));
}

QWidget *SelectorField::rowFor(size_t index)
{
    const Selector::Term &term = m_selector.terms[index];
    auto *row = new QWidget;
    QComboBox *key = parts::comboBox("conditionKey");
    key->setAccessibleName(tr("Key"));
    for (const SelectorKey &each : m_keys)
        key->addItem(each.label, each.key);
    if (keyNamed(term.key) == nullptr)
        key->addItem(term.key, term.key);
    key->setCurrentIndex(key->findData(term.key));
    connect(key, &QComboBox::activated, this, [this, key, index] {
        const SelectorKey *chosen = keyNamed(key->currentData().toString());
        if (chosen != nullptr)
            m_selector.terms[index] = {chosen->key,
                                       chosen->values.isEmpty() ? Selector::Test::Exists : Selector::Test::In,
                                       chosen->values.mid(0, 1)};
        commit(true);
    });

    QComboBox *test = parts::comboBox(
        "conditionTest", {tr("is"), tr("is not"), tr("is set"), tr("is not set"), tr("is above"), tr("is below")});
    test->setAccessibleName(tr("Condition"));
    test->setCurrentIndex(static_cast<int>(term.test));
    connect(test, &QComboBox::activated, this, [this, index](int chosen) {
        Selector::Term &changed = m_selector.terms[index];
        changed.test = static_cast<Selector::Test>(chosen);
        if (const SelectorKey *known = keyNamed(changed.key); known != nullptr && changed.values.isEmpty())
            changed.values = known->values.mid(0, 1);
        commit(true);
    });

    QAction *remove = parts::action("removeCondition", tr("Remove condition"), "remove", row, [this, index] {
        m_selector.terms.erase(m_selector.terms.begin() + static_cast<qsizetype>(index));
        commit(true);
    });
    QHBoxLayout *layout = parts::row({key, test, valuesControl(index), parts::button(remove, Qt::ToolButtonIconOnly)});
    layout->setStretch(2, 1);
    row->setLayout(layout);
    return row;
}

QWidget *SelectorField::valuesControl(size_t index)
{
    const Selector::Term &term = m_selector.terms[index];
    if (term.test == Selector::Test::Exists || term.test == Selector::Test::Absent)
        return new QWidget;
    auto *edit = new QLineEdit(term.values.join(", "));
    edit->setObjectName("conditionValues");
    edit->setAccessibleName(tr("Values"));
    const auto take = [this, index](const QString &text) {
        m_selector.terms[index].values = QString(text).remove(u' ').split(u',', Qt::SkipEmptyParts);
        commit(false);
    };
    connect(edit, &QLineEdit::textEdited, this, take);
    const SelectorKey *known = keyNamed(term.key);
    if (known == nullptr || known->values.isEmpty())
        return edit;
    edit->addAction(parts::action("pickValues", tr("Choose values"), "down", edit,
                                  [this, edit, index, take, choices = known->values] {
                                      auto *menu = new QMenu(edit);
                                      menu->setAttribute(Qt::WA_DeleteOnClose);
                                      for (const QString &choice : choices) {
                                          QAction *item = menu->addAction(
                                              parts::withoutMnemonic(choice), edit, [this, edit, index, take, choice] {
                                                  QStringList values = m_selector.terms[index].values;
                                                  if (values.removeAll(choice) == 0)
                                                      values << choice;
                                                  edit->setText(values.join(", "));
                                                  take(edit->text());
                                              });
                                          item->setCheckable(true);
                                          item->setChecked(m_selector.terms[index].values.contains(choice));
                                      }
                                      menu->popup(edit->mapToGlobal(edit->rect().bottomLeft()));
                                  }),
                    QLineEdit::TrailingPosition);
    return edit;
}

void SelectorField::commit(bool changesRows)
{
    m_text->setText(m_selector.text());
    m_text->setCursorPosition(0);
    if (changesRows)
        rebuildRows();
    send(m_selector.terms.empty() ? Value() : Value(m_selector.text()));
}

} // namespace pw
