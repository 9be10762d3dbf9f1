#pragma once

#include "document/Workspace.h"

namespace pw {

class FormDialog;

/// Adds, duplicates, edits and removes environments. All but the first act on the one that is shown.
class EnvironmentDialogs : public QObject {
    Q_OBJECT

public:
    EnvironmentDialogs(QWidget *window, Document &document, Workspace &workspace);

    void askForNew();
    void askForDuplicate();
    void askForSettings();
    void askToRemove();

private:
    /// Gives the open project with its environments named. If it has none yet, the dialog asks what to call the first.
    std::function<Result<Project>()> addNamingFields(FormDialog *dialog) const;

    QWidget *m_window;
    Document &m_document;
    Workspace &m_workspace;
};

} // namespace pw
