#include "theme/Pill.h"

#include "theme/Shapes.h"

#include <QPainter>

namespace pw {

Pill::Pill(const QString &text, theme::Role role) : QLabel(text), m_role(role)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (text.isEmpty())
        hide();
}

void Pill::display(const QString &text, theme::Role role)
{
    m_role = role;
    setText(text);
    // Without a parent, showing would make a window of it.
    if (text.isEmpty() || parent() != nullptr)
        setVisible(!text.isEmpty());
    else
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    update();
}

QSize Pill::sizeFor(const QString &text)
{
    const QFontMetrics metrics(theme::font(theme::TextStyle::SmallStrong));
    return {metrics.horizontalAdvance(text) + theme::wide + theme::tight, metrics.height() + theme::tight + 2};
}

void Pill::paint(QPainter &painter, const QRect &place, const QString &text, theme::Role role)
{
    theme::paintBox(painter, place, role == theme::Role::Muted ? theme::color(theme::Ground::Track) : theme::tint(role),
                    {}, place.height() / 2.0);
    painter.save();
    painter.setFont(theme::font(theme::TextStyle::SmallStrong));
    painter.setPen(theme::color(role));
    painter.drawText(place, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width() - theme::margin));
    painter.restore();
}

void Pill::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paint(painter, rect(), text(), m_role);
}

} // namespace pw
