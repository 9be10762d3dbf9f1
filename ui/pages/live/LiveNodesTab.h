#pragma once

#include "operations/live/ClusterState.h"
#include "operations/live/LiveCost.h"

#include <QWidget>
#include <array>

class QLabel;

namespace pw {

class Card;
class NodeCards;
class RowView;

/// The nodes with what is requested of them, above the pods that wait.
class LiveNodesTab : public QWidget {
    Q_OBJECT

public:
    LiveNodesTab();
    /// Null while the cluster has not been read.
    void display(const ClusterStatePtr &state, const LiveCost &cost);

signals:
    void podsRequested(const QString &search);
    void poolRequested(const QString &pool);

private:
    void showWaiting();
    void explainChosen();
    void act(int row, int column);

    ClusterStatePtr m_state = std::make_shared<ClusterState>();
    NodeCards *m_nodes;
    RowView *m_waiting;
    Card *m_waitingCard;
    QLabel *m_explanation;
    /// One line each, since a reason goes through all that a pool lacks.
    std::array<QLabel *, 3> m_reasons{};
};

} // namespace pw
