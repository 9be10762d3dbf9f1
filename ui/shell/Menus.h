#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;
class QSettings;

namespace pw {

class Document;
class InputDialogs;
class MainWindow;
class Workspace;

/// Fills the window's menu bar. The actions belong to the window, and are found by their names.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow &window, QSettings &settings, InputDialogs &dialogs);

    void setDocumentOpen(bool isOpen);
    /// What the welcome page offers.
    [[nodiscard]] const QList<QAction *> &waysToStart() const { return m_waysToStart; }
    [[nodiscard]] const QList<QAction *> &layerActions() const { return m_layerActions; }

signals:
    void noted(const QString &note);
    void saved();

private:
    enum class Needs { Nothing, Document, Environments };

    QAction *addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys, Needs needs,
                        const std::function<void()> &run);
    void makeFileMenu();
    void makeEditMenu();
    void makeEnvironmentMenu();
    void makeViewMenu();
    void makeThemeMenu(QMenu *menu);
    void makeLanguageMenu(QMenu *menu);
    void makeHelpMenu();
    void showPalette();
    QStringList chooseValuesFiles();

    MainWindow &m_window;
    Document &m_document;
    Workspace &m_workspace;
    QSettings &m_settings;
    InputDialogs &m_dialogs;
    QList<QAction *> m_waysToStart;
    QList<QAction *> m_layerActions;
    QList<QAction *> m_documentActions;
    QList<QAction *> m_environmentActions;
};

} // namespace pw
