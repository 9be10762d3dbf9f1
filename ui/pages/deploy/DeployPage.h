#pragma once

#include "document/Sessions.h"
#include "widgets/Page.h"

class QStackedWidget;
class QTabWidget;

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
    void showHeader();

    Sessions &m_sessions;
    TargetBar *m_target;
    /// The target gives its room to a plan, until this is checked again.
    QAction *m_showsTarget;
    ClusterJobs *m_jobs;
    QTabWidget *m_tabs = nullptr;
    PlanTab *m_plan = nullptr;
    ExtensionPanel *m_extension = nullptr;
    /// In the order of Target::Kind.
    QStackedWidget *m_views;
};

} // namespace pw
