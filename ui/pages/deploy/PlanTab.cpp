#include "pages/deploy/PlanTab.h"

#include "operations/ProposalPanel.h"
#include "operations/helm/Revisions.h"
#include "pages/deploy/RevisionStrip.h"
#include "pages/deploy/RevisionsDialog.h"

#include "theme/Card.h"
#include "theme/EmptyState.h"
#include <QMenu>

namespace pw {
PlanTab::PlanTab(Document &document, Workspace &workspace, ClusterSession &session, ClusterJobs &jobs)
    : m_document(document), m_workspace(workspace), m_session(session), m_jobs(jobs),
      m_operations(new OperationRunner(document, jobs)), m_summary(new Banner("planSummary")),
      m_panel(new ProposalPanel),
      m_empty(
          new Card({}, new EmptyState("deploy", tr("No plan yet"),
                                      tr("A plan shows what would change in the values, the manifests and the "
                                         "pods, and checks the cluster. It changes nothing."),
                                      {parts::primaryButton("makePlan", tr("Plan"), this, [this] { planDeploy(); })}))),
      m_sendsDryRun(parts::action("sendsDryRun", tr("Send the pods as a dry run"), {}, this, {})),
      m_planAgain(parts::pushButton("makePlan", tr("Plan a deploy"), this, [this] { planDeploy(); })),
      m_apply(parts::primaryButton("applyPlan", {}, this, [this] { m_operations->review(); })),
      m_controls(makeControls()), m_history(new RevisionStrip), m_historyCard(new Card(tr("History"), m_history)),
      m_historyReader(new TaskRunner(this))
{
    m_operations->nameEditsIn(workspace);
    m_historyCard->addActions({parts::button(parts::action("compareHistory", tr("Compare…"), "compare", this, [this] {
        compare(m_installation ? m_installation->revision() : 0);
    }))});
    m_historyCard->body()->setContentsMargins(theme::wide, theme::tight, theme::wide, theme::gap);
    m_historyCard->body()->setSpacing(0);
    jobs.disableWhileBusy(m_controls);
    jobs.disableWhileBusy(m_empty);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_summary);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_panel, 1);
    layout->addWidget(m_historyCard);

    connect(&document, &Document::inputChanged, this, &PlanTab::showPlan);
    connect(&workspace, &Workspace::changed, this, &PlanTab::showPlan);
    connect(&session, &ClusterSession::changed, this, [this] {
        m_installation.reset();
        m_historyReader->markOutdated();
        m_operations->forget();
    });
    connect(m_operations, &OperationRunner::proposalChanged, this, [this] {
        m_showsRun = false;
        showPlan();
    });
    connect(m_operations, &OperationRunner::applying, this, [this] {
        m_showsRun = true;
        m_jobs.foldLog();
        showPlan();
    });
    connect(&jobs.runner(), &TaskRunner::progressed, m_panel, &ProposalPanel::showProgress);
    connect(m_operations, &OperationRunner::applyFailed, this, &PlanTab::showFailure);
    connect(this, &PlanTab::applied, this, &PlanTab::readHistory);
    connect(m_history, &RevisionStrip::clicked, this, &PlanTab::compare);
    connect(m_operations, &OperationRunner::applied, this, &PlanTab::applied);
    connect(m_operations, &OperationRunner::applyFailed, this, &PlanTab::applied);
    connect(&jobs.runner(), &TaskRunner::failed, this, &PlanTab::offerRemedy);
    showPlan();
}

QWidget *PlanTab::makeControls()
{
    QAction *waits = parts::action("waitsForReady", tr("Wait until the operator is Ready"), {}, this, {});
    QAction *options = parts::action("planOptions", tr("Options"), "values", this, {});
    auto *menu = new QMenu(this);
    for (QAction *option : {m_sendsDryRun, waits}) {
        option->setCheckable(true);
        menu->addAction(option);
    }
    options->setMenu(menu);
    waits->setChecked(m_operations->options.waits);
    connect(waits, &QAction::toggled, this, [this](bool isOn) { m_operations->options.waits = isOn; });
    auto *controls = new QWidget;
    controls->setLayout(parts::row({parts::button(options), m_planAgain, m_apply}));
    return controls;
}

void PlanTab::compare(int revision)
{
    if (m_installation)
        new RevisionsDialog(window(), *m_installation, revision, m_document.showsSecrets());
}

void PlanTab::planDeploy()
{
    makePlan(ops::deploy);
}

void PlanTab::planRollback(int revision)
{
    makePlan([revision](const KubeClient &kube, const ReleaseOptions &options) {
        return ops::rollBack(kube, options, revision);
    });
}

void PlanTab::planUninstall()
{
    makePlan(ops::uninstall);
}

void PlanTab::planConfigMapUpdate()
{
    makePlan(ops::updateConfigMaps);
}

void PlanTab::makePlan(const Maker &maker, bool ignoresOwner)
{
    m_maker = maker;
    m_operations->plan(
        [this, ignoresOwner] {
            const ReleaseOptions options{.showsSecrets = m_document.showsSecrets(),
                                         .ignoresOwner = ignoresOwner,
                                         .sendsDryRun = m_sendsDryRun->isChecked()};
            return m_session.connectedClient().map([&](const KubeClient &kube) { return m_maker(kube, options); });
        },
        [this](const Proposal &proposal) {
            m_panel->setProposal(proposal);
            readHistory();
            emit planShown();
        });
}

void PlanTab::showPlan()
{
    const std::optional<Proposal> &proposal = m_operations->proposal();
    m_empty->setVisible(!showsPlan());
    m_panel->setVisible(showsPlan());
    m_planAgain->setVisible(showsPlan());
    m_apply->setVisible(proposal && !proposal->changesNothing);
    m_apply->setEnabled(false);
    m_summary->clear();
    if (proposal) {
        m_headline = proposal->title;
        const QString &verb = proposal->confirmation.verb;
        m_apply->setText(parts::withoutMnemonic(
            proposal->environment.isEmpty() ? verb + u'…' : tr("%1 in %2…").arg(verb, proposal->environment)));
        showSummary(*proposal);
    }
    showHistory();
    emit changed();
}

void PlanTab::showSummary(const Proposal &proposal)
{
    if (const Result<void> fresh = proposal.checkIsFor(m_document.environment()); !fresh) {
        m_summary->display(Severity::Warning, fresh.error().message, tr("Plan again"),
                           [this] { m_operations->planAgain(); });
        return;
    }
    if (const Result<void> passed = proposal.allowed().checkPassed(); !passed) {
        m_summary->display(Severity::Error, passed.error().sentence());
        return;
    }
    m_apply->setEnabled(true);
    if (proposal.hazard) {
        m_summary->display(Severity::Error, proposal.hazard->text());
    } else if (proposal.usesValues && !m_workspace.unsavedFiles().isEmpty()) {
        m_summary->display(Severity::Warning, tr("This plan includes unsaved edits."), tr("Save and plan again"),
                           [this] {
                               if (m_workspace.save())
                                   m_operations->planAgain();
                           });
    }
}

void PlanTab::showFailure(const Error &error)
{
    // The pod's reason and log are in the panel, and all of it is in the log.
    if (m_panel->explainsFailure() && error.code != u"cancelled")
        m_jobs.report(Severity::Error, (error.message.section(u'\n', 0, 0) + u' ' + error.hint).trimmed(),
                      tr("Plan again"), [this] { m_operations->planAgain(); });
}

void PlanTab::readHistory()
{
    m_installation.reset();
    showHistory();
    const Result<KubeClient> kube = m_session.client();
    if (!kube)
        return;
    m_historyReader->start(
        {}, TaskRunner::Effect::Reads,
        [client = *kube, target = m_session.target()](const Task &task) {
            return Installation::read(client, target, task);
        },
        [this](const Installation &installation) {
            if (m_historyReader->isOutdated())
                return;
            m_installation = installation;
            showHistory();
        });
}

void PlanTab::showHistory()
{
    const std::optional<Proposal> &proposal = m_operations->proposal();
    m_historyCard->setVisible(m_installation && m_installation->exists() && showsPlan());
    const bool makesRevision = proposal && !proposal->changesNothing
                               && (proposal->reply["action"] == "upgrade" || proposal->reply["action"] == "rollback");
    if (m_installation)
        m_history->showHistory(*m_installation, makesRevision);
}

void PlanTab::recover()
{
    m_jobs.start(
        tr("Reading the release…"), TaskRunner::Effect::Reads,
        [](const KubeClient &kube, const Target &target, const Task &task) {
            return Installation::read(kube, target, task).map(lastGoodRevision);
        },
        [this](int revision) {
            if (revision > 0)
                planRollback(revision);
            else
                planUninstall();
        });
}

void PlanTab::offerRemedy(const Error &error)
{
    if (m_jobs.runner().isOutdated())
        return;
    if (error.code == u"release-pending")
        m_jobs.report(Severity::Error, error.text(), tr("Recover…"), [this] { recover(); });
    else if (error.code == u"release-owned")
        m_jobs.report(Severity::Error, error.text(), tr("Plan anyway"), [this] { makePlan(Maker(m_maker), true); });
}

} // namespace pw
