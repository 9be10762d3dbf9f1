#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "scheduling/WorkloadSpec.h"

namespace pw {

/// How many nodes each group of a cluster gets, within min_resources and max_resources.
class GroupSizes {
public:
    /// A total of one of Ray's resources that cannot be kept to.
    struct BrokenLimit {
        const char *key = nullptr;
        QString resource;
        double limit = 0;
        double total = 0;
    };

    /// There is a type for each group. The config must outlive this.
    GroupSizes(const ComputeConfig &config, std::vector<InstanceType> types);

    /// What the cluster needs before it starts.
    [[nodiscard]] std::vector<int> least() const;
    /// What it may grow to.
    [[nodiscard]] std::vector<int> most() const;
    [[nodiscard]] std::vector<BrokenLimit> brokenBy(const std::vector<int> &counts) const;
    /// The nodes that come and go together: the hosts of a TPU slice, or else 1.
    [[nodiscard]] int stepOf(size_t group) const;
    /// From now on min_resources is met from the other groups, as this one finds room for no more.
    void cap(size_t group, int count) { m_caps[group] = std::min(m_caps[group], count); }

private:
    /// What one node of the group offers to Ray.
    [[nodiscard]] double amountOf(size_t group, const QString &resource) const;
    [[nodiscard]] double totalOf(const std::vector<int> &counts, const QString &resource) const;

    const ComputeConfig &m_config;
    std::vector<InstanceType> m_types;
    std::vector<int> m_caps;
};

} // namespace pw
