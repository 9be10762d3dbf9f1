#pragma once

#include "document/ClusterSession.h"
#include "document/FleetFollower.h"
#include "itemmodels/RowView.h"
#include "widgets/Page.h"

class QStackedWidget;

namespace pw {

/// A project's environments side by side.
class EnvironmentsPage : public Page {
    Q_OBJECT

public:
    EnvironmentsPage(Document &document, FleetFollower &follower, const ClusterSession &cluster);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget *makeInvitation();
    [[nodiscard]] QWidget *makeTables();
    QAction *command(const QString &name, const QString &text, const QString &icon);
    void showProblem(int position);

    FleetFollower &m_follower;
    const ClusterSession &m_cluster;
    QStackedWidget *m_views;
    RowView *m_matrix;
    RowView *m_problems;
    QPushButton *m_read;
    QWidget *m_problemsCard = nullptr;
    Findings m_listed;
};

} // namespace pw
