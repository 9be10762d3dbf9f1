#pragma once

#include "pages/resources/ResourceStep.h"

namespace pw {

/// Holds the open values against the resource, and leads to the Deploy page with the fitting target.
class OperatorStep : public ResourceStep {
    Q_OBJECT

public:
    explicit OperatorStep(const Context &context);

protected:
    void refresh() override;

private:
    void openDeployPage();

    QLabel *m_way;
    Banner *m_verdict;
};

} // namespace pw
