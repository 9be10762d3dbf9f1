#pragma once

#include "document/Sessions.h"
#include "pages/Page.h"

namespace pw {

/// The project's cloud resources.
class ResourcesPage : public Page {
    Q_OBJECT

public:
    ResourcesPage(Document &document, Sessions &sessions);

protected:
    void refresh() override {}
};

} // namespace pw
