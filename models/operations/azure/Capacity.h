#pragma once

#include "operations/azure/AgentPool.h"

#include <optional>

namespace pw {

/// A machine size that a subscription can use in a region.
struct VmSize {
    QString name;
    QString family;
    int cores = 0;
    double gibibytes = 0;
    int gpus = 0;
    bool isRestricted = false;
};

/// A limit on cores.
struct CoreQuota {
    QString name;
    QString title;
    int used = 0;
    int limit = 0;
};

/// The sizes and quotas of one subscription and region.
struct Capacity {
    std::vector<VmSize> sizes;
    std::vector<CoreQuota> quotas;

    /// From the items of Microsoft.Compute's skus and usages.
    static Capacity fromArm(const List &skus, const List &usages);

    [[nodiscard]] const VmSize *size(const QString &name) const;
    /// Of the quotas that the size counts against, the one with the least left. Spot cores have their own.
    [[nodiscard]] std::optional<CoreQuota> tightestQuota(const QString &sizeName, bool isSpot) const;
    /// Why Azure may refuse this pool, or fail to scale it up later. Empty if nothing speaks against it.
    [[nodiscard]] QString objectionTo(const AgentPool &pool) const;
};

} // namespace pw
