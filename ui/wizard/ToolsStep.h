#pragma once

#include "itemmodels/RowView.h"
#include "wizard/SetupStep.h"

namespace pw {

/// Which programs and sign-ins were found, which this path needs, and how to get the others.
class ToolsStep : public SetupStep {
    Q_OBJECT

public:
    explicit ToolsStep(SetupDraft &draft);

protected:
    void refresh() override;

private:
    RowView *m_tools;
    Banner *m_missing;
};

} // namespace pw
