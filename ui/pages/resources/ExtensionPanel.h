#pragma once

#include "document/Sessions.h"
#include "pages/Page.h"

namespace pw {

/// The operator as an AKS extension.
class ExtensionPanel : public Page {
    Q_OBJECT

public:
    ExtensionPanel(Document &document, Sessions &sessions);

protected:
    void refresh() override {}
};

} // namespace pw
