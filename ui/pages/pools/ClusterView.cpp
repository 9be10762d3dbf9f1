#include "pages/pools/ClusterView.h"

#include "widgets/Parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pw {

ClusterView::ClusterView()
{
    setObjectName("clusterView");
    setAccessibleName(tr("Zones, nodes and pods"));
}

void ClusterView::setResult(const WhatIf &result)
{
    m_result = result;
    m_colorOfGroup.clear();
    QStringList spoken;
    for (const WhatIf::NodeView &view : result.nodes) {
        spoken << tr("%1, %2: %n pod(s)", nullptr, static_cast<int>(view.pods.size()))
                      .arg(view.node.name, view.stateText());
        for (const WhatIf::Pod &pod : view.pods) {
            if (!m_colorOfGroup.contains(pod.group))
                m_colorOfGroup.insert(pod.group, static_cast<int>(m_colorOfGroup.size()));
        }
    }
    setAccessibleDescription(spoken.join(u'\n'));
    arrange();
}

QRect ClusterView::podSquare(const QRect &card, int index) const
{
    const int step = fontMetrics().height() * 3 / 4;
    const int perRow = std::max((card.width() - theme::wide) / step, 1);
    return {card.left() + theme::gap + index % perRow * step,
            card.top() + theme::gap + 2 * fontMetrics().height() + index / perRow * step, step - 2, step - 2};
}

void ClusterView::arrange()
{
    QMap<QString, std::vector<size_t>> zones;
    for (size_t index = 0; index < m_result.nodes.size(); ++index)
        zones[m_result.nodes[index].node.zone()].push_back(index);
    const int zoneWidth = width() / std::max(static_cast<int>(zones.size()), 1);
    const int across = std::max(zoneWidth / (11 * fontMetrics().height()), 1);
    m_cards.assign(m_result.nodes.size(), {});
    m_zoneTitles.clear();
    int bottom = 0;
    for (const auto &[zone, nodes] : zones.asKeyValueRange()) {
        const int left = zoneWidth * static_cast<int>(m_zoneTitles.size());
        m_zoneTitles.emplace_back(zone.isEmpty() ? tr("No zone") : tr("Zone %1").arg(zone),
                                  QRect(left, 0, zoneWidth, fontMetrics().height()));
        std::vector<int> tops(static_cast<size_t>(across), fontMetrics().height() + theme::tight);
        for (size_t place = 0; const size_t node : nodes) {
            const size_t column = place++ % tops.size();
            QRect card(left + static_cast<int>(column) * (zoneWidth / across), tops[column],
                       zoneWidth / across - theme::gap, 0);
            card.setBottom(podSquare(card, std::max(static_cast<int>(m_result.nodes[node].pods.size()) - 1, 0)).bottom()
                           + theme::gap);
            m_cards[node] = card;
            tops[column] = card.bottom() + theme::gap;
            bottom = std::max(bottom, tops[column]);
        }
    }
    setMinimumHeight(bottom);
    update();
}

void ClusterView::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void ClusterView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(theme::Role::Muted));
    for (const auto &[title, area] : m_zoneTitles)
        painter.drawText(area, Qt::AlignLeft, title);
    for (size_t index = 0; index < m_cards.size(); ++index) {
        if (m_cards[index].intersects(event->rect()))
            drawCard(painter, m_result.nodes[index], m_cards[index]);
    }
}

void ClusterView::drawCard(QPainter &painter, const WhatIf::NodeView &view, const QRect &card) const
{
    using enum theme::Role;
    const theme::Role role = std::array{Muted, Added, Error, Muted, Warning}.at(static_cast<size_t>(view.state));
    const bool isRunning = view.state == WhatIf::NodeView::State::Running;
    painter.setPen(isRunning ? palette().color(QPalette::Mid) : theme::color(role));
    painter.setBrush(isRunning ? palette().color(QPalette::Base) : theme::tint(role));
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), theme::tight, theme::tight);
    const QRect text = card.adjusted(theme::gap, theme::tight, -theme::gap, 0);
    const QString pods = tr("%n pod(s)", nullptr, static_cast<int>(view.pods.size()));
    painter.setPen(theme::color(Text));
    painter.drawText(text, Qt::AlignTop, fontMetrics().elidedText(view.node.name, Qt::ElideMiddle, text.width()));
    painter.setPen(theme::color(role));
    painter.drawText(text.translated(0, fontMetrics().height()), Qt::AlignTop,
                     fontMetrics().elidedText((isRunning ? view.node.pool : view.stateText()) + " · " + pods,
                                              Qt::ElideMiddle, text.width()));
    painter.setPen(Qt::NoPen);
    for (int index = 0; const WhatIf::Pod &pod : view.pods) {
        painter.setBrush(theme::seriesColor(m_colorOfGroup.value(pod.group)));
        const QRect square = podSquare(card, index++);
        const double corner = pod.hasMoved ? square.width() / 2.0 : 1;
        painter.drawRoundedRect(square, corner, corner);
    }
}

bool ClusterView::event(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr;
    for (size_t node = 0; help != nullptr && node < m_cards.size(); ++node) {
        if (!m_cards[node].contains(help->pos()))
            continue;
        const WhatIf::NodeView &view = m_result.nodes[node];
        QString tip =
            tr("%1 has %2 and %3 free.")
                .arg(view.node.name, amountText("cpu", view.free["cpu"]), amountText("memory", view.free["memory"]));
        for (int index = 0; const WhatIf::Pod &pod : view.pods)
            tip = podSquare(m_cards[node], index++).contains(help->pos()) ? pod.name : tip;
        QToolTip::showText(help->globalPos(), parts::toolTip(tip), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace pw
