#pragma once

#include "project/Overview.h"
#include "widgets/Page.h"

class QScrollArea;

namespace pw {

/// What is configured, what is wrong and what to do next.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(Document &document);

protected:
    void refresh() override;

private:
    QLayout *linesOf(const std::vector<Overview::Line> &lines);
    void open(Overview::Topic topic);

    QScrollArea *m_scroll;
};

} // namespace pw
