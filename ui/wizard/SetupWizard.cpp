#include "wizard/SetupWizard.h"

#include "document/RunningChanges.h"
#include "operations/setup/SetupFolder.h"
#include "operations/setup/SetupStore.h"
#include "pages/values/KeyRow.h"
#include "wizard/ClusterStep.h"
#include "wizard/DeployStep.h"
#include "wizard/FinishStep.h"
#include "wizard/IdentityStep.h"
#include "wizard/NetworkingStep.h"
#include "wizard/ResourceChoiceStep.h"
#include "wizard/ReviewStep.h"
#include "wizard/ToolsStep.h"
#include "wizard/TypesStep.h"

#include "operations/OutlineList.h"
#include "theme/Card.h"
#include "theme/PageHeader.h"
#include <QDir>
#include <QStackedWidget>

namespace pw {
namespace {

/// Title and purpose, in the order of Setup::Stage.
QList<std::pair<QString, QString>> stageTexts()
{
    return {
        {SetupWizard::tr("Tools and access"),
         SetupWizard::tr(
             "Nothing is changed before step 8. Close this window at any time: it resumes where you were.")},
        {SetupWizard::tr("Cluster"),
         SetupWizard::tr("The Kubernetes cluster that will run the operator and the Ray pods.")},
        {SetupWizard::tr("Cloud resource"),
         SetupWizard::tr("Anyscale knows each cluster as one cloud resource, and the operator needs its ID.")},
        {SetupWizard::tr("Identity and storage"),
         SetupWizard::tr("How the operator signs in, and where workloads keep logs and files.")},
        {SetupWizard::tr("Instance types"),
         SetupWizard::tr("The pod sizes that your users can choose from, proposed from the pools.")},
        {SetupWizard::tr("Networking"),
         SetupWizard::tr("How dashboards, workspaces and services are reached from outside.")},
        {SetupWizard::tr("Review"), SetupWizard::tr("What will be made. Nothing has been changed yet.")},
        {SetupWizard::tr("Deploy or export"), SetupWizard::tr("Deploy now, or take the folder to your own pipeline.")},
        {SetupWizard::tr("Verify"), SetupWizard::tr("Check the installation, and run a first job.")}};
}

} // namespace

SetupWizard::SetupWizard(QWidget *parent, const Setup &setup, Document &document, Sessions &sessions,
                         QSettings &settings)
    : QDialog(parent), m_draft(new SetupDraft(setup, document, sessions, settings, this)),
      m_stages(new OutlineList("stages", tr("Steps"))), m_header(new PageHeader({}, {})), m_steps(new QStackedWidget),
      m_token(keyRowFor(document, "global.auth.anyscaleCliToken")), m_objection(new Banner("stepObjection")),
      m_back(parts::pushButton("back", tr("&Back"), this,
                               [this] { showStage(static_cast<int>(this->setup().stage) - 1); })),
      m_next(parts::pushButton("next", {}, this, [this] {
          this->setup().stage == Setup::Stage::Verify ? complete()
                                                      : showStage(static_cast<int>(this->setup().stage) + 1);
      }))
{
    setObjectName("setupWizard");
    setWindowTitle(tr("Guided set-up"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_stages->setFocusPolicy(Qt::NoFocus);
    m_next->setDefault(true);

    auto *body = new QWidget;
    QVBoxLayout *layout = parts::column(body);
    layout->setSpacing(theme::margin);
    auto *card = new Card({}, m_steps);
    card->body()->addWidget(m_token);
    layout->addWidget(m_header);
    layout->addWidget(card, 1);
    layout->addWidget(m_objection);
    layout->addLayout(parts::row(
        {parts::pushButton("closeSetup", tr("Close"), this, [this] { reject(); }), nullptr, m_back, m_next}));
    QWidget *stages = m_stages->onCard();
    stages->setFixedWidth(36 * fontMetrics().horizontalAdvance(u'x'));
    QHBoxLayout *sides = parts::row({stages, body});
    sides->setContentsMargins(QMargins() + theme::wide);
    sides->setSpacing(theme::wide);
    setLayout(sides);

    connect(m_draft, &SetupDraft::changed, this, &SetupWizard::showState);
    connect(&document, &Document::analysisChanged, this, &SetupWizard::showState);
    connect(&document, &Document::findingsChanged, this, &SetupWizard::showState);
    connect(&document, &Document::failed, this,
            [this](const Error &error) { m_objection->display(Severity::Error, error.text()); });
    connect(m_stages, &RowView::currentRowChanged, this, [this] {
        // A click leads back only, since each step needs the answers before it.
        if (const int row = m_stages->currentPosition();
            row < static_cast<int>(this->setup().stage) && !isChangeRunning(*this))
            showStage(row);
    });
    connect(m_stages, &RowView::currentRowChanged, this, &SetupWizard::showStages, Qt::QueuedConnection);
    // What a 1366×768 screen leaves beside a panel and the window's frame.
    resize(1120, 660);
    open();
    showStage(static_cast<int>(setup.stage));
}

SetupStep *SetupWizard::makeStep(Setup::Stage stage)
{
    switch (stage) {
    case Setup::Stage::Tools:
        return new ToolsStep(*m_draft);
    case Setup::Stage::Cluster:
        return new ClusterStep(*m_draft);
    case Setup::Stage::Resource:
        return new ResourceChoiceStep(*m_draft);
    case Setup::Stage::Identity:
        return new IdentityStep(*m_draft);
    case Setup::Stage::Types:
        return new TypesStep(*m_draft);
    case Setup::Stage::Networking:
        return new NetworkingStep(*m_draft);
    case Setup::Stage::Review:
        return new ReviewStep(*m_draft);
    case Setup::Stage::Deploy:
        return new DeployStep(*m_draft);
    default:
        return new FinishStep(*m_draft);
    }
}

void SetupWizard::showStage(int stage)
{
    if (!m_made.contains(stage)) {
        SetupStep *step = *m_made.insert(stage, makeStep(static_cast<Setup::Stage>(stage)));
        m_steps->addWidget(step);
        for (TaskRunner *runner : step->findChildren<TaskRunner *>()) {
            connect(runner, &TaskRunner::started, this, &SetupWizard::showState);
            connect(runner, &TaskRunner::finished, this, &SetupWizard::showState);
        }
    }
    m_draft->change([stage](Setup &setup) { setup.stage = static_cast<Setup::Stage>(stage); });
    m_header->setTitle(stageTexts()[stage].first);
    m_header->setLine(stageTexts()[stage].second);
    m_token->hide();
    m_steps->setCurrentWidget(m_made[stage]);
    m_made[stage]->enter();
    showState();
    // Tab goes from the buttons round to the step's first field, and Enter goes on.
    m_next->setFocus();
}

void SetupWizard::showState()
{
    const Document &document = m_draft->document;
    if (!document.isOpen())
        return;
    const Setup::Stage stage = setup().stage;
    const bool isBusy = isChangeRunning(*this);
    const QString objection =
        isBusy ? tr("Wait until this step has ended, or cancel it.")
               : setup().objection(document.environment(), *document.analysis(), document.findings());
    // What the step already says, beside its field or among its findings, is not said again.
    const QList<Banner *> notes = m_steps->findChildren<Banner *>();
    const bool isShown = !objection.isEmpty() && std::ranges::any_of(notes, [&](const Banner *note) {
        return note->isVisible() && note->text().contains(objection);
    });
    m_objection->display(Severity::Info, isShown ? tr("Put right what is marked above to go on.") : objection);
    m_next->setText(stage == Setup::Stage::Verify ? tr("&Finish") : tr("&Next"));
    m_next->setEnabled(objection.isEmpty());
    m_back->setEnabled(stage != Setup::Stage::Tools && !isBusy);
    showStages();
    if (stage > Setup::Stage::Identity && stage < Setup::Stage::Verify && document.isSettled()
        && setup().lacksToken(*document.analysis()))
        m_token->show();
    m_token->refresh(document.valuesAtActiveLayer(), true);
}

void SetupWizard::showStages()
{
    const int current = static_cast<int>(setup().stage);
    std::vector<TableRow> rows;
    for (int stage = 0; const auto &[title, purpose] : stageTexts()) {
        const QString state = stage < current ? QStringLiteral("✓") : QString();
        rows.push_back(
            OutlineList::rowFor(QStringLiteral("%1.  %2").arg(++stage).arg(title), {}, state, theme::Role::Added));
    }
    m_stages->setRows(std::move(rows));
    m_stages->setCurrentPosition(current);
}

void SetupWizard::reject()
{
    if (confirmNoChangeRuns(*this, m_draft->document.prompts()))
        QDialog::reject();
}

void SetupWizard::complete()
{
    const Environment input = m_draft->document.environment();
    Setup written = setup();
    written.folder = written.writtenFolder;
    const Result<SetupFolder> folder = SetupFolder::of(written, input);
    if (const Result<void> saved = folder.and_then(&SetupFolder::write); !saved) {
        m_objection->display(Severity::Error, saved.error().text());
        return;
    }
    m_draft->discard();
    accept();
    emit completed(folder->project, folder->environment, secretsOf(input));
}

} // namespace pw
