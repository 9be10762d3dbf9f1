#include "pages/deploy/ExtensionPanel.h"

#include "operations/SignInBar.h"
#include "widgets/FormDialog.h"

namespace pw {

ExtensionPanel::ExtensionPanel(Document &document, const Workspace &workspace, Sessions &sessions)
    : RemotePanel(document, sessions, "extension"),
      m_cluster(new AzurePicker(sessions.azure, "aksCluster", ArmId::clusterType)), m_version(new QLineEdit),
      m_train(new QLineEdit)
{
    operations().nameEditsIn(workspace);
    m_version->setObjectName("extensionVersion");
    m_version->setPlaceholderText(tr("As it is. A number pins it; auto lets Azure upgrade it."));
    m_train->setObjectName("releaseTrain");
    m_train->setPlaceholderText(tr("As it is; stable at first."));
    QFormLayout *form = formLayout();
    form->addRow(tr("AKS cluster"), m_cluster);
    form->addRow(tr("Version"), m_version);
    form->addRow(tr("Release train"), m_train);
    controls()->addWidget(new SignInBar(sessions.azure));
    controls()->addLayout(form);
    controls()->addLayout(
        parts::row({parts::primaryButton("planExtension", tr("Preview and deploy…"), this, [this] { plan(false); }),
                    parts::pushButton("extensionStatus", tr("Status"), this, [this] { readStatus(); }), nullptr,
                    parts::pushButton("removeExtension", tr("Remove…"), this, [this] {
                        operations().offer([this] { return client().map(ops::removeExtension); });
                    })}));
    controls()->addWidget(
        parts::paragraph(tr("The values become the extension's settings, and secrets its protected settings. "
                            "Settings that the values do not have are removed."),
                         true));
    connect(m_cluster, &AzurePicker::picked, this, [this](const AzureItem &item) {
        this->sessions().cluster.changeTarget([&](Target &target) { target.aksCluster = item.id; });
        readStatus();
    });
    connect(&operations(), &OperationRunner::applied, this, [this](const Outcome &outcome) {
        m_installed.reset();
        if (outcome.reply["installed"].toBool())
            m_installed = {.name = outcome.reply["name"].string(),
                           .kubernetesNamespace = outcome.reply["namespace"].string()};
        refresh();
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_installed.reset();
        m_version->clear();
        m_train->clear();
    });
    for (QLineEdit *edit : {m_version, m_train})
        connect(edit, &QLineEdit::textEdited, this, &ExtensionPanel::refresh);
}

Result<ArmId> ExtensionPanel::cluster() const
{
    const QString &id = document().environment().target.aksCluster;
    if (id.isEmpty())
        return failure("usage", tr("Sign in and pick the AKS cluster."));
    return ArmId::parse(id, ArmId::clusterType);
}

void ExtensionPanel::refresh()
{
    m_cluster->setCurrent(document().environment().target.aksCluster);
    const Result<ArmId> on = cluster();
    const ExtensionSpec spec = extensionSpecOf(analysis(), environment().target,
                                               {m_version->text().trimmed(), m_train->text().trimmed()}, m_installed);
    commands().setCommands(
        on ? QList{manual::deployExtension(*on, spec, m_installed.has_value()), manual::showExtension(*on, spec.name)}
           : QList<QStringList>());
}

void ExtensionPanel::showStatus(const std::optional<Extension> &extension, const ArmId &on)
{
    m_installed = extension;
    taskView().report(extension && ArmClient::isFailure(extension->state) ? Severity::Error : Severity::Info,
                      analysis().redactor().masked(extensionStatus(extension, on)));
    refresh();
}

void ExtensionPanel::readStatus()
{
    if (const Result<ArmId> on = cluster(); holds(on)) {
        askAzure(
            tr("Reading the extension…"),
            [on = *on](const ArmClient &arm, const Task &task) { return findExtension(arm, on, task); },
            [this, on = *on](const std::optional<Extension> &extension) { showStatus(extension, on); });
    }
}

Result<ArmClient> ExtensionPanel::client() const
{
    return cluster().and_then([this](const ArmId &) { return sessions().azure.client(); });
}

void ExtensionPanel::plan(bool resends)
{
    operations().plan(
        [this, resends] {
            const ExtensionOptions options{m_version->text().trimmed(), m_train->text().trimmed(), resends};
            return client().map([&](const ArmClient &arm) { return ops::deployExtension(arm, options); });
        },
        [this](const Proposal &proposal) {
            if (proposal.changesNothing)
                taskView().report(Severity::Info, proposal.title, tr("Send anyway…"), [this] { plan(true); });
            else
                operations().review();
        });
}

} // namespace pw
