#pragma once

#include "itemmodels/RowView.h"
#include "operations/ClusterJobs.h"
#include "operations/helm/Installation.h"

namespace pw {

class Card;
class EmptyState;
class Pill;
class ProposalPanel;
struct OperatorHealth;

/// The release as it is: its state, the operator's health, its revisions and its drift.
class ReleaseTab : public QWidget {
    Q_OBJECT

public:
    ReleaseTab(Document &document, ClusterJobs &jobs);

    /// What was read is out of date.
    void forget();
    void readIfUnread();

signals:
    void rollbackRequested(int revision);
    void uninstallRequested();
    void deployRequested();

private:
    void read();
    void showState(const OperatorHealth &health);
    void showHistory();
    void showDrift();
    void adviseOnDrift(const Installation &installation, bool hasDrift);
    void updateActions();
    void compare();
    void adopt();

    Document &m_document;
    ClusterJobs &m_jobs;
    std::optional<Installation> m_installation;
    Pill *m_revision;
    Pill *m_chart;
    Pill *m_health;
    Banner *m_state;
    RowView *m_history;
    Banner *m_driftNote;
    ProposalPanel *m_drift;
    EmptyState *m_calm;
    Card *m_calmCard;
    Card *m_historyCard;
    QAction *m_compare;
    QAction *m_rollback;
    QAction *m_uninstall;
};

} // namespace pw
