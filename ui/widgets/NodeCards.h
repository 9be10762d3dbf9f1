#pragma once

#include "widgets/NodeCard.h"

#include <QWidget>

class QComboBox;

namespace pw {

class Legend;
class NodeBoard;

/// Nodes by zone and pool, with bars coloured by owner under a legend. Many nodes become one card for each pool, in
/// which a node is a tile, and a click opens the pool. It scrolls by itself, and may lie on the page or on a Card.
class NodeCards : public QWidget {
    Q_OBJECT

public:
    explicit NodeCards(const QString &name);

    /// An owner keeps its colour for as long as it is there.
    void setNodes(std::vector<NodeCard> nodes);
    /// What it says while it has no nodes.
    void setEmptyText(const QString &text);
    /// Fades the cards, for figures that may be out of date.
    void setStale(bool isStale);
    /// Empty for all.
    void showPool(const QString &pool);

    [[nodiscard]] const std::vector<NodeCard> &nodes() const { return m_nodes; }
    /// A line for each card that is shown, as its tool tip says it.
    [[nodiscard]] QStringList cardTexts() const;

signals:
    /// By a click or Enter.
    void nodeActivated(const QString &name);

private:
    void assignColors();
    void listPools();
    void fillBoard();

    std::vector<NodeCard> m_nodes;
    QHash<QString, int> m_colors;
    Legend *m_legend;
    QComboBox *m_pools;
    NodeBoard *m_board;
};

} // namespace pw
