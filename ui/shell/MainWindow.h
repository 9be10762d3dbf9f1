#pragma once

#include "document/Recovery.h"
#include "document/Sessions.h"
#include "document/Workspace.h"
#include "shell/InputDialogs.h"
#include "shell/Menus.h"

#include <QMainWindow>

class QStackedWidget;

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
    /// It is made when it is first needed.
    Workbench &workbench();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void showNotice(Severity severity, const QString &text);
    void offerRecovery();

    void refresh();

    QSettings &m_settings;
    Document m_document;
    Workspace m_workspace;
    Recovery m_recovery;
    Sessions m_sessions;
    InputDialogs m_dialogs;
    Menus m_menus;
    QStackedWidget *m_views;
    Banner *m_notice;
    Banner *m_recoveryOffer;
    Workbench *m_workbench = nullptr;
};

} // namespace pw
