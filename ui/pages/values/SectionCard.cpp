#include "pages/values/SectionCard.h"

#include "theme/Pill.h"
#include "theme/Shapes.h"
#include "widgets/Parts.h"

#include <QPainter>

namespace pw {
namespace {

/// The whole line is the button. It is checked while the section is open.
class SectionHeader : public QAbstractButton {
protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        if (hasFocus())
            theme::paintBox(painter, rect(), {}, theme::fill(theme::Role::Accent), theme::cardRadius);
        theme::icon(isChecked() ? "down" : "right", theme::Role::Muted)
            .paint(&painter, {theme::margin, (height() - theme::wide) / 2, theme::wide, theme::wide});
    }
};

} // namespace

SectionCard::SectionCard(const QString &title)
    : m_header(new SectionHeader), m_count(new Label({}, theme::TextStyle::Small, theme::Role::Muted)),
      m_changed(new Pill), m_problems(new Pill), m_rows(new QWidget)
{
    m_header->setObjectName("section " + title);
    m_header->setAccessibleName(title);
    m_header->setCheckable(true);
    m_header->setFocusPolicy(Qt::TabFocus);
    m_header->setCursor(Qt::PointingHandCursor);
    m_header->setLayout(
        parts::row({new Label(title, theme::TextStyle::Heading), m_count, nullptr, m_problems, m_changed}));
    m_header->layout()->setContentsMargins(theme::margin + theme::section, theme::margin, theme::wide, theme::margin);
    parts::column(m_rows)->setSpacing(0);
    m_rows->layout()->setContentsMargins(theme::wide, 0, theme::gap, 0);
    body()->setContentsMargins({});
    body()->setSpacing(0);
    body()->addWidget(m_header);
    body()->addWidget(m_rows);
    connect(m_header, &QAbstractButton::clicked, this, &SectionCard::toggled);
}

void SectionCard::insertRow(int position, QWidget *row)
{
    qobject_cast<QVBoxLayout *>(m_rows->layout())->insertWidget(position, row);
}

void SectionCard::display(bool isOpen, int keys, int changed)
{
    m_header->setChecked(isOpen);
    m_rows->setVisible(isOpen);
    m_count->setText(QString::number(keys));
    m_changed->display(changed == 0 ? QString() : tr("%1 changed").arg(changed), theme::Role::Accent);
}

void SectionCard::setProblems(int count, Severity worst)
{
    m_problems->display(count == 0 ? QString() : tr("Problems: %1").arg(count), parts::roleOf(worst));
}

void SectionCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    for (const QWidget *row : m_rows->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (row->isVisible())
            painter.fillRect(theme::wide, m_rows->y() + row->y(), width() - 2 * theme::wide, 1,
                             theme::color(theme::Ground::Track));
    }
}

} // namespace pw
