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
    /// With `proposed`, that version is chosen in place of the present one.
    void askForChartVersion(const QString &proposed = {});
    void offerMigration();

private:
    QWidget *m_window;
    Document &m_document;
    Workspace &m_workspace;
    ChartFollower &m_chart;
};

} // namespace pw
