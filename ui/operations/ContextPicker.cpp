#include "operations/ContextPicker.h"

namespace pw {

ContextPicker::ContextPicker(ClusterSession &session, Prompts &prompts)
    : m_session(session), m_contexts(parts::narrowComboBox("context", 18))
{
    setAccessibleName(tr("Context"));
    m_contexts->setAccessibleName(accessibleName());
    m_contexts->setPlaceholderText(tr("No kubeconfig"));

    QAction *other = parts::action("chooseKubeconfig", tr("Use another kubeconfig…"), "open", this, [this, &prompts] {
        const QStringList files = prompts.filesToOpen(tr("Kubeconfig"), tr("All files (*)"));
        if (files.isEmpty())
            return;
        m_session.setKubeconfig(files.first());
        showContext({});
        emit picked(context());
    });
    setLayout(parts::row({m_contexts, parts::button(other, Qt::ToolButtonIconOnly)}));
    setFocusProxy(m_contexts);
    connect(m_contexts, &QComboBox::textActivated, this, &ContextPicker::picked);
}

void ContextPicker::showContext(const QString &name)
{
    const Result<KubeConfig> config = KubeConfig::read(m_session.kubeconfig());
    const Result<KubeContext> found = config.and_then([&](const KubeConfig &read) { return read.context(name); });
    QStringList names = config ? config->contextNames() : QStringList();
    // A colleague's project may name a context that this kubeconfig lacks.
    if (!name.isEmpty() && !names.contains(name))
        names << name;
    parts::setItems(m_contexts, names);
    m_contexts->setCurrentIndex(static_cast<int>(names.indexOf(found ? found->name : name)));
    m_problem = found ? QString() : found.error().text();
    m_contexts->setToolTip(parts::toolTip(found ? found->server : m_problem));
}

} // namespace pw
