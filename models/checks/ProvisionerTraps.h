#pragma once

#include "checks/Report.h"
#include "scheduling/Fit.h"

namespace pw {

/// Where the chart's pods and a provisioner's rules do not meet. Each trap is reported once, for all types in it.
class ProvisionerTraps {
public:
    ProvisionerTraps(Report &report, const std::vector<PoolFitter> &pools);

    /// For a type that fits no pool. True if traps alone keep it off a provisioner's, and so are all there is to say.
    bool explainMiss(const InstanceType &type);
    /// For every type.
    void inspect(const InstanceType &type);
    void reportAll();

private:
    struct Victims {
        const NodePool *pool = nullptr;
        std::vector<const InstanceType *> types;

        void add(const NodePool &at, const InstanceType &type);
        [[nodiscard]] QString names() const;
        [[nodiscard]] Severity severity() const;
    };

    [[nodiscard]] PodNeedsPtr workerOf(const InstanceType &type, Market market) const;
    [[nodiscard]] QString gpuLabel() const;
    void reportCapacityLabel();
    void reportGpuLabel();
    void reportConsolidation();
    void reportSpotOnClass();

    Report &m_report;
    std::vector<const PoolFitter *> m_provisioned;
    Victims m_wrongMarketLabel;
    Victims m_undefinedGpuLabel;
    Victims m_evictable;
    Victims m_spotOnClass;
};

} // namespace pw
