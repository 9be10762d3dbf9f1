#pragma once

#include "document/Sessions.h"
#include "pages/Page.h"

namespace pw {

/// The node pools and what follows from them. Each tab is a page of its own, made when first shown.
class PoolsPage : public Page {
    Q_OBJECT

public:
    PoolsPage(Document &document, Sessions &sessions);

protected:
    void refresh() override {}
};

/// Replaces the document's pools as one undo step, if they are valid together.
[[nodiscard]] Result<void> changePools(Document &document, const QString &label, const List &pools);

} // namespace pw
