#pragma once

#include "document/Sessions.h"
#include "document/Workspace.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

class QListWidget;
class QSplitter;
class QStackedWidget;

namespace pw {

class FleetFollower;
class ProblemsPanel;
class YamlPane;

/// What the window shows while a document is open: the pages, the YAML beside them and the problems below.
class Workbench : public QWidget {
    Q_OBJECT

public:
    enum PageId {
        OverviewId,
        EnvironmentsId,
        ValuesId,
        InstanceTypesId,
        PatchesId,
        PreviewId,
        PoolsId,
        ResourcesId,
        DeployId,
        CompareId,
        ExportId
    };

    /// `migrate` is offered for flat values; `layerActions` go in the YAML pane's menu.
    Workbench(Document &document, Workspace &workspace, Sessions &sessions, QSettings &settings, QAction *migrate,
              const QList<QAction *> &layerActions);

    static QStringList pageTitles();
    /// Never translated. A page's command is named "page" and this; its icon has this name in lower case.
    static QStringList pageNames();
    Page *showPage(int id);
    /// Shows the page that was last in use, unless there is a page already.
    void showFirstPage();
    /// Goes to the form that edits this path, if there is one.
    void showForm(const Path &path);
    [[nodiscard]] Page *currentPage() const;
    [[nodiscard]] ProblemsPanel *problems() const { return m_problems; }
    [[nodiscard]] QWidget *yamlPane() const;

    void saveLayout() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] Page *makePage(int id);
    void showState();

    Document &m_document;
    Workspace &m_workspace;
    Sessions &m_sessions;
    QSettings &m_settings;
    QAction *m_migrate;
    FleetFollower *m_fleet;
    QListWidget *m_sidebar;
    Banner *m_state;
    QStackedWidget *m_stack;
    /// Made when first shown, so that the window opens quickly.
    QHash<int, Page *> m_pages;
    YamlPane *m_yaml;
    ProblemsPanel *m_problems;
    QSplitter *m_across;
    QSplitter *m_down;
    /// Of the problems panel while it has something to list.
    int m_problemsHeight;
};

} // namespace pw
