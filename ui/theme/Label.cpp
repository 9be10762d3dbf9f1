#include "theme/Label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pw {

Label::Label(const QString &text, theme::TextStyle style, theme::Role role) : QLabel(text), m_role(role)
{
    setTextFormat(Qt::PlainText);
    setFont(theme::font(style));
}

void Label::display(const QString &text, theme::Role role)
{
    m_role = role;
    setText(text);
    update();
}

QSize Label::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), theme::section), sizeHint().height()};
}

bool Label::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || width() >= sizeHint().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), "<qt>" + text().toHtmlEscaped() + "</qt>", this);
    return true;
}

void Label::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(theme::color(isEnabled() ? m_role : theme::Role::Muted));
    const bool fits = width() >= sizeHint().width();
    painter.drawText(contentsRect(), alignment().toInt() | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace pw
