#pragma once

#include "scheduling/Simulation.h"

#include <QWidget>

namespace pw {

/// Draws zones as columns, nodes as cards and pods as squares coloured by their group.
class ClusterView : public QWidget {
    Q_OBJECT

public:
    ClusterView();
    void setResult(const WhatIf &result);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool event(QEvent *event) override;

private:
    void arrange();
    void drawCard(QPainter &painter, const WhatIf::NodeView &view, const QRect &card) const;
    [[nodiscard]] QRect podSquare(const QRect &card, int index) const;

    WhatIf m_result;
    QHash<QString, int> m_colorOfGroup;
    std::vector<std::pair<QString, QRect>> m_zoneTitles;
    /// One for each node.
    std::vector<QRect> m_cards;
};

} // namespace pw
