#pragma once

#include "document/ChartFollower.h"
#include "document/Workspace.h"

namespace pw {

/// The dialogs behind menu commands that change what the document is made of.
class InputDialogs : public QObject {
    Q_OBJECT

public:
    InputDialogs(QWidget *window, Document &document, Workspace &workspace, ChartFollower &chart);

    void askForImport();
    void askForSetFlags();
    void askForChartVersion();
    void offerMigration();

private:
    QWidget *m_window;
    Document &m_document;
    Workspace &m_workspace;
    ChartFollower &m_chart;
};

} // namespace pw
