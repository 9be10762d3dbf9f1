#include "wizard/SetupStep.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace pw {

SetupStep::SetupStep(SetupDraft &draft) : Page(draft.document), m_draft(draft)
{

    connect(&draft, &SetupDraft::changed, this, &SetupStep::refreshIfVisible);
    connect(&draft.sessions.azure, &AzureSession::changed, this, &SetupStep::refreshIfVisible);
}

QButtonGroup *SetupStep::addChoices(QBoxLayout *layout, const QStringList &names, const QStringList &texts,
                                    const std::function<void(Setup &, int)> &choose)
{
    auto *group = new QButtonGroup(this);
    for (int id = 0; id < names.size(); ++id) {
        auto *button = new QRadioButton(texts[id]);
        button->setObjectName(names[id]);
        group->addButton(button, id);
        layout->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this,
            [this, choose](int id) { m_draft.change([&](Setup &setup) { choose(setup, id); }); });
    return group;
}

Field *SetupStep::bind(const QString &name, Field *field, const std::function<Value(const Setup &)> &get,
                       const std::function<void(Setup &, const Value &)> &set)
{
    field->setObjectName(name);
    connect(field, &Field::edited, this,
            [this, set](const Value &value) { m_draft.change([&](Setup &setup) { set(setup, value); }); });
    m_bound.emplace_back(field, get);
    return field;
}

Field *SetupStep::bindText(const QString &name, QString Setup::*member, const QString &example)
{
    auto *field = new TextField;
    field->setHints(example);
    return bind(
        name, field, [member](const Setup &setup) { return Value(setup.*member); },
        [member](Setup &setup, const Value &value) { setup.*member = value.display(); });
}

Field *SetupStep::bindProvider()
{
    return bind(
        "provider", new ChoiceField(CloudResource::providers()),
        [](const Setup &setup) { return Value(setup.resource.provider); },
        [](Setup &setup, const Value &value) { setup.chooseProvider(value.display()); });
}

QWidget *SetupStep::withHelp(QWidget *field, const QString &help)
{
    auto *holder = new QWidget;
    holder->setFocusProxy(field);
    QVBoxLayout *layout = parts::column(holder);
    layout->setSpacing(theme::tight);
    layout->addWidget(field);
    layout->addWidget(parts::paragraph(help, true));
    layout->addStretch(1);
    return holder;
}

void SetupStep::showBoundFields()
{
    for (const auto &[field, get] : m_bound)
        field->setValue(get(setup()));
}

} // namespace pw
