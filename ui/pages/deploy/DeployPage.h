#pragma once

#include "document/Sessions.h"
#include "pages/Page.h"

namespace pw {

/// From the values to a running release.
class DeployPage : public Page {
    Q_OBJECT

public:
    DeployPage(Document &document, Sessions &sessions);

protected:
    void refresh() override {}
};

} // namespace pw
