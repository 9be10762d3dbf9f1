#include "pages/deploy/PlanTab.h"

#include "operations/ProposalPanel.h"

#include <QCheckBox>

namespace pw {
PlanTab::PlanTab(Document &document, ClusterSession &session, TaskView &jobs)
    : m_document(document), m_session(session), m_jobs(jobs), m_operations(new OperationRunner(document, jobs)),
      m_summary(new Banner("planSummary")), m_panel(new ProposalPanel),
      m_sendsDryRun(new QCheckBox(tr("Dry-run pods"))),
      m_apply(parts::pushButton("applyPlan", {}, this, [this] { m_operations->review(); }))
{
    m_sendsDryRun->setObjectName("sendsDryRun");
    m_sendsDryRun->setToolTip(parts::toolTip(
        tr("Also sends the previewed pods and ingresses as a dry run, so that quotas and admission policies answer.")));
    auto *waits = new QCheckBox(tr("Wait until Ready"));
    waits->setObjectName("waitsForReady");
    waits->setChecked(m_operations->options.waits);
    m_apply->setIcon(theme::icon("deploy"));

    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row({parts::pushButton("makePlan", tr("Plan"), this, [this] { makePlan(ops::deploy); }),
                                  m_sendsDryRun, nullptr, waits, m_apply}));
    layout->addWidget(m_summary);
    layout->addWidget(m_panel, 100);
    layout->addStretch(1);

    connect(waits, &QCheckBox::toggled, this, [this](bool isOn) { m_operations->options.waits = isOn; });
    connect(&document, &Document::inputChanged, this, &PlanTab::showPlan);
    connect(&session, &ClusterSession::changed, m_operations, &OperationRunner::forget);
    connect(m_operations, &OperationRunner::proposalChanged, this, &PlanTab::showPlan);
    connect(m_operations, &OperationRunner::applied, this, &PlanTab::applied);
    connect(m_operations, &OperationRunner::applyFailed, this, &PlanTab::applied);
    connect(&jobs.runner(), &TaskRunner::failed, this, &PlanTab::offerRemedy);
    showPlan();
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
            emit planShown();
        });
}

void PlanTab::showPlan()
{
    const std::optional<Proposal> &proposal = m_operations->proposal();
    m_panel->setVisible(proposal.has_value());
    m_apply->setText(proposal ? proposal->confirmation.verb + u'…' : tr("Apply…"));
    m_apply->setEnabled(false);
    if (!proposal) {
        m_summary->display(Severity::Info, tr("A plan shows what would change in the values, the manifests and the "
                                              "pods, and checks the cluster. It changes nothing."));
    } else if (const Result<void> fresh = proposal->checkIsFor(m_document.environment()); !fresh) {
        m_summary->display(Severity::Warning, fresh.error().message, tr("Plan again"),
                           [this] { m_operations->planAgain(); });
    } else if (const Result<void> passed = proposal->checkPassed(); !passed) {
        m_summary->display(Severity::Error, passed.error().sentence());
    } else {
        m_summary->display(proposal->warnings.isEmpty() ? Severity::Info : Severity::Warning,
                           (proposal->environmentLine() + u'\n' + proposal->title).trimmed());
        m_apply->setEnabled(!proposal->changesNothing);
    }
}

void PlanTab::offerRemedy(const Error &error)
{
    if (m_jobs.runner().isOutdated())
        return;
    if (error.code == u"release-pending")
        m_jobs.report(Severity::Error, error.text(), tr("Roll back…"), [this] { planRollback(0); });
    else if (error.code == u"release-owned")
        m_jobs.report(Severity::Error, error.text(), tr("Plan anyway"), [this] { makePlan(Maker(m_maker), true); });
}

} // namespace pw
