#pragma once

#include "shell/Pages.h"
#include "widgets/Banner.h"

class QSplitter;
class QStackedWidget;

namespace pw {

class ProblemsPanel;
class Sidebar;
class Tour;
class YamlPane;

/// What the window shows while a document is open: the pages, the YAML beside them and the problems below.
class Workbench : public QWidget {
    Q_OBJECT

public:
    /// It finds the commands that it offers among the children of `window`. `layerActions` go in the YAML pane's menu.
    Workbench(QWidget &window, Document &document, Workspace &workspace, Sessions &sessions, QSettings &settings,
              const QList<QAction *> &layerActions);

    /// By its name in pageEntries().
    Page *showPage(const QString &name);
    /// Shows the page that was last in use, unless there is a page already.
    void showFirstPage();
    /// Goes to the form that edits this path, if there is one.
    void showForm(const Path &path);
    void startTour();
    [[nodiscard]] Page *currentPage() const;
    [[nodiscard]] const PageEntry &currentEntry() const;
    [[nodiscard]] ProblemsPanel *problems() const { return m_problems; }
    [[nodiscard]] QWidget *yamlPane() const;

    void saveLayout() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QAction *command(const QString &name) const;
    void layOut();
    Page *showRow(int row);
    [[nodiscard]] Page *makePage(const PageEntry &entry);
    void showFinding(const Finding &finding);
    void showYamlAt(const Origin &origin);
    void showState();

    QWidget &m_window;
    Document &m_document;
    QSettings &m_settings;
    PageParts m_parts;
    std::vector<PageEntry> m_entries = pageEntries();
    Sidebar *m_sidebar;
    Banner *m_state;
    Tour *m_tour;
    QStackedWidget *m_stack;
    /// Made when first shown, so that the window opens quickly.
    QHash<int, Page *> m_pages;
    YamlPane *m_yaml;
    ProblemsPanel *m_problems = nullptr;
    QSplitter *m_across;
    QSplitter *m_down;
    /// Of the problems panel while it is open.
    int m_problemsHeight;
};

} // namespace pw
