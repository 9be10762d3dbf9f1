#include "theme/Card.h"

#include "theme/Shapes.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>

namespace pw {

Card::Card(const QString &title, QWidget *content)
    : m_title(new Label({}, theme::TextStyle::Heading)),
      m_note(new Label({}, theme::TextStyle::Small, theme::Role::Muted)), m_heading(new QHBoxLayout),
      m_body(new QVBoxLayout(this))
{
    // What lies on a card takes the card's ground.
    setBackgroundRole(QPalette::Base);
    m_body->setContentsMargins(theme::wide, theme::margin, theme::wide, theme::margin);
    m_body->setSpacing(theme::gap);
    m_heading->setSpacing(theme::gap);
    for (Label *label : {m_title, m_note}) {
        label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_heading->addWidget(label);
    }
    m_heading->addStretch(1);
    m_body->addLayout(m_heading);
    setTitle(title);
    setNote({});
    if (content != nullptr)
        m_body->addWidget(content, 1);
}

void Card::setTitle(const QString &title)
{
    setAccessibleName(title);
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
}

void Card::setNote(const QString &note)
{
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
}

void Card::addActions(std::initializer_list<QWidget *> widgets)
{
    for (QWidget *widget : widgets)
        m_heading->addWidget(widget);
}

void Card::childEvent(QChildEvent *event)
{
    if (auto *area = event->polished() ? qobject_cast<QAbstractScrollArea *>(event->child()) : nullptr)
        area->setFrameShape(QFrame::NoFrame);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    theme::paintCard(painter, rect());
}

StatCard::StatCard(const QString &name, const QString &caption)
    : m_figure(new Label({}, theme::TextStyle::Title)),
      m_note(new Label({}, theme::TextStyle::Small, theme::Role::Muted))
{
    setObjectName(name);
    setAccessibleName(caption);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    // Cards in a row are equally wide, whatever they say.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::wide, theme::margin, theme::wide, theme::margin);
    layout->setSpacing(theme::tight);
    for (Label *line : {new Label(caption, theme::TextStyle::Small, theme::Role::Muted), m_figure, m_note})
        layout->addWidget(line);
}

void StatCard::display(const QString &figure, const QString &note, theme::Role role)
{
    m_figure->display(figure, role);
    m_note->setText(note);
    setAccessibleDescription(figure + ". " + note);
}

void StatCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    theme::paintCard(painter, rect());
    if (hasFocus() || underMouse())
        theme::paintBox(painter, rect(), {}, theme::fill(hasFocus() ? theme::Role::Accent : theme::Role::Muted),
                        theme::cardRadius);
}

} // namespace pw
