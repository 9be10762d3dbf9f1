#include "pages/resources/ResourceStep.h"

#include "pages/deploy/ContextPicker.h"

namespace pw {

ResourceStep::ResourceStep(const Context &context, const QString &name, const QString &purpose)
    : RemotePanel(context.document, context.sessions, name), m_chosen(context.chosen), m_shownIndex(m_chosen.index())
{
    controls()->addWidget(parts::paragraph(purpose, true));
    connect(&document(), &Document::wasReset, this, [this] {
        m_hasOutlivedFiles = runner().isBusy();
        taskView().report(Severity::Info, {});
    });
    // Queued, so that it comes after the work's result.
    connect(
        &runner(), &TaskRunner::finished, this, [this] { m_hasOutlivedFiles = false; }, Qt::QueuedConnection);
    connect(&m_chosen, &ChosenResource::changed, this, [this] {
        if (std::exchange(m_shownIndex, m_chosen.index()) != m_chosen.index())
            taskView().report(Severity::Info, {});
        if (isVisible())
            refresh();
    });
}

QWidget *ResourceStep::makeContextChoice()
{
    auto *picker = new ContextPicker(sessions().cluster, document().prompts());
    const auto showTarget = [this, picker] { picker->showContext(document().input().target.context); };
    showTarget();
    connect(&sessions().cluster, &ClusterSession::changed, picker, showTarget);
    connect(&runner(), &TaskRunner::started, picker, showTarget);
    connect(picker, &ContextPicker::picked, this, [this](const QString &name) {
        sessions().cluster.changeTarget([&](Target &target) { target.context = name; });
    });
    return picker;
}

bool ResourceStep::editValues(const QString &label, const std::function<void(LayerEdit &)> &change)
{
    return document().isOpen() && !m_hasOutlivedFiles && document().edit(label, [&](LayerEdit &edit) {
        change(edit);
        return Result<void>();
    });
}

} // namespace pw
