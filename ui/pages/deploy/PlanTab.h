#pragma once

#include "operations/ClusterJobs.h"
#include "operations/OperationRunner.h"
#include "operations/helm/Installation.h"
#include "operations/helm/ReleaseOperations.h"

namespace pw {

class Card;
class ProposalPanel;
class RevisionStrip;

/// Starts the release's operations, and keeps their proposal in view, also while and after it is applied.
class PlanTab : public QWidget {
    Q_OBJECT
public:
    PlanTab(Document &document, Workspace &workspace, ClusterSession &session, ClusterJobs &jobs);

    /// Its options and buttons, for the page's header.
    [[nodiscard]] QWidget *controls() const { return m_controls; }
    /// What the plan in view will do; empty if there is none.
    [[nodiscard]] QString headline() const { return showsPlan() ? m_headline : QString(); }

    void planDeploy();
    /// 0 for the previous revision.
    void planRollback(int revision);
    void planUninstall();
    void planConfigMapUpdate();

signals:
    void planShown();
    void changed();
    /// The release may have changed.
    void applied();

private:
    using Maker = std::function<OperationPtr(const KubeClient &, const ReleaseOptions &)>;

    void makePlan(const Maker &maker, bool ignoresOwner = false);
    QWidget *makeControls();
    [[nodiscard]] bool showsPlan() const { return m_operations->proposal() || m_showsRun; }
    void compare(int revision);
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
    QString m_headline;
    Banner *m_summary;
    ProposalPanel *m_panel;
    QWidget *m_empty;
    QAction *m_sendsDryRun;
    QPushButton *m_planAgain;
    QPushButton *m_apply;
    QWidget *m_controls;
    RevisionStrip *m_history;
    Card *m_historyCard;
    /// Apart from the page's, whose last words it would replace.
    TaskRunner *m_historyReader;
    std::optional<Installation> m_installation;
    /// Whether the panel shows a proposal that is being applied, or has been.
    bool m_showsRun = false;
};

} // namespace pw
