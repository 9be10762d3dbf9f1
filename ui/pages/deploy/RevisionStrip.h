#pragma once

#include "operations/helm/Installation.h"
#include "theme/Theme.h"

#include <QWidget>

namespace pw {

/// The release's last revisions as dots on a line. The table on the tab “Release and drift” has the same.
class RevisionStrip : public QWidget {
    Q_OBJECT

public:
    RevisionStrip();

    /// With `hasPlan`, an open dot stands for the revision that the plan would make.
    void showHistory(const Installation &installation, bool hasPlan);

signals:
    void clicked(int revision);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Stop {
        /// 0 for the plan.
        int revision = 0;
        QString title;
        QString detail;
        theme::Role role = theme::Role::Accent;
    };

    /// As many of the last as there is room for.
    [[nodiscard]] std::vector<Stop> shownStops() const;
    [[nodiscard]] Stop stopAt(int x) const;

    std::vector<Stop> m_stops;
};

} // namespace pw
