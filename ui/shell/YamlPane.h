#pragma once

#include "document/Workspace.h"

#include <QWidget>

class QTabBar;

namespace pw {

class FindBar;
class YamlEditor;

/// A tab for each values file, in the order in which Helm layers them, above the text of the chosen one.
/// The chosen file is also the one that forms edit.
class YamlPane : public QWidget {
    Q_OBJECT

public:
    YamlPane(Document &document, Workspace &workspace, const QList<QAction *> &addActions);
    void reveal(const Origin &origin);
    /// Puts the editor's commands into its context menu.
    void offer(const QList<QAction *> &commands);
    void askForLine();
    void setWraps(bool wraps);
    [[nodiscard]] YamlEditor &editor() const { return *m_editor; }
    [[nodiscard]] FindBar &findBar() const { return *m_findBar; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refreshTabs();

    Document &m_document;
    Workspace &m_workspace;
    QTabBar *m_tabs;
    /// Stands in for the tabs while a workload is shown.
    QTabBar *m_workloadTab;
    YamlEditor *m_editor;
    FindBar *m_findBar;
};

} // namespace pw
