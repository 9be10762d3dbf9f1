#pragma once

#include "theme/Label.h"

class QHBoxLayout;

namespace pw {

/// A page's title, one line on what the page answers, and its buttons, of which at most one is primary.
class PageHeader : public QWidget {
    Q_OBJECT

public:
    PageHeader(const QString &title, const QString &line);

    void setTitle(const QString &title) { m_title->setText(title); }
    void setLine(const QString &line, theme::Role role = theme::Role::Muted) { m_line->display(line, role); }
    /// At the right, in this order.
    void addActions(std::initializer_list<QWidget *> widgets);

private:
    Label *m_title;
    Label *m_line;
    QHBoxLayout *m_row;
};

} // namespace pw
