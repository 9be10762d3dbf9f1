#pragma once

#include "operations/access/Access.h"
#include "pages/resources/ResourceStep.h"

namespace pw {

class AccessFields;

/// Makes or checks the resource's bucket and identity, or exports the steps.
class AccessStep : public ResourceStep {
    Q_OBJECT

public:
    explicit AccessStep(const Context &context);

protected:
    void refresh() override;

private:
    [[nodiscard]] AccessSpec spec() const;
    void exportAs(AccessFormat format);

    AccessFields *m_fields;
};

} // namespace pw
