#include "wizard/DeployStep.h"

#include "operations/ReviewDialog.h"
#include "operations/SignInBar.h"
#include "operations/azure/ManualCommands.h"
#include "operations/setup/SetupAnswers.h"
#include "operations/setup/SetupFolder.h"
#include "project/Files.h"
#include "widgets/TaskView.h"

#include <QDir>

namespace pw {

DeployStep::DeployStep(SetupDraft &draft)
    : SetupStep(draft), m_signIn(new SignInBar(draft.sessions.azure)),
      m_checklist(new RowView("checklist", {tr("Step"), tr("State")})), m_hindrance(new Banner("hindrance")),
      m_deploy(parts::pushButton("deploySetup", {}, this, [this] { deploy(); })), m_jobs(new TaskView("setupJobs"))
{
    m_checklist->setAccessibleName(tr("Checklist"));
    m_checklist->stretchColumn(0);
    const bool isAdded = !setup().project.isEmpty();
    Field *folder = isAdded ? bindText("environment", &Setup::environment) : bindText("folder", &Setup::folder);
    QLabel *label = parts::label(isAdded ? tr("&Environment") : tr("&Folder"));
    label->setBuddy(folder);
    auto *controls = new QWidget;
    QVBoxLayout *rows = parts::column(controls);
    QHBoxLayout *place = parts::row({label, folder});
    if (!isAdded)
        place->addWidget(parts::pushButton("browseFolder", tr("Choose…"), this, [this] { browse(); }));
    place->setStretch(1, 1);
    rows->addLayout(place);
    const QString contents = isAdded ? tr("A folder of this name beside %1 gets the values, Terraform, manifests and a "
                                          "script of the steps below. It holds no secret.")
                                           .arg(QFileInfo(setup().project).fileName())
                                     : tr("It gets the project, the values, Terraform, manifests and a script of the "
                                          "steps below. It holds no secret, so it is fit for git.");
    rows->addWidget(parts::paragraph(contents, true));
    rows->addLayout(parts::row(
        {m_deploy,
         parts::pushButton("exportFolder", tr("Only export the folder"), this,
                           [this] {
                               if (writeFolder())
                                   m_jobs->report(
                                       Severity::Info,
                                       tr("Exported. To deploy, run %1.")
                                           .arg(QDir(setup().writtenFolder).filePath(SetupFolder::scriptFile)));
                           }),
         parts::pushButton("saveAnswers", tr("Save the answers…"), this, [this] { saveAnswers(); }), nullptr}));
    m_jobs->disableWhileBusy(controls);

    QVBoxLayout *layout = parts::column(this);
    for (QWidget *part : std::initializer_list<QWidget *>{m_signIn, controls, m_hindrance})
        layout->addWidget(part);
    layout->addWidget(m_checklist, 1);
    layout->addWidget(m_jobs);
    connect(&m_jobs->runner(), &TaskRunner::failed, this, &DeployStep::showFailure);
}

void DeployStep::enter()
{
    draft().change([](Setup &setup) {
        const QString name = setup.resource.name.isEmpty() ? "operator" : setup.resource.name;
        if (setup.folder.isEmpty())
            setup.folder = "~/anyscale-" + name;
        if (setup.environment.isEmpty() && !setup.project.isEmpty())
            setup.environment = name;
    });
}

void DeployStep::saveAnswers()
{
    const QString path = document().prompts().fileToSave(tr("Save the answers"), "answers.yaml");
    if (path.isEmpty())
        return;
    const Result<void> saved = writeBytes(path, SetupAnswers::textOf(setup(), environment(), path).toUtf8());
    m_jobs->report(saved ? Severity::Info : Severity::Error,
                   saved ? tr("Saved. This runs the same set-up without a window: %1")
                               .arg(manual::line({"podwright-cli", "setup", "--answers", path}))
                         : saved.error().text());
}

void DeployStep::browse()
{
    const QString file = document().prompts().fileToSave(tr("Save project"), SetupFolder::projectFile);
    if (!file.isEmpty())
        draft().change([&](Setup &setup) { setup.folder = QFileInfo(file).absolutePath(); });
}

QString DeployStep::reasonNotToDeploy() const
{
    return pw::reasonNotToDeploy(setup(), analysis(), draft().sessions.azure.isSignedIn());
}

bool DeployStep::writeFolder()
{
    const Result<SetupFolder> folder = SetupFolder::of(setup(), document().environment());
    const QStringList others = folder && folder->path != setup().writtenFolder ? folder->overwritten() : QStringList();
    if (!others.isEmpty()
        && !document().prompts().confirm(tr("Replace files in %1?").arg(folder->path), others.join(u'\n'),
                                         tr("Replace")))
        return false;
    const Result<void> written = folder.and_then(&SetupFolder::write);
    if (written)
        draft().change([&](Setup &setup) { setup.writtenFolder = folder->path; });
    else
        m_jobs->report(Severity::Error, written.error().text());
    return written.has_value();
}

void DeployStep::deploy()
{
    new ReviewDialog(window(), remainingChores(setup(), environment()), {}, [this] {
        if (const std::optional<Chore> first = nextChore(setup(), environment()); first && writeFolder())
            run(*first, true);
    });
}

void DeployStep::run(Chore chore, bool goesOn)
{
    m_current = chore;
    m_jobs->runner().start(
        titleOf(chore, setup()), TaskRunner::Effect::Changes,
        [chore, site = draft().worksite()](const Task &task) { return runChore(chore, site, task); },
        [this, goesOn](const Setup &learnt) {
            m_current.reset();
            draft().change([&](Setup &setup) { setup = learnt; });
            if (!writeFolder())
                return;
            if (const std::optional<Chore> next = nextChore(setup(), environment()); next && goesOn)
                run(*next, true);
            else
                m_jobs->report(Severity::Info,
                               next ? tr("That step is done.") : tr("The operator is deployed and Ready."));
        });
    refresh();
}

void DeployStep::showFailure(const Error &error)
{
    m_jobs->report(error.code == u"cancelled" ? Severity::Warning : Severity::Error, error.text(),
                   tr("Retry this step"), [this] {
                       if (m_current && nextChore(setup(), environment()) == m_current && reasonNotToDeploy().isEmpty())
                           run(*m_current, false);
                   });
    refresh();
}

void DeployStep::refresh()
{
    showBoundFields();
    const std::vector<Chore> chores = choresOf(setup());
    const std::optional<Chore> next = nextChore(setup(), environment());
    std::vector<TableRow> rows;
    for (const Chore chore : chores) {
        const TableCell state = isFinished(chore, setup(), environment())
                                    ? TableCell::pill(tr("Done"), theme::Role::Added)
                                : m_current != chore        ? TableCell::pill(tr("To do"), theme::Role::Muted)
                                : m_jobs->runner().isBusy() ? TableCell::pill(tr("Running…"), theme::Role::Accent)
                                                            : TableCell::pill(tr("Failed"), theme::Role::Error);
        rows.push_back({.cells = {titleOf(chore, setup()), state}});
    }
    m_checklist->setRows(std::move(rows));
    const QString reason = next ? reasonNotToDeploy() : QString();
    m_signIn->setVisible(next && !setup().isOffline && setup().needsAzure() && !draft().sessions.azure.isSignedIn());
    m_hindrance->display(Severity::Info, reason);
    m_deploy->setText(next == chores.front() || !next ? tr("Deploy…") : tr("Continue deploying…"));
    m_deploy->setEnabled(next && reason.isEmpty());
}

} // namespace pw
