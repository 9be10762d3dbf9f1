#include "widgets/Banner.h"

#include <QPainter>

namespace pw {

Banner::Banner(const QString &name)
    : m_text(parts::paragraph()), m_button(parts::pushButton("bannerButton", {}, this, [this] {
          // A copy, because what it does may well change this banner.
          const std::function<void()> run = m_onButton;
          run();
      }))
{
    setObjectName(name);
    QHBoxLayout *layout = parts::row({m_text, m_button});
    layout->setStretch(0, 1);
    layout->setContentsMargins(theme::wide + theme::margin + theme::gap, theme::radius, theme::gap, theme::radius);
    setLayout(layout);
    hide();
}

void Banner::display(Severity severity, const QString &text, const QString &buttonText, std::function<void()> onButton)
{
    m_severity = severity;
    m_onButton = std::move(onButton);
    m_text->setText(text);
    m_button->setText(parts::withoutMnemonic(buttonText));
    m_button->setVisible(!buttonText.isEmpty());
    setVisible(!text.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::tint(parts::roleOf(m_severity)));
    painter.drawRoundedRect(rect(), theme::radius, theme::radius);
    parts::iconOf(m_severity).paint(&painter, {theme::margin, (height() - theme::wide) / 2, theme::wide, theme::wide});
}

} // namespace pw
