#include "theme/PageHeader.h"

#include <QBoxLayout>

namespace pw {

PageHeader::PageHeader(const QString &title, const QString &line)
    : m_title(new Label(title, theme::TextStyle::Title)),
      m_line(new Label(line, theme::TextStyle::Body, theme::Role::Muted)), m_row(new QHBoxLayout(this))
{
    m_title->setObjectName("pageTitle");
    m_line->setObjectName("pageLine");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addWidget(m_title);
    lines->addWidget(m_line);
    m_row->setContentsMargins({});
    m_row->setSpacing(theme::gap);
    m_row->addLayout(lines, 1);
}

void PageHeader::addActions(std::initializer_list<QWidget *> widgets)
{
    for (QWidget *widget : widgets)
        m_row->addWidget(widget, 0, Qt::AlignVCenter);
}

} // namespace pw
