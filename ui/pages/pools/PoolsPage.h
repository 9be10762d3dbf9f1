#pragma once

#include "document/Sessions.h"
#include "widgets/Page.h"

class QAction;
class QPushButton;

namespace pw {

/// The node pools and what follows from them. Each tab is a page of its own, made when first shown.
class PoolsPage : public Page {
    Q_OBJECT

public:
    PoolsPage(Document &document, Sessions &sessions);
    /// `pools` and a pool's name, `whatIf` and a workload's file, or `cost`.
    void reveal(const Path &path) override;

protected:
    void refresh() override {}

private:
    [[nodiscard]] QPushButton *buttonFor(QAction *action, bool isPrimary = false);
};

} // namespace pw
