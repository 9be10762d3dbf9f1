#pragma once

#include "operations/azure/Anyscale.h"
#include "pages/resources/ResourceStep.h"

namespace pw {

/// Checks the operator's pods, and runs Anyscale's own verification.
class VerifyStep : public ResourceStep {
    Q_OBJECT

public:
    explicit VerifyStep(const Context &context);

protected:
    void refresh() override;

private:
    void checkPods();
    void verify();
};

} // namespace pw
