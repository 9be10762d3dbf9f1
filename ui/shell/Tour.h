#pragma once

#include "theme/Pill.h"
#include "theme/Strip.h"

class QPushButton;

namespace pw {

/// Leads through the main pages, with two sentences on each. Hidden until it is started.
class Tour : public Strip {
    Q_OBJECT

public:
    Tour();

    void start() { showStop(0); }

signals:
    void pageRequested(const QString &name);

private:
    void showStop(int index);

    int m_stop = 0;
    Pill *m_progress;
    QLabel *m_text;
    QPushButton *m_next;
};

} // namespace pw
