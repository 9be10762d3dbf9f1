#pragma once

#include "pages/Page.h"

namespace pw {

/// Two sets of values, compared by their effect.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Document &document);

protected:
    void refresh() override {}
};

} // namespace pw
