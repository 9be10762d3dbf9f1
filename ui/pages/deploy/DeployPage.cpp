#include "pages/deploy/DeployPage.h"

#include "pages/deploy/ChoresTab.h"
#include "pages/deploy/ExtensionPanel.h"
#include "pages/deploy/PendingTab.h"
#include "pages/deploy/PlanTab.h"
#include "pages/deploy/ReleaseTab.h"
#include "pages/deploy/TargetBar.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace pw {

DeployPage::DeployPage(Document &document, Workspace &workspace, Sessions &sessions)
    : Page(document), m_sessions(sessions), m_target(new TargetBar(document, sessions.cluster)),
      m_jobs(new ClusterJobs("deployJobs", sessions.cluster)), m_views(new QStackedWidget)
{
    auto *extension = m_extension = new ExtensionPanel(document, workspace, sessions);
    connect(extension, &Page::commandRequested, this, &Page::commandRequested);
    connect(extension, &Page::formRequested, this, &Page::formRequested);
    m_views->addWidget(makeExportView());
    m_views->addWidget(makeHelmView(workspace));
    m_views->addWidget(extension);
    m_jobs->disableWhileBusy(m_target);
    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addWidget(m_target);
    layout->addWidget(m_views, 1);
}

QWidget *DeployPage::makeExportView()
{
    auto *note = new Banner("exportOnly");
    note->display(Severity::Info,
                  tr("These values are tied to no cluster. Choose a target to deploy them from here, or export them "
                     "for your own pipeline."),
                  tr("Deploy with Helm"), [this] {
                      const Result<KubeClient> kube = m_sessions.cluster.client();
                      m_sessions.cluster.changeTarget([&](Target &target) {
                          target.kind = Target::Kind::Helm;
                          target.context = kube ? kube->context().name : target.context;
                      });
                  });
    auto *view = new QWidget;
    QVBoxLayout *layout = parts::column(view);
    layout->addWidget(note);
    layout->addStretch(1);
    return view;
}

QWidget *DeployPage::makeHelmView(Workspace &workspace)
{
    ClusterSession &cluster = m_sessions.cluster;
    auto *plan = m_plan = new PlanTab(document(), workspace, cluster, *m_jobs);
    auto *release = new ReleaseTab(document(), *m_jobs);
    auto *pending = new PendingTab(document(), *m_jobs);
    auto *chores = new ChoresTab(document(), cluster, *m_jobs);
    QTabWidget *tabs = parts::tabs("deployTabs");
    parts::addTabs(tabs, {{plan, tr("Plan")},
                          {release, tr("Release and drift")},
                          {pending, tr("Pending pods")},
                          {chores, tr("Chores")}});
    // The plan stays usable, since it shows how a change goes.
    for (QWidget *part : std::initializer_list<QWidget *>{tabs->tabBar(), release, pending, chores})
        m_jobs->disableWhileBusy(part);

    connect(tabs, &QTabWidget::currentChanged, this, [=] {
        if (tabs->currentWidget() == release)
            release->readIfUnread();
        else if (tabs->currentWidget() == pending)
            pending->read();
    });
    connect(plan, &PlanTab::planShown, tabs, [=] { tabs->setCurrentWidget(plan); });
    connect(plan, &PlanTab::applied, release, &ReleaseTab::forget);
    connect(plan, &PlanTab::applied, chores, &ChoresTab::forget);
    connect(release, &ReleaseTab::rollbackRequested, plan, &PlanTab::planRollback);
    connect(release, &ReleaseTab::uninstallRequested, plan, &PlanTab::planUninstall);
    connect(chores, &ChoresTab::configMapUpdateRequested, plan, &PlanTab::planConfigMapUpdate);
    connect(&cluster, &ClusterSession::changed, this, [=] {
        // An answer about the former target must not be shown as this one's.
        release->forget();
        pending->forget();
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
}

} // namespace pw
