#include "operations/Pill.h"

#include <QPainter>

namespace pw {

Pill::Pill(const QString &text, theme::Role role) : QLabel(text), m_role(role)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Pill::sizeFor(const QString &text, const QFontMetrics &metrics)
{
    return {metrics.horizontalAdvance(text) + theme::wide + theme::tight, metrics.height() + theme::tight + 2};
}

void Pill::paint(QPainter &painter, const QRect &place, const QString &text, theme::Role role)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::tint(role));
    painter.drawRoundedRect(place, place.height() / 2.0, place.height() / 2.0);
    painter.setPen(theme::color(role));
    painter.drawText(place, Qt::AlignCenter, text);
}

void Pill::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paint(painter, rect(), text(), m_role);
}

} // namespace pw
