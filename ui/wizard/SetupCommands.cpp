#include "wizard/SetupCommands.h"

#include "operations/azure/ImpliedValues.h"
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

std::optional<StoredSetup> SetupCommands::newSetup()
{
    const int choice = m_workspace.projectPath().isEmpty()
                           ? 1
                           : m_document.prompts().choose(
                               tr("Add the cluster to %1?").arg(m_workspace.title()),
                               tr("It becomes one more environment, with a folder of its own beside the project file."),
                               {tr("Add an environment"), tr("Start a new project")});
    Setup setup;
    if (const CloudResources &others = m_document.environment().cloudResources; choice == 0 && !others.empty()) {
        setup.resource =
            impliedResource(m_document.analysis()->values(), others.front()).with(&CloudResource::provider, {});
        setup.source = setup.resource.isInArm() ? Setup::Source::Create : Setup::Source::Register;
    }
    setup.project = choice == 0 ? m_workspace.projectPath() : QString();
    // The shared files are read from the disk.
    if (choice < 0 || (choice == 0 && m_workspace.isModified() && !m_workspace.close()))
        return std::nullopt;
    const Result<Environment> input = startOfSetup(setup.project);
    if (!input) {
        emit m_document.failed(input.error());
        return std::nullopt;
    }
    return StoredSetup{setup, *input};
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
    const std::optional<StoredSetup> start = choice == 0 ? stored : newSetup();
    const bool keepsDocument = choice == 0 && start && m_isDraftOpen
                               && m_document.layers().size() == start->input.values.layers.size()
                               && !m_document.isBroken();
    if (!start || (!keepsDocument && !m_workspace.openUnsaved(start->input, {})))
        return;
    m_document.setActiveLayer(static_cast<int>(m_document.layers().size()) - 1);
    m_isDraftOpen = true;
    connect(new SetupWizard(m_window, start->setup, m_document, m_sessions, m_settings), &SetupWizard::completed, this,
            &SetupCommands::openResult, Qt::QueuedConnection);
}

void SetupCommands::openResult(const QString &projectFile, const QString &environment, const Value &secrets)
{
    // All of it is in the folder now, so there is nothing to ask about.
    m_document.reset({});
    if (!m_workspace.open({projectFile}))
        return;
    m_document.setActiveEnvironment(std::max(static_cast<int>(m_document.project().names().indexOf(environment)), 0));
    if (secrets.isSet()) {
        Environment input = m_document.environment();
        input.values.layers.push_back({SetupFolder::secretsFile, {toYaml(secrets).toUtf8()}, {}});
        m_document.change(tr("Add values file"), input);
        m_document.setActiveLayer(static_cast<int>(input.values.layers.size()) - 2);
        emit m_workspace.noted(
            tr("The token is in %1, which is not saved yet. The folder's .gitignore keeps that name out of git.")
                .arg(SetupFolder::secretsFile));
    }
    emit finished();
}

} // namespace pw
