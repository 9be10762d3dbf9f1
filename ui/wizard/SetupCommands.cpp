#include "wizard/SetupCommands.h"

#include "operations/setup/SetupFolder.h"
#include "operations/setup/SetupStore.h"
#include "wizard/ClusterImportDialog.h"
#include "wizard/SetupWizard.h"
#include "yaml/YamlWriter.h"

#include <QMenu>

namespace pw {

SetupCommands::SetupCommands(QWidget *window, Document &document, Workspace &workspace, Sessions &sessions,
                             QSettings &settings)
    : QObject(window), m_window(window), m_document(document), m_workspace(workspace), m_sessions(sessions),
      m_settings(settings)
{
    connect(&document, &Document::wasReset, this, [this] { m_isDraftOpen = false; });
}

QList<QAction *> SetupCommands::addTo(QMenu *menu, QAction *open)
{
    const auto add = [&](const QString &name, const QString &text, const QString &icon, const QString &explanation,
                         const std::function<void()> &run) {
        QAction *action = parts::action(name, text, icon, this, run);
        action->setStatusTip(explanation);
        menu->addAction(action);
        return action;
    };
    const bool isUnderWay = m_settings.contains(SetupDraft::settingsKey);
    return {add("guidedSetup", tr("&Guided Set-up…"), "fix",
                isUnderWay ? tr("Continue the set-up that you have begun.")
                           : tr("From a cluster to a checked, running operator, step by step."),
                [this] { guide(); }),
            open,
            add("importCluster", tr("Import from a C&luster…"), "resources",
                tr("The values of the operator's release, and the nodes as pools."),
                [this] { askForClusterImport(m_window, m_document.prompts(), m_workspace, m_sessions.cluster); }),
            add("chooseSample", tr("Try a Sam&ple…"), "preview",
                tr("An installation on AKS, EKS, GKE or a cluster of your own, with its node pools."),
                [this] { chooseSample(); })};
}

void SetupCommands::chooseSample()
{
    const int choice =
        m_document.prompts().choose(tr("Which sample?"), tr("Its IDs are made up, and nothing is contacted."),
                                    {"AKS", "EKS", "GKE", tr("Generic"), tr("Three environments")});
    if (choice >= 0 && m_workspace.openSample(QStringList{"aks", "eks", "gke", "generic", "environments"}[choice]))
        emit sampleOpened();
}

void SetupCommands::guide()
{
    std::optional<StoredSetup> stored = StoredSetup::from(m_settings.value(SetupDraft::settingsKey).toString());
    const int choice = !stored ? 1
                               : m_document.prompts().choose(
                                   tr("Continue the set-up at step %1?").arg(static_cast<int>(stored->setup.stage) + 1),
                                   tr("Starting over forgets its answers. What it has deployed stays."),
                                   {tr("Continue"), tr("Start over")});
    if (choice < 0)
        return;
    const StoredSetup start = choice == 0 && stored ? *stored : StoredSetup{{}, emptySetupInput()};
    const bool keepsDocument =
        choice == 0 && m_isDraftOpen && m_document.layers().size() == 1 && !m_document.isBroken();
    if (!keepsDocument && !m_workspace.openUnsaved(start.input, {}))
        return;
    m_isDraftOpen = true;
    connect(new SetupWizard(m_window, start.setup, m_document, m_sessions, m_settings), &SetupWizard::completed, this,
            &SetupCommands::openResult, Qt::QueuedConnection);
}

void SetupCommands::openResult(const QString &projectFile, const Value &secrets)
{
    // All of it is in the folder now, so there is nothing to ask about.
    m_document.reset({});
    if (!m_workspace.open({projectFile}))
        return;
    if (secrets.isSet()) {
        Environment input = m_document.environment();
        input.values.layers.push_back({SetupFolder::secretsFile, {toYaml(secrets).toUtf8()}, {}});
        m_document.change(tr("Add values file"), input);
        m_document.setActiveLayer(0);
        emit m_workspace.noted(
            tr("The token is in %1, which is not saved yet. The folder's .gitignore keeps that name out of git.")
                .arg(SetupFolder::secretsFile));
    }
    emit finished();
}

} // namespace pw
