#pragma once

#include "operations/azure/GatewaySetup.h"
#include "pages/resources/ResourceStep.h"

class QCheckBox;

namespace pw {

/// Installs Envoy Gateway for the resource, or checks the gateway that is there.
class GatewayStep : public ResourceStep {
    Q_OBJECT

public:
    explicit GatewayStep(const Context &context);

protected:
    void refresh() override;

private:
    [[nodiscard]] GatewaySettings settings() const;
    void check();
    void install();

    QLineEdit *m_name;
    QLineEdit *m_chart;
    QLineEdit *m_version;
    QCheckBox *m_internal;
};

} // namespace pw
