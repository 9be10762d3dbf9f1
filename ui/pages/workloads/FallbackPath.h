#pragma once

#include "pages/workloads/Waypoint.h"

#include <QWidget>

class QButtonGroup;

namespace pw {

/// A workload's way across cloud resources, as a row of buttons with the waits between them.
class FallbackPath : public QWidget {
    Q_OBJECT

public:
    FallbackPath();
    void display(const std::vector<Waypoint> &points, int current, bool keepsOrder);

signals:
    void chosen(int point);

private:
    QButtonGroup *m_buttons;
    /// All that the buttons say, so that they are made again only when that changes.
    QStringList m_shown;
};

} // namespace pw
