#include "theme/UsageBar.h"

#include "theme/Shapes.h"

#include <QPainter>

namespace pw {
namespace {

constexpr int barCorner = 3;
constexpr int swatchSize = 10;

} // namespace

QColor colorOf(const BarColor &color)
{
    const auto *role = std::get_if<theme::Role>(&color);
    return role != nullptr ? theme::fill(*role) : theme::seriesColor(std::get<int>(color));
}

UsageBar::UsageBar(const BarSegments &segments)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setSegments(segments);
}

void UsageBar::setSegments(const BarSegments &segments)
{
    m_segments = segments;
    setAccessibleName(describe(segments));
    setToolTip(accessibleName().isEmpty() ? QString() : "<qt>" + accessibleName().toHtmlEscaped() + "</qt>");
    update();
}

void UsageBar::paint(QPainter &painter, const QRect &place, const BarSegments &segments)
{
    theme::paintBox(painter, place, theme::color(theme::Ground::Track), {}, barCorner);
    double used = 0;
    for (const BarSegment &segment : segments) {
        const double share = std::clamp(segment.share, 0.0, 1 - used);
        const double width = share * place.width();
        // The slit tells two pods of one colour apart.
        const QRectF part(place.left() + used * place.width(), place.top(), width > barCorner ? width - 1 : width,
                          place.height());
        if (share > 0)
            theme::paintBox(painter, part, colorOf(segment.color), {}, barCorner - 1);
        used = std::min(used + share, 1.0);
    }
}

QString UsageBar::describe(const BarSegments &segments)
{
    QStringList parts;
    for (const BarSegment &segment : segments) {
        if (!segment.name.isEmpty())
            parts << segment.name + u' ' + QString::number(qRound(segment.share * 100)) + u'%';
    }
    return parts.join(", ");
}

void UsageBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paint(painter, rect(), m_segments);
}

Legend::Legend(const BarSegments &entries)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFont(theme::font(theme::TextStyle::Small));
    setEntries(entries);
}

void Legend::setEntries(const BarSegments &entries)
{
    if (entries == m_entries)
        return;
    m_entries = entries;
    QStringList names;
    for (const BarSegment &entry : entries)
        names << entry.name;
    setAccessibleName(names.join(", "));
    updateGeometry();
    update();
}

QList<QRect> Legend::placesIn(int width) const
{
    QList<QRect> places;
    QPoint next;
    for (const BarSegment &entry : m_entries) {
        const QSize size(swatchSize + theme::radius + fontMetrics().horizontalAdvance(entry.name) + 1,
                         fontMetrics().height() + theme::tight);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height()};
        places << QRect(next, size);
        next.rx() += size.width() + theme::wide;
    }
    return places;
}

int Legend::heightForWidth(int width) const
{
    return m_entries.isEmpty() ? 0 : placesIn(width).last().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(theme::color(theme::Role::Muted));
    for (int index = 0; const QRect &place : placesIn(width())) {
        const BarSegment &entry = m_entries[index++];
        const QRect swatch(place.left(), place.center().y() - swatchSize / 2 + 1, swatchSize, swatchSize);
        theme::paintBox(painter, swatch, colorOf(entry.color), {}, barCorner);
        painter.drawText(place.adjusted(swatchSize + theme::radius, 0, 0, 0), Qt::AlignVCenter, entry.name);
    }
}

} // namespace pw
