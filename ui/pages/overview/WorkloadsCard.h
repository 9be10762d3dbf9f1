#pragma once

#include "document/Sessions.h"
#include "document/Workspace.h"
#include "theme/Card.h"

namespace pw {

class RowView;

/// Which workloads run on the shown environment, and which of them the edits stop or start: those since the release
/// if that has been read, and else those since the last save.
class WorkloadsCard : public Card {
    Q_OBJECT

public:
    WorkloadsCard(Document &document, Workspace &workspace, LiveSession &live);
    /// Costs nothing unless the values, the saved files or the release have changed.
    void refresh();

signals:
    void workloadChosen(const QString &file);

private:
    Document &m_document;
    Workspace &m_workspace;
    LiveSession &m_live;
    RowView *m_list;
    /// What the list was last worked out from.
    std::pair<std::shared_ptr<const void>, AnalysisPtr> m_judged;
    LatestJob m_judging{this};
};

} // namespace pw
