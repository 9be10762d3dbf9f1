#pragma once

#include "document/Workspace.h"
#include "pages/workloads/Waypoint.h"
#include "widgets/Page.h"

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace pw {

class ComputeConfigForm;
class FallbackPath;
class GroupPodView;
class PlacementView;
class RowView;

/// The project's jobs and services with a verdict for each environment, above the chosen one's way, placement and form.
class WorkloadsPage : public Page {
    Q_OBJECT

public:
    WorkloadsPage(Document &document, Workspace &workspace);
    /// The path ends in the name of a workload's file.
    void reveal(const Path &path) override;

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    [[nodiscard]] QWidget *makeDetails();
    [[nodiscard]] QPushButton *makeAddButton();
    void present(const WorkloadOutlooks &outlooks, const Environments &environments);
    void chooseFile(const QString &file);
    void chooseCell(const QModelIndex &index);
    void showChosen();
    void askWhatIf();
    [[nodiscard]] const WorkloadOutlook *chosen() const;
    [[nodiscard]] QStringList environmentNames() const;

    Workspace &m_workspace;
    /// The last answer, and the environments that it was about.
    WorkloadOutlooks m_outlooks;
    Environments m_environments;
    QString m_file;
    std::vector<Waypoint> m_points;
    /// -1 until the user chooses one, for the place where the workload runs.
    int m_point = -1;
    int m_shownEnvironment = -1;
    QStackedWidget *m_views;
    QPushButton *m_remove;
    RowView *m_list;
    FallbackPath *m_path;
    QPushButton *m_whatIf;
    QTabWidget *m_tabs;
    PlacementView *m_placement;
    ComputeConfigForm *m_form;
    GroupPodView *m_pods;
    LatestJob m_judging{this};
    LatestJob m_analysing{this};
};

} // namespace pw
