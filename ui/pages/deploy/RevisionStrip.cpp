#include "pages/deploy/RevisionStrip.h"

#include "widgets/Parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace pw {

RevisionStrip::RevisionStrip()
{
    setObjectName("revisionStrip");
    setAccessibleName(tr("History"));
    setFixedHeight(3 * fontMetrics().height() + theme::tight);
}

void RevisionStrip::showHistory(const Installation &installation, bool hasPlan)
{
    const Redactor redactor = installation.redactor();
    m_stops.clear();
    for (const Release &release : installation.history) {
        const bool isPast = release.status == u"superseded" && release.hasCompleted();
        const bool hasFailed = !release.hasCompleted() && !release.isPending();
        m_stops.push_back({.revision = release.revision,
                           .title = QString::number(release.revision) + " · "
                                    + (isPast      ? tr("chart %1").arg(release.chartVersion)
                                       : hasFailed ? QStringLiteral("failed")
                                                   : release.status),
                           .detail = hasFailed ? redactor.masked(release.description) : release.updatedText(),
                           .role = isPast                          ? theme::Role::Muted
                                   : hasFailed                     ? theme::Role::Error
                                   : release.status == u"deployed" ? theme::Role::Added
                                                                   : theme::Role::Warning});
    }
    if (hasPlan)
        m_stops.push_back({.title = tr("%1 · this plan").arg(installation.revision() + 1)});
    QStringList titles;
    for (const Stop &stop : m_stops)
        titles << stop.title;
    setAccessibleDescription(titles.join(", "));
    update();
}

std::vector<RevisionStrip::Stop> RevisionStrip::shownStops() const
{
    const auto room = std::max<std::ptrdiff_t>(width() / (22 * fontMetrics().horizontalAdvance(u'x')), 1);
    return {m_stops.end() - std::min(room, std::ssize(m_stops)), m_stops.end()};
}

RevisionStrip::Stop RevisionStrip::stopAt(int x) const
{
    const std::vector<Stop> stops = shownStops();
    const auto index = x * std::ssize(stops) / width();
    return x >= 0 && index < std::ssize(stops) ? stops[static_cast<size_t>(index)] : Stop();
}

bool RevisionStrip::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Stop stop = stopAt(help->x());
    const QString text = stop.detail + u'\n' + tr("Click to compare this revision with another.");
    QToolTip::showText(help->globalPos(), stop.revision > 0 ? parts::toolTip(text) : QString(), this);
    return true;
}

void RevisionStrip::paintEvent(QPaintEvent * /*event*/)
{
    const std::vector<Stop> stops = shownStops();
    if (stops.empty())
        return;
    const int line = fontMetrics().height();
    const int step = width() / static_cast<int>(stops.size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::color(theme::Ground::Border), 2));
    painter.drawLine(step / 2, line / 2, width() - step / 2, line / 2);
    QRect cell(0, line + 2, step, 2 * line);
    for (const Stop &stop : stops) {
        painter.setPen(QPen(theme::fill(stop.role), 1.5));
        painter.setBrush(stop.revision > 0 ? theme::fill(stop.role) : palette().color(QPalette::Base));
        painter.drawEllipse(QPoint(cell.center().x(), line / 2), line / 3, line / 3);
        painter.setFont(theme::font(theme::TextStyle::Strong));
        painter.setPen(theme::color(theme::Role::Text));
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignTop, stop.title);
        painter.setFont(theme::font(theme::TextStyle::Small));
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(
            cell, Qt::AlignHCenter | Qt::AlignBottom,
            painter.fontMetrics().elidedText(stop.detail.simplified(), Qt::ElideRight, step - theme::wide));
        cell.translate(step, 0);
    }
}

void RevisionStrip::mouseReleaseEvent(QMouseEvent *event)
{
    if (const int revision = stopAt(event->pos().x()).revision; revision > 0 && event->button() == Qt::LeftButton)
        emit clicked(revision);
}

} // namespace pw
