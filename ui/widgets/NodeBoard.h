#pragma once

#include "theme/UsageBar.h"
#include "widgets/NodeCard.h"

#include <QAbstractScrollArea>

namespace pw {

/// The painted part of NodeCards. Only what is in view is drawn.
class NodeBoard : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The series colour of all owners that have none of their own.
    static constexpr int sharedColor = 6;

    NodeBoard();

    /// The nodes are in the order of their pools, and their loads in that of their owners.
    void display(std::vector<NodeCard> nodes, const QHash<QString, int> &colors, bool byPool);
    void setEmptyText(const QString &text);
    void setStale(bool isStale);
    void rewind();
    [[nodiscard]] QStringList cardTexts() const;

signals:
    void nodeActivated(const QString &name);
    void poolActivated(const QString &name);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    struct Caption {
        QString text;
        QRect place;
    };
    struct Placed {
        const NodeCard *node = nullptr;
        QRect place;
    };

    void arrange();
    /// Each gives the height of the whole.
    int arrangeZones();
    int arrangePools();
    /// Gives the bottom of the last row.
    int arrangeTiles(const QString &pool, const QRect &area);
    [[nodiscard]] int cardHeight(const NodeCard &node) const;
    [[nodiscard]] BarSegments segmentsOf(const NodeCard &node, const UsageAxis &axis) const;
    void paintNodeCard(QPainter &painter, const Placed &card) const;
    void paintTile(QPainter &painter, const Placed &tile) const;
    [[nodiscard]] const Placed *placedAt(const QPoint &inViewport) const;
    void activate(const Placed &placed);

    std::vector<NodeCard> m_nodes;
    /// Each pool summed up as if it were one node; empty unless they are shown so.
    std::vector<NodeCard> m_pools;
    QHash<QString, int> m_colors;
    std::vector<Caption> m_captions;
    std::vector<Placed> m_cards;
    std::vector<Placed> m_tiles;
    /// The card that the keyboard is on.
    int m_current = 0;
    QString m_emptyText;
    bool m_isStale = false;
};

} // namespace pw
