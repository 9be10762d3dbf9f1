#include "scheduling/GroupSizes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pw {

GroupSizes::GroupSizes(const ComputeConfig &config, std::vector<InstanceType> types)
    : m_config(config), m_types(std::move(types))
{
    std::ranges::transform(config.groups, std::back_inserter(m_caps), &NodeGroup::maxNodes);
}

int GroupSizes::stepOf(size_t group) const
{
    const qint64 hosts = Quantity::orZero(m_types[group].resources()[tpuHostsKey]).units();
    return m_config.groups[group].isHead ? 1 : static_cast<int>(std::clamp<qint64>(hosts, 1, NodeGroup::mostNodes));
}

double GroupSizes::amountOf(size_t group, const QString &resource) const
{
    if (const Value &logical = m_config.groups[group].written["resources"][resource]; logical.isNumber())
        return logical.number();
    const InstanceType &type = m_types[group];
    const bool isItsGpu = type.accelerators().contains(QString(resource).remove(acceleratorKeyPrefix));
    return static_cast<double>(Quantity::orZero(type.resources()[isItsGpu ? "GPU" : resource]).milli()) / 1000;
}

double GroupSizes::totalOf(const std::vector<int> &counts, const QString &resource) const
{
    double total = 0;
    for (size_t group = 0; group < counts.size(); ++group)
        total += counts[group] * amountOf(group, resource);
    return total;
}

std::vector<int> GroupSizes::least() const
{
    std::vector<int> counts;
    for (size_t group = 0; group < m_types.size(); ++group)
        counts.push_back((m_config.groups[group].minNodes + stepOf(group) - 1) / stepOf(group) * stepOf(group));
    // Anyscale ranks groups without a device first, then spot, then the small ones.
    std::vector<size_t> ranked(counts.size() - 1);
    std::iota(ranked.begin(), ranked.end(), 1);
    std::ranges::stable_sort(ranked, {}, [this](size_t group) {
        return std::tuple(amountOf(group, "GPU") + amountOf(group, "TPU") > 0,
                          m_config.groups[group].markets == NodeGroup::Markets::OnDemand, amountOf(group, "CPU"));
    });
    // Devices first, since their nodes bring CPUs along.
    QStringList resources = m_config.limit("min_resources").map().keys();
    std::ranges::stable_sort(resources, {}, [](const QString &name) { return name == u"CPU" || name == u"memory"; });
    for (const QString &resource : std::as_const(resources)) {
        for (const size_t group : ranked) {
            const double missing = m_config.limit("min_resources")[resource].number() - totalOf(counts, resource);
            const double perStep = amountOf(group, resource) * stepOf(group);
            const int stepsLeft = std::max(m_caps[group] - counts[group], 0) / stepOf(group);
            if (missing > 0 && perStep > 0)
                counts[group] +=
                    stepOf(group) * static_cast<int>(std::min<double>(std::ceil(missing / perStep), stepsLeft));
        }
    }
    return counts;
}

std::vector<int> GroupSizes::most() const
{
    std::vector<int> counts = least();
    for (size_t group = 1; group < counts.size(); ++group) {
        int steps = std::max(m_config.groups[group].maxNodes - counts[group], 0) / stepOf(group);
        for (const auto &[resource, limit] : m_config.limit("max_resources").map()) {
            const double room = std::max(limit.number() - totalOf(counts, resource), 0.0);
            if (const double perStep = amountOf(group, resource) * stepOf(group); perStep > 0)
                steps = static_cast<int>(std::min<double>(steps, room / perStep));
        }
        counts[group] += steps * stepOf(group);
    }
    return counts;
}

std::vector<GroupSizes::BrokenLimit> GroupSizes::brokenBy(const std::vector<int> &counts) const
{
    std::vector<BrokenLimit> broken;
    // Workers that Anyscale chooses may make up for whatever is missing.
    for (const auto &[resource, limit] : m_config.limit("min_resources").map()) {
        if (m_config.listsWorkers() && totalOf(counts, resource) < limit.number())
            broken.push_back({"min_resources", resource, limit.number(), totalOf(counts, resource)});
    }
    for (const auto &[resource, limit] : m_config.limit("max_resources").map()) {
        if (totalOf(counts, resource) > limit.number())
            broken.push_back({"max_resources", resource, limit.number(), totalOf(counts, resource)});
    }
    return broken;
}

} // namespace pw
