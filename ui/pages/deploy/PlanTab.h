#pragma once

#include "operations/ClusterJobs.h"
#include "operations/helm/Plan.h"

class QCheckBox;

namespace pw {

class PlanView;

/// Makes a plan, shows it, and applies it once the user has agreed.
class PlanTab : public QWidget {
    Q_OBJECT

public:
    PlanTab(Document &document, ClusterSession &session, ClusterJobs &jobs);

    void planDeploy();
    /// 0 for the previous revision.
    void planRollback(int revision);
    void planUninstall();
    void planConfigMapUpdate();

signals:
    void planShown();
    void applied();

private:
    using Planner = std::function<Result<Plan>(const KubeClient &, const Target &, const PlanOptions &, const Task &)>;

    void makePlan(const Planner &planner, bool ignoresOwner = false);
    void apply();
    void showPlan();
    void offerRemedy(const Error &error);

    Document &m_document;
    ClusterJobs &m_jobs;
    Planner m_planner;
    std::optional<Plan> m_plan;
    /// What the document held when the plan was made.
    Environment m_planned;
    bool m_isApplying = false;
    Banner *m_summary;
    PlanView *m_view;
    QCheckBox *m_sendsDryRun;
    QCheckBox *m_waits;
    QPushButton *m_apply;
};

} // namespace pw
