#pragma once

#include "checks/review/Comparison.h"
#include "document/ChartFollower.h"
#include "document/Workspace.h"
#include "widgets/FormDialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace pw {

class EmptyState;
class ProposalPanel;

/// Chooses the shown environment's chart, and says what another version changes for its values before it is taken.
class ChartDialog : public FormDialog {
    Q_OBJECT

public:
    ChartDialog(QWidget *parent, Document &document, Workspace &workspace, ChartFollower &follower);

    /// `proposed` may be empty, for the present version.
    void offer(const QString &proposed);

private:
    [[nodiscard]] Result<Environment> chosen() const;
    void advise();
    void present(const Comparison &comparison, const QString &emptyTitle, const QString &emptyText);
    [[nodiscard]] Result<void> apply();

    Document &m_document;
    Workspace &m_workspace;
    ChartFollower &m_follower;
    QComboBox *m_version;
    QLineEdit *m_reference;
    QCheckBox *m_isExact;
    Banner *m_notes;
    ProposalPanel *m_changes;
    EmptyState *m_nothing;
    LatestJob m_comparing{this};
};

} // namespace pw
