#pragma once

#include "pages/Page.h"

namespace pw {

/// What is configured, what is wrong and what to do next.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(Document &document);

protected:
    void refresh() override {}
};

} // namespace pw
