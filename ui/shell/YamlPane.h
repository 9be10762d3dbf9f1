#pragma once

#include "document/Workspace.h"

#include <QWidget>

class QTabBar;

namespace pw {

class YamlEditor;

/// A tab for each values file, in the order in which Helm layers them, above the text of the chosen one.
/// The chosen file is also the one that forms edit.
class YamlPane : public QWidget {
    Q_OBJECT

public:
    YamlPane(Document &document, Workspace &workspace, const QList<QAction *> &addActions);
    void reveal(const Origin &origin);

private:
    void refreshTabs();

    Document &m_document;
    Workspace &m_workspace;
    QTabBar *m_tabs;
    YamlEditor *m_editor;
};

} // namespace pw
