#pragma once

#include "itemmodels/RowView.h"
#include "operations/ClusterJobs.h"
#include "operations/helm/Installation.h"

namespace pw {

class CodeView;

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

private:
    void read();
    void showHistory(const QStringList &health, bool isReady);
    void showDrift();
    void updateActions();
    void compare();
    void adopt();

    Document &m_document;
    ClusterJobs &m_jobs;
    std::optional<Installation> m_installation;
    Banner *m_state;
    RowView *m_history;
    Banner *m_driftNote;
    CodeView *m_drift;
    QAction *m_compare;
    QAction *m_rollback;
    QAction *m_uninstall;
};

} // namespace pw
