#include "scheduling/ScaleUp.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {
namespace {

using Pod = SimulatedCluster::Pod;
using NodeState = SimulatedCluster::NodeState;

/// What growing one pool would do.
struct Growth {
    const NodePool *pool = nullptr;
    /// One for each new node.
    QStringList zones;
    int pods = 0;
    /// The idle share of the new nodes' CPU, plus that of their memory.
    double waste = 0;
    /// What the pods would cost by their requests alone.
    double podPrice = 0;
};

/// The share of the CPU plus that of the memory.
double loadOf(const Amounts &requests, const Amounts &whole)
{
    double load = 0;
    for (const char *resource : {"cpu", "memory"})
        load += static_cast<double>(requests.value(resource).milli())
                / std::max(static_cast<double>(whole.value(resource).milli()), 1.0);
    return load;
}

/// The autoscaler's own rates, in US dollars for an hour.
double nominalPriceOf(const Amounts &requests)
{
    constexpr double ofCore = 0.033174;
    constexpr double ofGibibyte = 0.004446;
    constexpr double ofGpu = 0.7;
    const auto units = [&](const QString &resource) {
        return static_cast<double>(requests.value(resource).milli()) / 1000;
    };
    return units("cpu") * ofCore + units("memory") / (1 << 30) * ofGibibyte + units(gpuResource) * ofGpu;
}

/// Packs Pending pods first-fit onto new nodes of one pool, and takes it all back when it goes.
class TrialPacking {
public:
    TrialPacking(SimulatedCluster &cluster, const NodePool &pool)
        : m_cluster(cluster), m_pool(pool), m_firstNode(cluster.nodes.size())
    {}
    Q_DISABLE_COPY_MOVE(TrialPacking)

    ~TrialPacking()
    {
        for (Pod *pod : m_packed)
            m_cluster.unplace(*pod);
        while (m_cluster.nodes.size() > m_firstNode)
            m_cluster.withdrawNode();
    }

    /// `nodesWanted` is the room to grow that the pod asks for, should it need a new node.
    bool pack(Pod &pod, int nodesWanted)
    {
        const PodNeeds *needs = pod.spec.needs.get();
        // A node that has refused one replica refuses the next, unless that depends on where the others are.
        const bool resumes =
            std::exchange(m_lastKind, needs) == needs && needs->spread.empty() && needs->affinity.empty();
        int node = m_cluster.nodes.firstNode(pod.spec.needs, resumes ? m_lastNode : m_firstNode);
        if (node < 0 && m_cluster.sizeOf(m_pool) + nodesWanted <= m_pool.maxCount)
            node = newNodeFor(pod);
        if (node < 0)
            return false;
        m_cluster.place(pod, node);
        m_packed.push_back(&pod);
        m_lastNode = node;
        return true;
    }

    [[nodiscard]] Growth growth() const
    {
        double load = 0;
        double price = 0;
        for (const Pod *pod : m_packed) {
            load += loadOf(pod->spec.needs->requests, m_pool.capacity);
            price += nominalPriceOf(pod->spec.needs->requests);
        }
        return {.pool = &m_pool,
                .zones = m_zones,
                .pods = static_cast<int>(m_packed.size()),
                .waste = 2 - load / static_cast<double>(std::max<qsizetype>(m_zones.size(), 1)),
                .podPrice = price};
    }

private:
    int newNodeFor(const Pod &pod)
    {
        for (const QString &zone : m_cluster.zonesByNeed(m_pool)) {
            const int node = m_cluster.addNode(m_pool, zone, NodeState::Added);
            if (m_cluster.nodes.firstNode(pod.spec.needs, node) == node) {
                m_zones << zone;
                return node;
            }
            m_cluster.withdrawNode();
        }
        return -1;
    }

    SimulatedCluster &m_cluster;
    const NodePool &m_pool;
    int m_firstNode;
    const PodNeeds *m_lastKind = nullptr;
    int m_lastNode = 0;
    QStringList m_zones;
    std::vector<Pod *> m_packed;
};

Growth growthOf(SimulatedCluster &cluster, const NodePool &pool, const std::vector<Pod *> &waiting,
                const std::stop_token &stop)
{
    std::vector<std::pair<double, Pod *>> largestFirst;
    largestFirst.reserve(waiting.size());
    // A pool of TPU hosts grows by a whole slice or not at all.
    QHash<QString, int> leftOfSlice;
    for (Pod *pod : waiting) {
        largestFirst.emplace_back(-loadOf(pod->spec.needs->requests, pool.pattern.allocatable), pod);
        ++leftOfSlice[pod->spec.slice];
    }
    std::ranges::stable_sort(largestFirst, {}, &std::pair<double, Pod *>::first);
    TrialPacking packing(cluster, pool);
    QSet<const PodNeeds *> stuck;
    for (const auto &[order, pod] : largestFirst) {
        if (stuck.contains(pod->spec.needs.get()) || stop.stop_requested())
            continue;
        const QString &slice = pod->spec.slice;
        if (!packing.pack(*pod, slice.isEmpty() ? 1 : leftOfSlice[slice]--))
            stuck << pod->spec.needs.get();
    }
    return packing.growth();
}

/// What the nodes cost for each dollar's worth of pods, in millionths. A small pod on both sides keeps tiny ones from
/// deciding.
qsizetype priceRatioOf(const Growth &growth)
{
    const double small = nominalPriceOf({{"cpu", Quantity::fromMilli(500)}, {"memory", Quantity::fromMebibytes(500)}});
    const Usd nodes = times(growth.pool->priceOf(growth.pool->pattern), static_cast<double>(growth.zones.size()));
    return nodes ? qRound64(1e6 * (*nodes + small) / (growth.podPrice + small)) : std::numeric_limits<qsizetype>::max();
}

/// Lower is better. The autoscaler draws lots among equals; here less waste wins, and then the smaller machine.
std::tuple<qsizetype, qint64, Quantity, Quantity> rankOf(const Growth &growth, Expander expander)
{
    constexpr double precision = 1e9;
    const Amounts &size = growth.pool->pattern.allocatable;
    const auto ranked = [&](qsizetype first) {
        return std::tuple(first, qRound64(growth.waste * precision), size.value("cpu"), size.value("memory"));
    };
    switch (expander) {
    case Expander::LeastWaste:
        return ranked(0);
    case Expander::MostPods:
        return ranked(-growth.pods);
    case Expander::LeastNodes:
        return ranked(growth.zones.size());
    case Expander::Price:
        return ranked(priceRatioOf(growth));
    }
    Q_UNREACHABLE();
}

} // namespace

bool scaleUp(SimulatedCluster &cluster, Expander expander, const std::stop_token &stop)
{
    constexpr int lowestPriorityServed = -10;
    std::vector<Pod *> waiting;
    for (Pod &pod : cluster.pods) {
        if (cluster.isUnscheduled(pod) && pod.spec.needs->spec["priority"].number() >= lowestPriorityServed)
            waiting.push_back(&pod);
    }
    std::vector<Growth> options;
    for (const NodePool &pool : cluster.pools) {
        if (waiting.empty() || !pool.autoscales || pool.provisioner)
            continue;
        if (expander == Expander::Price && !pool.priceOf(pool.pattern))
            cluster.outcome.notes
                << Tr::tr("The price of %1 is not known, so the price expander takes it last.").arg(pool.name);
        if (Growth growth = growthOf(cluster, pool, waiting, stop); growth.pods > 0)
            options.push_back(std::move(growth));
    }
    if (options.empty())
        return false;
    const Growth &chosen =
        *std::ranges::min_element(options, {}, [&](const Growth &growth) { return rankOf(growth, expander); });
    for (const QString &zone : chosen.zones)
        cluster.addNode(*chosen.pool, zone, NodeState::Added);
    cluster.addedByPool[chosen.pool->name] += static_cast<int>(chosen.zones.size());
    return true;
}

} // namespace pw
