#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <optional>

namespace pw {

/// An AKS node pool, as far as Podwright edits it.
struct AgentPool {
    QString name;
    QString size;
    int count = 0;
    bool autoscales = false;
    int minCount = 0;
    int maxCount = 0;
    bool isSpot = false;
    bool isSystem = false;
    QStringList zones;
    Map labels;
    /// Each as key=value:Effect.
    QStringList taints;
    Map tags;
    /// What Azure holds; absent for a pool that is yet to be made.
    Value stored;

    static AgentPool fromArm(const Value &resource);
    /// `{name, properties}`. A PUT replaces the pool, so stored properties that Podwright does not edit are kept.
    [[nodiscard]] Value toArm() const;
    /// AKS's rules. The error code is "invalid-pool".
    [[nodiscard]] Result<void> validate() const;

    [[nodiscard]] QString state() const { return stored["provisioningState"].string(); }
    [[nodiscard]] int mostNodes() const { return autoscales ? maxCount : count; }
};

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
