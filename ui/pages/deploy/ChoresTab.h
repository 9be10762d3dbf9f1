#pragma once

#include "operations/ClusterJobs.h"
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
    void storeAddress(const QString &hostname);
    void readBudget();
    void showBudget(const HeadBudget &budget);

    Document &m_document;
    ClusterSession &m_session;
    ClusterJobs &m_jobs;
    Banner *m_budget;
};

} // namespace pw
