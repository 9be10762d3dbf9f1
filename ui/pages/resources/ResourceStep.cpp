#include "pages/resources/ResourceStep.h"

#include "operations/ContextPicker.h"

namespace pw {

ResourceStep::ResourceStep(const Context &context, const QString &name, const QString &purpose)
    : RemotePanel(context.document, context.sessions, name), m_chosen(context.chosen), m_shownIndex(m_chosen.index())
{
    controls()->addWidget(parts::paragraph(purpose, true));
    connect(&operations(), &OperationRunner::applied, this, &ResourceStep::succeeded);
    connect(&m_chosen, &ChosenResource::changed, this, [this] {
        if (std::exchange(m_shownIndex, m_chosen.index()) != m_chosen.index())
            operations().forget();
        refreshIfVisible();
    });
}

QWidget *ResourceStep::makeContextChoice()
{
    auto *picker = new ContextPicker(sessions().cluster, document().prompts());
    const auto showTarget = [this, picker] { picker->showContext(document().environment().target.context); };
    showTarget();
    connect(&sessions().cluster, &ClusterSession::changed, picker, showTarget);
    connect(&runner(), &TaskRunner::started, picker, showTarget);
    connect(picker, &ContextPicker::picked, &sessions().cluster, &ClusterSession::chooseContext);
    return picker;
}

} // namespace pw
