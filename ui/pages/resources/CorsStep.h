#pragma once

#include "operations/azure/BucketCors.h"
#include "pages/resources/ResourceStep.h"

namespace pw {

/// Lets Anyscale's console read the resource's bucket.
class CorsStep : public ResourceStep {
    Q_OBJECT

public:
    explicit CorsStep(const Context &context);

protected:
    void refresh() override;

private:
    void read();
};

} // namespace pw
