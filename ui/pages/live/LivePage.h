#pragma once

#include "document/Sessions.h"
#include "operations/live/LiveCost.h"
#include "widgets/Page.h"

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace pw {

class Banner;
class ContextPicker;
class DoctorTab;
class LiveNodesTab;
class LivePodsTab;
class LogTab;

/// What runs in the shown environment's cluster now, what waits, and whether the operator is well.
class LivePage : public Page {
    Q_OBJECT

public:
    LivePage(Document &document, Sessions &sessions);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget *makeInvitation();
    void showStanding(const ClusterState *state, const LiveCost &cost);
    void showPods(const QString &search);

    Sessions &m_sessions;
    QPushButton *m_disconnect;
    Banner *m_standing;
    Banner *m_hidden;
    ContextPicker *m_contexts;
    QStackedWidget *m_views;
    QTabWidget *m_tabs;
    LiveNodesTab *m_nodes;
    LivePodsTab *m_pods;
    LogTab *m_log;
    DoctorTab *m_doctor;
};

} // namespace pw
