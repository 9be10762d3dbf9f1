#include "pages/resources/ResourceStep.h"

#include "pages/resources/AzurePicker.h"

namespace pw {

ResourceStep::ResourceStep(const Context &context, const QString &name, const QString &purpose)
    : RemotePanel(context.document, context.sessions, name), m_chosen(context.chosen), m_shownIndex(m_chosen.index())
{
    controls()->addWidget(parts::paragraph(purpose, true));
    connect(&m_chosen, &ChosenResource::changed, this, [this] {
        if (std::exchange(m_shownIndex, m_chosen.index()) != m_chosen.index())
            taskView().report(Severity::Info, {});
        if (isVisible())
            refresh();
    });
}

QComboBox *ResourceStep::makeContextChoice()
{
    QComboBox *box = narrowComboBox("context");
    box->setPlaceholderText(tr("No kubeconfig context"));
    const auto fill = [this, box] {
        const Result<KubeConfig> config = KubeConfig::read(sessions().cluster.kubeconfig());
        const QString &named = document().input().target.context;
        parts::setItems(box, config ? config->contextNames() : QStringList());
        box->setCurrentIndex(box->findText(named.isEmpty() && config ? config->currentContext() : named));
    };
    fill();
    connect(&sessions().cluster, &ClusterSession::changed, box, fill);
    connect(&runner(), &TaskRunner::started, box, fill);
    connect(box, &QComboBox::textActivated, this, [this](const QString &name) {
        sessions().cluster.changeTarget([&](Target &target) { target.context = name; });
    });
    return box;
}

bool ResourceStep::editValues(const QString &label, const std::function<void(LayerEdit &)> &change)
{
    return document().isOpen() && document().edit(label, [&](LayerEdit &edit) {
        change(edit);
        return Result<void>();
    });
}

} // namespace pw
