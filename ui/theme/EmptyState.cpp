#include "theme/EmptyState.h"

#include "theme/Label.h"
#include "theme/Shapes.h"

#include <QBoxLayout>
#include <QPainter>

namespace pw {

EmptyState::EmptyState(QString icon, const QString &title, const QString &text,
                       std::initializer_list<QWidget *> buttons)
    : m_icon(std::move(icon)), m_badge(new QWidget), m_title(new Label({}, theme::TextStyle::Heading)),
      m_text(new QLabel)
{
    m_badge->setFixedSize(2 * theme::section, 2 * theme::section);
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setForegroundRole(QPalette::PlaceholderText);
    auto *row = new QHBoxLayout;
    row->addStretch(1);
    for (QWidget *button : buttons)
        row->addWidget(button);
    row->addStretch(1);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(theme::gap);
    layout->addStretch(2);
    layout->addWidget(m_badge, 0, Qt::AlignHCenter);
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addSpacing(theme::tight);
    layout->addLayout(row);
    layout->addStretch(3);
    display(title, text);
}

void EmptyState::display(const QString &title, const QString &text)
{
    m_title->setText(title);
    m_text->setText(text);
}

void EmptyState::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int readableColumns = 64;
    const int spare = std::max(m_text->width() - readableColumns * fontMetrics().horizontalAdvance(u'x'), 0);
    m_text->setContentsMargins(spare / 2, 0, spare / 2, 0);
}

void EmptyState::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRect place = m_badge->geometry();
    theme::paintBox(painter, place, theme::tint(theme::Role::Accent), {}, theme::margin);
    theme::icon(m_icon, theme::Role::Accent).paint(&painter, place - (QMargins() + theme::margin));
}

} // namespace pw
