#pragma once

#include "operations/ClusterJobs.h"
#include "operations/OperationRunner.h"
#include "operations/helm/HeadBudget.h"

namespace pw {

/// Small jobs in the cluster that are no deployment.
class ChoresTab : public QWidget {
    Q_OBJECT

public:
    ChoresTab(Document &document, ClusterSession &session, ClusterJobs &jobs);

    void forget();

signals:
    void configMapUpdateRequested();

private:
    void importNodes();
    /// Asks for the ingress group, then finds the load balancer's hostname and stores it in the values.
    void askForLoadBalancerAddress();
    void readBudget();
    void showBudget(const HeadBudget &budget);

    Document &m_document;
    ClusterSession &m_session;
    ClusterJobs &m_jobs;
    OperationRunner *m_operations;
    Banner *m_budget;
};

} // namespace pw
