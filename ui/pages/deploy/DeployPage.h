#pragma once

#include "document/Sessions.h"
#include "widgets/Page.h"

class QStackedWidget;

namespace pw {

class ClusterJobs;
class TargetBar;

/// From the values to a running release. Nothing is contacted until the user asks for it.
class DeployPage : public Page {
    Q_OBJECT

public:
    DeployPage(Document &document, Sessions &sessions);

protected:
    void refresh() override;

private:
    QWidget *makeExportView();
    QWidget *makeHelmView();

    Sessions &m_sessions;
    TargetBar *m_target;
    ClusterJobs *m_jobs;
    /// In the order of Target::Kind.
    QStackedWidget *m_views;
};

} // namespace pw
