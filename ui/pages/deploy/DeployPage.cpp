#include "pages/deploy/DeployPage.h"

#include "pages/deploy/ChoresTab.h"
#include "pages/deploy/ExtensionPanel.h"
#include "pages/deploy/PlanTab.h"
#include "pages/deploy/ReleaseTab.h"
#include "pages/deploy/TargetBar.h"

#include "theme/Card.h"
#include "theme/EmptyState.h"
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace pw {

DeployPage::DeployPage(Document &document, Workspace &workspace, Sessions &sessions)
    : Page(document), m_sessions(sessions), m_target(new TargetBar(document, sessions.cluster)),
      m_showsTarget(parts::action("showTarget", tr("Target"), "edit", this, {})),
      m_jobs(new ClusterJobs("deployJobs", sessions.cluster)), m_views(new QStackedWidget)
{
    auto *extension = m_extension = new ExtensionPanel(document, workspace, sessions);
    connect(extension, &Page::commandRequested, this, &Page::commandRequested);
    connect(extension, &Page::formRequested, this, &Page::formRequested);
    m_views->addWidget(makeExportView());
    m_views->addWidget(makeHelmView(workspace));
    m_views->addWidget(new Card(tr("AKS extension"), extension));
    m_jobs->disableWhileBusy(m_target);
    m_showsTarget->setCheckable(true);
    m_showsTarget->setChecked(true);
    QVBoxLayout *layout = startLayout(tr("Deploy"), {});
    header().addActions({parts::button(m_showsTarget), m_plan->controls()});
    QHBoxLayout *sides = parts::row({m_target, m_views});
    sides->setSpacing(theme::margin);
    sides->setStretch(1, 1);
    layout->addLayout(sides, 1);

    connect(m_showsTarget, &QAction::toggled, m_target, &QWidget::setVisible);
    connect(&document, &Document::wasReset, this, [this] { m_showsTarget->setChecked(true); });
}

QWidget *DeployPage::makeExportView()
{
    const auto useHelm = [this] {
        const Result<KubeClient> kube = m_sessions.cluster.client();
        m_sessions.cluster.changeTarget([&](Target &target) {
            target.kind = Target::Kind::Helm;
            target.context = kube ? kube->context().name : target.context;
        });
    };
    return new Card({}, new EmptyState("deploy", tr("These values are tied to no cluster"),
                                       tr("Choose a target to deploy them from here, or export them for your own "
                                          "pipeline."),
                                       {parts::primaryButton("exportOnly", tr("Deploy with Helm"), this, useHelm),
                                        parts::pushButton("openExport", tr("Export"), this,
                                                          [this] { emit commandRequested("pageExport"); })}));
}

QWidget *DeployPage::makeHelmView(Workspace &workspace)
{
    ClusterSession &cluster = m_sessions.cluster;
    auto *plan = m_plan = new PlanTab(document(), workspace, cluster, *m_jobs);
    auto *release = new ReleaseTab(document(), *m_jobs);
    auto *chores = new ChoresTab(document(), cluster, *m_jobs);
    QTabWidget *tabs = m_tabs = parts::tabs("deployTabs");
    parts::addTabs(tabs, {{plan, tr("Plan")}, {release, tr("Release and drift")}, {chores, tr("Chores")}});
    // The plan stays usable, since it shows how a change goes.
    for (QWidget *part : std::initializer_list<QWidget *>{tabs->tabBar(), release, chores})
        m_jobs->disableWhileBusy(part);

    connect(tabs, &QTabWidget::currentChanged, this, [=, this] {
        m_showsTarget->setChecked(tabs->currentWidget() == plan && plan->headline().isEmpty());
        showHeader();
        if (tabs->currentWidget() == release)
            release->readIfUnread();
    });
    connect(plan, &PlanTab::planShown, this, [this] {
        m_tabs->setCurrentWidget(m_plan);
        m_showsTarget->setChecked(false);
    });
    connect(plan, &PlanTab::changed, this, &DeployPage::showHeader);
    connect(release, &ReleaseTab::deployRequested, plan, &PlanTab::planDeploy);
    connect(plan, &PlanTab::applied, release, &ReleaseTab::forget);
    connect(plan, &PlanTab::applied, chores, &ChoresTab::forget);
    connect(release, &ReleaseTab::rollbackRequested, plan, &PlanTab::planRollback);
    connect(release, &ReleaseTab::uninstallRequested, plan, &PlanTab::planUninstall);
    connect(chores, &ChoresTab::configMapUpdateRequested, plan, &PlanTab::planConfigMapUpdate);
    connect(&cluster, &ClusterSession::changed, this, [=] {
        // An answer about the former target must not be shown as this one's.
        release->forget();
        chores->forget();
    });

    auto *view = new QWidget;
    QVBoxLayout *layout = parts::column(view);
    layout->addWidget(tabs, 1);
    layout->addWidget(m_jobs);
    return view;
}

void DeployPage::plan()
{
    if (environment().target.kind == Target::Kind::Helm)
        m_plan->planDeploy();
    else if (environment().target.kind == Target::Kind::AksExtension)
        m_extension->plan(false);
}

void DeployPage::refresh()
{
    m_target->refresh();
    m_views->setCurrentIndex(static_cast<int>(document().environment().target.kind));
    showHeader();
}

void DeployPage::showHeader()
{
    const Target &target = environment().target;
    const bool isHelm = target.kind == Target::Kind::Helm;
    const bool showsPlan = isHelm && m_tabs->currentWidget() == m_plan;
    m_plan->controls()->setVisible(showsPlan);
    if (showsPlan && !m_plan->headline().isEmpty())
        header().setLine(m_plan->headline(), theme::Role::Text);
    else if (isHelm && !target.context.isEmpty())
        header().setLine(
            tr("The release %1/%2 in “%3”.").arg(target.kubernetesNamespace, target.release, target.context));
    else
        header().setLine(tr("What would change in the cluster, before anything does."));
}

} // namespace pw
