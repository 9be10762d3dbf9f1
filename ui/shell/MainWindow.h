#pragma once

#include "document/Recovery.h"
#include "document/Sessions.h"
#include "document/Workspace.h"
#include "shell/InputDialogs.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace pw {

class Banner;
class Workbench;

/// Wires the document to the menus, the welcome page and the workbench. It holds no rules.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(QSettings &settings, Prompts &prompts);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Document &document() { return m_document; }
    Workspace &workspace() { return m_workspace; }
    Sessions &sessions() { return m_sessions; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    enum class Needs { Nothing, Document };

    QAction *addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys, Needs needs,
                        const std::function<void()> &run);
    QList<QAction *> makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeThemeMenu(QMenu *menu);
    void makeLanguageMenu(QMenu *menu);
    void makeHelpMenu();
    void showPalette();
    void showNotice(Severity severity, const QString &text);
    void offerRecovery();
    Workbench &workbench();
    void refresh();
    void showStatus();
    QStringList chooseValuesFiles();
    /// False while a change to a cluster or a subscription is under way.
    bool confirmNoChangeIsRunning();

    QSettings &m_settings;
    Document m_document;
    Workspace m_workspace;
    Recovery m_recovery;
    Sessions m_sessions;
    InputDialogs m_dialogs;
    QStackedWidget *m_views;
    Banner *m_notice;
    Banner *m_recoveryOffer;
    QToolButton *m_chartStatus;
    QLabel *m_targetStatus;
    Workbench *m_workbench = nullptr;
    QAction *m_migrate = nullptr;
    QList<QAction *> m_layerActions;
    QList<QAction *> m_documentActions;
};

} // namespace pw
