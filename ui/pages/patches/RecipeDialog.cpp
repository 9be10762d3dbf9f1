#include "pages/patches/RecipeDialog.h"

#include "editors/SelectorField.h"
#include "widgets/CodeView.h"
#include "yaml/YamlWriter.h"

#include "pages/patches/PatchWords.h"
#include "theme/Card.h"
#include <QCheckBox>

namespace pw {

RecipeDialog::RecipeDialog(QWidget *parent, Document &document, const Recipe &recipe)
    : FormDialog(parent, "recipeDialog", recipe.title, tr("Add patch")), m_recipe(recipe),
      m_selector(new SelectorField), m_effects(parts::paragraph()), m_result(new CodeView("recipeResult"))
{
    form()->addRow(parts::paragraph(recipe.help, true));
    for (const Recipe::Question &question : recipe.questions) {
        QWidget *control = controlFor(question);
        control->setObjectName(question.name);
        form()->addRow(question.defaultAnswer.isBool() ? QString() : question.label, control);
    }
    m_selector->setKeys(selectorKeys("Pod", document.analysis()->instanceTypes()));
    form()->addRow(tr("Only for pods where"), m_selector);
    showFormRow(form(), m_selector, recipe.targetsPods);
    connect(m_selector, &Field::edited, this, &RecipeDialog::refresh);
    m_result->setFocusPolicy(Qt::ClickFocus);
    m_effects->setObjectName("recipeEffects");
    auto *card = new Card(tr("What it does"));
    card->body()->addWidget(m_effects);
    card->body()->addWidget(m_result, 1);
    addBody(card);
    refresh();
    ask(
        [this, &document]() -> Result<void> {
            document.tryEdit(tr("Add patch: %1").arg(m_recipe.title), [this](LayerEdit &edit) {
                return m_recipe.apply(edit, m_answers, m_selector->value().string());
            });
            return {};
        },
        90, 34);
}

QWidget *RecipeDialog::controlFor(const Recipe::Question &question)
{
    if (question.defaultAnswer.isBool()) {
        auto *box = new QCheckBox(question.label);
        box->setChecked(question.defaultAnswer.toBool());
        connect(box, &QCheckBox::toggled, this, [this, &question](bool checked) { answer(question.name, checked); });
        return box;
    }
    if (!question.choices.isEmpty()) {
        QComboBox *box = parts::comboBox({}, question.choiceLabels);
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, &question](int index) { answer(question.name, question.choices[index]); });
        return box;
    }
    auto *edit = new QLineEdit(question.defaultAnswer.string());
    edit->setPlaceholderText(question.isOptional ? tr("optional") : question.example);
    connect(edit, &QLineEdit::textChanged, this,
            [this, &question](const QString &text) { answer(question.name, text); });
    return edit;
}

void RecipeDialog::answer(const QString &name, const Value &value)
{
    m_answers.set(name, value);
    refresh();
}

void RecipeDialog::refresh()
{
    const Result<List> patches = m_recipe.patches(m_answers, m_selector->value().string());
    setObjection(patches ? QString() : patches.error().sentence());
    m_result->setBytes(patches ? toYaml(*patches).toUtf8() : QByteArray());
    const PatchEntry first = PatchEntry::written(patches && !patches->empty() ? patches->front() : Value(), {});
    m_effects->setText(patches ? patchAudience(first) + "\n"
                                     + patchEffects(first, Redactor::revealing()).section(u'\n', 0, 2)
                               : tr("The patch appears here."));
}

} // namespace pw
