#pragma once

#include "document/Sessions.h"
#include "document/Workspace.h"
#include "operations/setup/SetupStore.h"

class QAction;
class QMenu;

namespace pw {

/// The ways to start that need more than a file: the guided set-up, import from a cluster, and the samples.
class SetupCommands : public QObject {
    Q_OBJECT

public:
    SetupCommands(QWidget *window, Document &document, Workspace &workspace, Sessions &sessions, QSettings &settings);

    /// Adds the commands to the File menu. Gives the welcome page's ways, with `open` among them.
    QList<QAction *> addTo(QMenu *menu, QAction *open);

signals:
    /// The guided set-up is over, and its project is open.
    void finished();
    void sampleOpened();

private:
    void guide();
    /// Nothing if the user cancels.
    std::optional<StoredSetup> newSetup();
    void openResult(const QString &projectFile, const QString &environment, const Value &secrets);
    void chooseSample();

    QWidget *m_window;
    Document &m_document;
    Workspace &m_workspace;
    Sessions &m_sessions;
    QSettings &m_settings;
    /// Whether the open document is that of the set-up that is under way.
    bool m_isDraftOpen = false;
};

} // namespace pw
