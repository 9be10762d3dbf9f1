#pragma once

#include "document/FleetFollower.h"
#include "theme/Label.h"

class QToolButton;

namespace pw {

/// Says which file takes the edits, and what the unsaved ones do to each environment.
class EditScope : public QWidget {
    Q_OBJECT

public:
    EditScope(Document &document, const FleetFollower &follower);

signals:
    void detailsRequested();

private:
    void refresh();

    Document &m_document;
    const FleetFollower &m_follower;
    Label *m_file;
    QToolButton *m_effects;
};

} // namespace pw
