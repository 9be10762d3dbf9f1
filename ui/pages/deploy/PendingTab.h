#pragma once

#include "operations/ClusterJobs.h"

namespace pw {

/// The operator's Pending pods, each with why it waits.
class PendingTab : public QWidget {
    Q_OBJECT

public:
    PendingTab(Document &document, ClusterJobs &jobs);

    void read();
    void forget();

private:
    Document &m_document;
    ClusterJobs &m_jobs;
    QTreeWidget *m_pods;
    QLabel *m_explanation;
    QStringList m_explanations;
};

} // namespace pw
