#pragma once

#include "document/ClusterSession.h"
#include "operations/OperationRunner.h"
#include "operations/helm/ReleaseOperations.h"

class QCheckBox;

namespace pw {

class ProposalPanel;

/// Starts the release's operations, and keeps their proposal in view until it is applied.
class PlanTab : public QWidget {
    Q_OBJECT
public:
    PlanTab(Document &document, ClusterSession &session, TaskView &jobs);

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
    void offerRemedy(const Error &error);

    Document &m_document;
    ClusterSession &m_session;
    TaskView &m_jobs;
    OperationRunner *m_operations;
    Maker m_maker;
    Banner *m_summary;
    ProposalPanel *m_panel;
    QCheckBox *m_sendsDryRun;
    QPushButton *m_apply;
};

} // namespace pw
