#pragma once

#include "document/TaskRunner.h"
#include "operations/helm/Installation.h"
#include "widgets/Banner.h"

#include <QDialog>

namespace pw {

class ProposalPanel;

/// Compares any two revisions of a release, at first `revision` with the one before it. It shows and deletes itself.
class RevisionsDialog : public QDialog {
    Q_OBJECT

public:
    RevisionsDialog(QWidget *parent, Installation installation, int revision, bool showsSecrets);

private:
    void compare();

    Installation m_installation;
    bool m_showsSecrets;
    QComboBox *m_from;
    QComboBox *m_to;
    Banner *m_summary;
    ProposalPanel *m_panel;
    TaskRunner *m_runner;
};

} // namespace pw
