#pragma once

#include "document/Sessions.h"
#include "widgets/Page.h"

class QStackedWidget;

namespace pw {

class ClusterJobs;
class ExtensionPanel;
class PlanTab;
class TargetBar;
class Workspace;

/// From the values to a running release. Nothing is contacted until the user asks for it.
class DeployPage : public Page {
    Q_OBJECT

public:
    DeployPage(Document &document, Workspace &workspace, Sessions &sessions);

    /// Plans a deploy of the values to their target. Without a target, the page asks for one.
    void plan();

protected:
    void refresh() override;

private:
    QWidget *makeExportView();
    QWidget *makeHelmView(Workspace &workspace);

    Sessions &m_sessions;
    TargetBar *m_target;
    ClusterJobs *m_jobs;
    PlanTab *m_plan = nullptr;
    ExtensionPanel *m_extension = nullptr;
    /// In the order of Target::Kind.
    QStackedWidget *m_views;
};

} // namespace pw
