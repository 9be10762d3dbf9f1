#pragma once

#include "operations/live/ClusterState.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace pw {

class Card;
class RowView;

/// The operator's own pods and its Ray pods, above the events of the chosen one.
class LivePodsTab : public QWidget {
    Q_OBJECT

public:
    LivePodsTab();
    /// Null while the cluster has not been read.
    void display(const ClusterStatePtr &state);
    void search(const QString &text);

signals:
    void comparisonRequested(const pw::Value &pod);

private:
    void showPods();
    void showEvents();
    void compareChosen();
    [[nodiscard]] const WatchedPod *chosen() const;

    ClusterStatePtr m_state = std::make_shared<ClusterState>();
    WatchedPods m_listed;
    QLineEdit *m_filter;
    QLabel *m_count;
    RowView *m_pods;
    RowView *m_events;
    Card *m_eventsCard;
    QPushButton *m_compare;
};

} // namespace pw
