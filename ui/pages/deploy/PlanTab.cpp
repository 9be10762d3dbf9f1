#include "pages/deploy/PlanTab.h"

#include "operations/helm/Apply.h"
#include "pages/deploy/PlanView.h"

#include <QCheckBox>

namespace pw {
namespace {

Environment deployedPart(Environment input)
{
    input.values.exactChart = nullptr;
    return {.values = input.values, .target = input.target};
}

} // namespace

PlanTab::PlanTab(Document &document, ClusterSession &session, ClusterJobs &jobs)
    : m_document(document), m_jobs(jobs), m_summary(new Banner("planSummary")), m_view(new PlanView),
      m_sendsDryRun(new QCheckBox(tr("Dry-run pods"))), m_waits(new QCheckBox(tr("Wait until Ready"))),
      m_apply(parts::pushButton("applyPlan", {}, this, [this] { apply(); }))
{
    m_sendsDryRun->setObjectName("sendsDryRun");
    m_sendsDryRun->setToolTip(parts::toolTip(
        tr("Also sends the previewed pods and ingresses as a dry run, so that quotas and admission policies answer.")));
    m_waits->setObjectName("waitsForReady");
    m_waits->setChecked(true);
    m_apply->setIcon(theme::icon("deploy"));
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row({parts::pushButton("makePlan", tr("Plan"), this, [this] { planDeploy(); }),
                                  m_sendsDryRun, nullptr, m_waits, m_apply}));
    layout->addWidget(m_summary);
    layout->addWidget(m_view, 100);
    layout->addStretch(1);

    connect(&document, &Document::inputChanged, this, &PlanTab::showPlan);
    connect(&session, &ClusterSession::changed, this, [this] {
        m_plan.reset();
        showPlan();
    });
    connect(&jobs.runner(), &TaskRunner::failed, this, &PlanTab::offerRemedy);
    showPlan();
}

void PlanTab::planDeploy()
{

    makePlan([input = m_document.environment()](const KubeClient &kube, const Target &target,
                                                const PlanOptions &options, const Task &task) {
        Environment aimed = input;
        aimed.target = target;
        return pw::planDeploy(kube, aimed, options, task);
    });
}

void PlanTab::planRollback(int revision)
{
    makePlan([revision](const KubeClient &kube, const Target &target, const PlanOptions &options, const Task &task) {
        return pw::planRollback(kube, target, revision, options, task);
    });
}

void PlanTab::planUninstall()
{
    makePlan(pw::planUninstall);
}

void PlanTab::planConfigMapUpdate()
{
    makePlan([input = m_document.environment()](const KubeClient &kube, const Target &target,
                                                const PlanOptions &options, const Task &task) {
        return pw::planConfigMapUpdate(kube, Analysis(input.values), target, options, task);
    });
}

void PlanTab::makePlan(const Planner &planner, bool ignoresOwner)
{
    m_planner = planner;
    m_plan.reset();
    showPlan();
    const PlanOptions options{m_document.showsSecrets(), ignoresOwner, m_sendsDryRun->isChecked()};
    m_jobs.start(
        tr("Planning…"), TaskRunner::Effect::Reads,
        [planner, options](const KubeClient &kube, const Target &target, const Task &task) {
            return planner(kube, target, options, task);
        },
        [this](const Plan &plan) {
            m_plan = plan;
            m_view->setPlan(plan);
            showPlan();
            emit planShown();
        });
    m_planned = deployedPart(m_document.environment());
}

void PlanTab::showPlan()
{
    const bool usesValues =
        m_plan && m_plan->action != Plan::Action::Rollback && m_plan->action != Plan::Action::Uninstall;
    const bool isStale = usesValues && deployedPart(m_document.environment()) != m_planned;
    m_view->setVisible(m_plan.has_value());
    m_apply->setText(m_plan ? m_plan->verb() + u'…' : tr("Apply…"));
    m_apply->setEnabled(m_plan && !isStale && !m_plan->changesNothing && m_plan->checkPassed());
    if (!m_plan)
        m_summary->display(Severity::Info, tr("A plan shows what would change in the values, the manifests and the "
                                              "pods, and checks the cluster. It changes nothing."));
    else if (isStale)
        m_summary->display(Severity::Warning, tr("The values have changed since this plan was made."), tr("Plan again"),
                           [this] { planDeploy(); });
    else if (const Result<void> passed = m_plan->checkPassed(); !passed)
        m_summary->display(Severity::Error, passed.error().sentence());
    else
        m_summary->display(m_plan->warnings.isEmpty() ? Severity::Info : Severity::Warning, m_plan->summary());
}

void PlanTab::apply()
{
    if (!m_plan)
        return;
    const Plan plan = *m_plan;
    if (!m_document.prompts().confirm(
            plan.summary(),
            (QStringList{tr("The cluster is %1.").arg(plan.before.server)} + plan.warnings).join("\n\n"), plan.verb()))
        return;
    m_isApplying = true;
    m_jobs.start(
        plan.summary(), TaskRunner::Effect::Changes,
        [plan, options = ApplyOptions{m_waits->isChecked()}](const KubeClient &kube, const Target &, const Task &task) {
            return applyPlan(kube, plan, options, task);
        },
        [this](int revision) {
            m_isApplying = false;
            m_plan.reset();
            showPlan();
            m_jobs.report(Severity::Info,
                          revision > 0 ? tr("Done. The release is at revision %1.").arg(revision) : tr("Done."));
            emit applied();
        });
}

void PlanTab::offerRemedy(const Error &error)
{
    if (std::exchange(m_isApplying, false)) {
        // Whatever has happened, the release may no longer be what the plan was made for.
        m_plan.reset();
        showPlan();
        m_jobs.report(Severity::Error, error.text(), tr("Plan again"), [this] { makePlan(Planner(m_planner)); });
        emit applied();
    } else if (error.code == u"release-pending") {
        m_jobs.report(Severity::Error, error.text(), tr("Roll back…"), [this] { planRollback(0); });
    } else if (error.code == u"release-owned") {
        m_jobs.report(Severity::Error, error.text(), tr("Plan anyway"), [this] { makePlan(Planner(m_planner), true); });
    }
}

} // namespace pw
