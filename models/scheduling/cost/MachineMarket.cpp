#include "scheduling/cost/MachineMarket.h"

#include "scheduling/PlatformMarks.h"
#include "scheduling/nodes/Allocatable.h"

#include <algorithm>

namespace pw {
namespace {

/// What one kind of pod asks of a machine, worked out once for the many that are tried.
class MachineTest {
public:
    explicit MachineTest(const PodKind &kind)
        : m_kind(kind), m_requests(Footprint::of(kind.needs->requests)), m_accelerators(kind.type.accelerators()),
          m_choices(kind.needs->nodeChoices())
    {
        for (Selector &choice : m_choices)
            std::erase_if(choice.terms, [&](const Selector::Term &term) { return kind.poolLabels.contains(term.key); });
    }

    [[nodiscard]] bool isMetBy(const MachineSize &size, const Node &node, const Footprint &room, bool isArm) const
    {
        return isArm == m_kind.isArm && room.holds(m_requests) && hasItsGpu(size)
               && std::ranges::any_of(
                   m_choices, [&](const Selector &choice) { return choice.firstMismatch(node.labels) == nullptr; })
               && m_kind.needs->toleratesTaintsOf(node);
    }

private:
    [[nodiscard]] bool hasItsGpu(const MachineSize &size) const
    {
        if (m_requests.milli[Footprint::Gpu] == 0)
            return true;
        // On Azure the chart calls both A100s A100.
        return m_accelerators.isEmpty()
                   ? !size.accelerator.startsWith(u"AMD")
                   : m_accelerators.contains(size.accelerator)
                         || (m_accelerators.contains("A100") && size.accelerator.startsWith(u"A100"));
    }

    const PodKind &m_kind;
    Footprint m_requests;
    QStringList m_accelerators;
    std::vector<Selector> m_choices;
};

Node sampleNodeOf(const Platform &platform, const MachineSize &size, bool isSpot)
{
    const NodePool pool{.name = "sample",
                        .platform = &platform,
                        .size = size.name,
                        .accelerator = size.accelerator,
                        .isSpot = isSpot,
                        .capacity = advertisedCapacity(size)};
    Node node{.labels = platformLabels(pool, &size),
              .allocatable = estimateAllocatable(platform, &size, pool.capacity, 0).amounts,
              .admitsDeviceUsers = true};
    for (const Value &taint : platformTaints(pool, &size))
        node.taints.push_back(Taint::from(taint).value());
    if (platform.kind == Platform::Kind::Gke && size.gpus > 0)
        node.taints.push_back({gpuResource, "present", "NoSchedule"});
    return node;
}

/// Azure's smallest NV sizes have a slice of one A10, and count as having one GPU.
bool hasGpuSlice(const MachineSize &size)
{
    constexpr int coresOfAWholeOne = 36;
    return size.name.startsWith(u"Standard_NV") && size.accelerator == u"A10" && size.cores < coresOfAWholeOne;
}

void addMachines(MachineMarket &market, const std::vector<PodKind> &kinds,
                 const std::vector<const MachineSize *> &sizes, const Platform &platform, const Prices &prices,
                 const Footprint &taken, bool isSpot)
{
    const std::vector<MachineTest> tests(kinds.begin(), kinds.end());
    const bool hasOwnPrices =
        std::ranges::any_of(sizes, [&](const MachineSize *size) { return prices.of(size->name, isSpot).has_value(); });
    for (const MachineSize *size : sizes) {
        const Usd price = prices.of(size->name, isSpot && hasOwnPrices);
        if (!price)
            continue;
        const Node node = sampleNodeOf(platform, *size, isSpot);
        const bool isArm = node.labels[archLabel] == "arm64";
        PackingBin bin{.room = Footprint::of(node.allocatable).minus(taken), .price = *price};
        for (size_t index = 0; index < kinds.size(); ++index)
            bin.takes.push_back(kinds[index].isSpot == isSpot && tests[index].isMetBy(*size, node, bin.room, isArm));
        if (std::find(bin.takes.begin(), bin.takes.end(), true) == bin.takes.end())
            continue;
        market.machines.push_back({size, isSpot});
        market.bins.push_back(std::move(bin));
    }
}

} // namespace

MachineMarket MachineMarket::of(const std::vector<PodKind> &kinds, const Platform &platform, Provider cloud,
                                const Prices &prices, const Amounts &daemonSets, const OptimiserOptions &options)
{
    std::vector<const MachineSize *> sizes;
    for (const MachineSize &size : MachineSize::all()) {
        if (size.cloud == cloud && (options.allowsBurstable || !size.isBurstable())
            && (options.allowsMetal || !size.isMetal()) && !hasGpuSlice(size))
            sizes.push_back(&size);
    }
    MachineMarket market;
    for (const bool isSpot : {false, true}) {
        if (std::ranges::count(kinds, isSpot, &PodKind::isSpot) > 0)
            addMachines(market, kinds, sizes, platform, prices, Footprint::of(daemonSets), isSpot);
    }
    return market;
}

} // namespace pw
