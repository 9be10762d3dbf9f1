#pragma once

#include "operations/ClusterJobs.h"
#include "operations/OperationRunner.h"
#include "operations/helm/Installation.h"
#include "operations/helm/ReleaseOperations.h"

class QCheckBox;

namespace pw {

class ProposalPanel;
class RevisionStrip;

/// Starts the release's operations, and keeps their proposal in view, also while and after it is applied.
class PlanTab : public QWidget {
    Q_OBJECT
public:
    PlanTab(Document &document, Workspace &workspace, ClusterSession &session, ClusterJobs &jobs);

    void planDeploy();
    /// 0 for the previous revision.
    void planRollback(int revision);
    void planUninstall();
    void planConfigMapUpdate();

signals:
    void planShown();
    /// The release may have changed.
    void applied();

private:
    using Maker = std::function<OperationPtr(const KubeClient &, const ReleaseOptions &)>;

    void makePlan(const Maker &maker, bool ignoresOwner = false);
    void showPlan();
    void showSummary(const Proposal &proposal);
    void showFailure(const Error &error);
    void readHistory();
    void showHistory();
    void recover();
    void offerRemedy(const Error &error);

    Document &m_document;
    Workspace &m_workspace;
    ClusterSession &m_session;
    ClusterJobs &m_jobs;
    OperationRunner *m_operations;
    Maker m_maker;
    Banner *m_summary;
    ProposalPanel *m_panel;
    QCheckBox *m_sendsDryRun;
    QPushButton *m_apply;
    RevisionStrip *m_history;
    /// Apart from the page's, whose last words it would replace.
    TaskRunner *m_historyReader;
    std::optional<Installation> m_installation;
    /// Whether the panel shows a proposal that is being applied, or has been.
    bool m_showsRun = false;
};

} // namespace pw
