#pragma once

#include "document/Sessions.h"
#include "widgets/Page.h"

namespace pw {

/// The node pools and what follows from them. Each tab is a page of its own, made when first shown.
class PoolsPage : public Page {
    Q_OBJECT

public:
    PoolsPage(Document &document, Sessions &sessions);

protected:
    void refresh() override {}
};

} // namespace pw
