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

#include <QDir>
#include <QListWidget>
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
    : QDialog(parent), m_draft(new SetupDraft(setup, document, sessions, settings, this)), m_stages(new QListWidget),
      m_title(parts::heading({}, 1.4)), m_purpose(parts::paragraph({}, true)), m_steps(new QStackedWidget),
      m_token(keyRowFor(document, "global.auth.anyscaleCliToken")), m_objection(new Banner("stepObjection")),
      m_back(parts::pushButton("back", tr("&Back"), this, [this] { showStage(m_stages->currentRow() - 1); })),
      m_next(parts::pushButton("next", {}, this, [this] {
          this->setup().stage == Setup::Stage::Verify ? complete() : showStage(m_stages->currentRow() + 1);
      }))
{
    setObjectName("setupWizard");
    setWindowTitle(tr("Guided set-up"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_stages->setObjectName("stages");
    m_stages->setAccessibleName(tr("Steps"));
    m_stages->setFocusPolicy(Qt::NoFocus);
    m_stages->setFrameShape(QFrame::NoFrame);
    m_stages->setSpacing(theme::tight);
    for (const auto &[title, purpose] : stageTexts())
        m_stages->addItem(QStringLiteral("%1.  %2").arg(m_stages->count() + 1).arg(title));
    m_stages->setFixedWidth(m_stages->sizeHintForColumn(0) + theme::section);
    m_next->setDefault(true);

    auto *body = new QWidget;
    QVBoxLayout *layout = parts::column(body, theme::wide);
    layout->addWidget(m_title);
    layout->addWidget(m_purpose);
    layout->addWidget(m_steps, 1);
    layout->addWidget(m_token);
    layout->addWidget(m_objection);
    layout->addLayout(parts::row(
        {parts::pushButton("closeSetup", tr("Close"), this, [this] { reject(); }), nullptr, m_back, m_next}));
    setLayout(parts::row({m_stages, body}));
    this->layout()->setSpacing(0);

    connect(m_draft, &SetupDraft::changed, this, &SetupWizard::showState);
    connect(&document, &Document::analysisChanged, this, &SetupWizard::showState);
    connect(&document, &Document::findingsChanged, this, &SetupWizard::showState);
    connect(&document, &Document::failed, this,
            [this](const Error &error) { m_objection->display(Severity::Error, error.text()); });
    connect(m_stages, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row != static_cast<int>(this->setup().stage))
            showStage(row);
    });
    // What a 1366×768 screen leaves beside a panel and the window's frame.
    resize(1040, 660);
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
    m_stages->setCurrentRow(stage);
    m_title->setText(stageTexts()[stage].first);
    m_purpose->setText(stageTexts()[stage].second);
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
    m_objection->display(Severity::Info, objection);
    m_next->setText(stage == Setup::Stage::Verify ? tr("&Finish") : tr("&Next"));
    m_next->setEnabled(objection.isEmpty());
    m_back->setEnabled(stage != Setup::Stage::Tools && !isBusy);
    for (int row = 0; row < m_stages->count(); ++row) {
        const bool isReachable = row == static_cast<int>(stage) || (row < static_cast<int>(stage) && !isBusy);
        m_stages->item(row)->setFlags(isReachable ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
    }
    m_stages->setCurrentRow(static_cast<int>(stage));
    if (stage > Setup::Stage::Identity && stage < Setup::Stage::Verify && document.isSettled()
        && setup().lacksToken(*document.analysis()))
        m_token->show();
    m_token->refresh(document.valuesAtActiveLayer(), true);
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
    if (const Result<void> saved = SetupFolder::of(written, input).and_then(&SetupFolder::write); !saved) {
        m_objection->display(Severity::Error, saved.error().text());
        return;
    }
    m_draft->discard();
    accept();
    emit completed(QDir(written.folder).filePath(SetupFolder::projectFile), secretsOf(input));
}

} // namespace pw
