#pragma once

#include "document/FleetFollower.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace pw {

/// Says which environment the pages show, switches to another, and says what the unsaved edits do to all of them.
/// Hidden for a project that names none.
class EnvironmentBar : public QWidget {
    Q_OBJECT

public:
    EnvironmentBar(Document &document, const FleetFollower &follower);

signals:
    void detailsRequested();

private:
    void refresh();

    Document &m_document;
    const FleetFollower &m_follower;
    QComboBox *m_switcher;
    QLabel *m_where;
    QToolButton *m_effects;
};

} // namespace pw
