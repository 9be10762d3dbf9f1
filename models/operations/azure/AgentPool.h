#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <optional>

namespace pw {

/// An AKS node pool, as far as Podwright edits it.
struct AgentPool {
    /// A PUT drops what its version does not know, and older ones lack gpuProfile.
    static constexpr const char *apiVersion = "2025-07-01";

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

} // namespace pw
