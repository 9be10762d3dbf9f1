#pragma once

#include "document/Workspace.h"

namespace pw {

/// The dialogs behind menu commands that change what the document is made of.
class InputDialogs : public QObject {
    Q_OBJECT

public:
    InputDialogs(QWidget *window, Document &document, Workspace &workspace);

    void askForImport();
    void askForSetFlags();
    void askForChartVersion();
    void offerMigration();

private:
    QWidget *m_window;
    Document &m_document;
    Workspace &m_workspace;
};

} // namespace pw
