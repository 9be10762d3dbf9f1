#pragma once

#include "itemmodels/RowView.h"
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
    void explain();

    Document &m_document;
    ClusterJobs &m_jobs;
    RowView *m_pods;
    QLabel *m_explanation;
    QLabel *m_hidden;
};

} // namespace pw
