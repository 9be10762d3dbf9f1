#include "scheduling/cost/Packing.h"

#include <algorithm>
#include <numeric>

namespace pw {
namespace {

using Counts = std::vector<int>;

/// Packs items that have no bin in common with the others.
class Packer {
public:
    Packer(const std::vector<PackingItem> &items, const std::vector<PackingBin> &bins, std::vector<size_t> members)
        : m_items(items), m_bins(bins), m_members(std::move(members)), m_left(items.size()), m_worth(items.size())
    {
        keepUsefulBins();
        for (const size_t item : m_members) {
            m_left[item] = items[item].count;
            m_worth[item] = std::numeric_limits<double>::infinity();
            for (const size_t bin : m_useful) {
                if (const int copies = copiesOnBin(items, item, bins[bin]); copies > 0)
                    m_worth[item] = std::min(m_worth[item], bins[bin].price / copies);
            }
        }
        std::ranges::stable_sort(m_members, std::greater(), [this](size_t item) { return m_worth[item]; });
    }

    void packInto(std::vector<PackedNodes> &packed)
    {
        constexpr double mostSplits = 1e6;
        while (splitsOfWhatIsLeft() > mostSplits)
            packed.push_back(takeBestNodes());
        packTheRestExactly(packed);
    }

private:
    /// By price, and without those that a cheaper one matches in every way.
    void keepUsefulBins()
    {
        std::vector<size_t> all(m_bins.size());
        std::iota(all.begin(), all.end(), 0);
        std::ranges::stable_sort(all, {}, [this](size_t bin) { return m_bins[bin].price; });
        Footprint total;
        for (const size_t item : m_members)
            total = total.plus(m_items[item].size, m_items[item].count);
        for (const size_t bin : all) {
            const PackingBin &own = m_bins[bin];
            Footprint usable;
            std::ranges::transform(own.room.milli, total.milli, usable.milli.begin(), std::ranges::min);
            const auto isMatchedBy = [&](size_t other) {
                return m_bins[other].room.holds(usable) && std::ranges::all_of(m_members, [&](size_t item) {
                           return m_bins[other].takes[item] || !own.takes[item];
                       });
            };
            if (std::ranges::any_of(m_members, [&](size_t item) { return own.takes[item]; })
                && std::ranges::none_of(m_useful, isMatchedBy))
                m_useful.push_back(bin);
        }
    }

    [[nodiscard]] double splitsOfWhatIsLeft() const
    {
        double splits = 1;
        for (const size_t item : m_members)
            splits *= (m_left[item] + 1.0) * (m_left[item] + 2.0) / 2;
        return splits;
    }

    /// The dearest items first, each as often as it fits.
    [[nodiscard]] Counts filling(const PackingBin &bin) const
    {
        Counts pods(m_items.size());
        Footprint room = bin.room;
        for (const size_t item : m_members) {
            const PackingItem &kind = m_items[item];
            if (m_left[item] == 0 || !bin.takes[item]
                || std::ranges::any_of(kind.avoids, [&](size_t other) { return pods[other] > 0; }))
                continue;
            const int most = std::ranges::count(kind.avoids, item) > 0 ? 1 : m_left[item];
            pods[item] = static_cast<int>(std::min<qint64>(room.copiesOf(kind.size), most));
            room = room.minus(kind.size, pods[item]);
        }
        return pods;
    }

    PackedNodes takeBestNodes()
    {
        const size_t dearest = *std::ranges::find_if(m_members, [this](size_t item) { return m_left[item] > 0; });
        PackedNodes best;
        double bestYield = -1;
        for (const size_t bin : m_useful) {
            const Counts pods = filling(m_bins[bin]);
            const double worth = std::inner_product(pods.begin(), pods.end(), m_worth.begin(), 0.0);
            const double yield = worth / std::max(m_bins[bin].price, std::numeric_limits<double>::min());
            if (pods[dearest] > 0 && yield > bestYield)
                std::tie(best, bestYield) = std::pair(PackedNodes{bin, pods}, yield);
        }
        // Half of those that could be filled so, which leaves the end to the exact search.
        int most = std::numeric_limits<int>::max();
        for (const size_t item : m_members)
            most = best.pods[item] > 0 ? std::min(most, m_left[item] / best.pods[item]) : most;
        best.nodes = (most + 1) / 2;
        for (const size_t item : m_members)
            m_left[item] -= best.nodes * best.pods[item];
        return best;
    }

    /// A set of pods is a number, with a digit for each item that is left.
    [[nodiscard]] Counts podsIn(size_t set) const
    {
        Counts pods(m_items.size());
        for (const size_t item : m_members) {
            const auto base = static_cast<size_t>(m_left[item]) + 1;
            pods[item] = static_cast<int>(set % base);
            set /= base;
        }
        return pods;
    }

    /// Nothing if no one node holds them.
    [[nodiscard]] std::optional<size_t> cheapestBinFor(const Counts &pods) const
    {
        Footprint load;
        std::vector<size_t> present;
        for (const size_t item : m_members) {
            if (pods[item] == 0)
                continue;
            if (std::ranges::any_of(m_items[item].avoids,
                                    [&](size_t other) { return pods[other] > (other == item ? 1 : 0); }))
                return std::nullopt;
            load = load.plus(m_items[item].size, pods[item]);
            present.push_back(item);
        }
        const auto found = std::ranges::find_if(m_useful, [&](size_t bin) {
            return m_bins[bin].room.holds(load)
                   && std::ranges::all_of(present, [&](size_t item) { return m_bins[bin].takes[item]; });
        });
        return found == m_useful.end() ? std::nullopt : std::optional(*found);
    }

    /// All sets within this one, the empty one first.
    void listSubsets(size_t set, std::vector<size_t> &subsets) const
    {
        subsets = {0};
        for (size_t step = 1; const size_t item : m_members) {
            const auto base = static_cast<size_t>(m_left[item]) + 1;
            const size_t without = subsets.size();
            for (size_t index = 0; index < without * (set / step % base); ++index)
                subsets.push_back(subsets[index] + step);
            step *= base;
        }
    }

    /// The cheapest way to pack a set is one node, and the cheapest way to pack the others.
    void packTheRestExactly(std::vector<PackedNodes> &packed) const
    {
        // Of packings that cost the same, the one with fewer nodes wins.
        constexpr double perNode = 1e-9;
        size_t sets = 1;
        for (const size_t item : m_members)
            sets *= static_cast<size_t>(m_left[item]) + 1;
        std::vector<std::optional<size_t>> binOf(sets);
        std::vector<double> cost(sets);
        std::vector<size_t> firstNode(sets);
        std::vector<size_t> subsets;
        for (size_t set = 1; set < sets; ++set) {
            binOf[set] = cheapestBinFor(podsIn(set));
            cost[set] = std::numeric_limits<double>::infinity();
            listSubsets(set, subsets);
            for (const size_t node : subsets) {
                const double total = binOf[node] ? m_bins[*binOf[node]].price + perNode + cost[set - node] : cost[set];
                if (total < cost[set])
                    std::tie(cost[set], firstNode[set]) = std::pair(total, node);
            }
        }
        for (size_t set = sets - 1; set > 0; set -= firstNode[set])
            packed.push_back({binOf[firstNode[set]].value(), podsIn(firstNode[set])});
    }

    const std::vector<PackingItem> &m_items;
    const std::vector<PackingBin> &m_bins;
    std::vector<size_t> m_members;
    std::vector<size_t> m_useful;
    Counts m_left;
    /// What one pod costs on the node that it suits best.
    std::vector<double> m_worth;
};

} // namespace

std::vector<PackedNodes> cheapestPacking(const std::vector<PackingItem> &items, const std::vector<PackingBin> &bins)
{
    std::vector<size_t> partOf(items.size());
    std::iota(partOf.begin(), partOf.end(), 0);
    for (const PackingBin &bin : bins) {
        std::optional<size_t> first;
        for (size_t item = 0; item < items.size(); ++item) {
            if (!bin.takes[item] || items[item].count == 0)
                continue;
            first = first.value_or(partOf[item]);
            if (const size_t own = partOf[item]; own != *first)
                std::ranges::replace(partOf, own, *first);
        }
    }
    std::vector<PackedNodes> packed;
    for (size_t part = 0; part < items.size(); ++part) {
        std::vector<size_t> members;
        for (size_t item = 0; item < items.size(); ++item) {
            if (partOf[item] == part && items[item].count > 0)
                members.push_back(item);
        }
        if (!members.empty())
            Packer(items, bins, members).packInto(packed);
    }
    return packed;
}

int copiesOnBin(const std::vector<PackingItem> &items, size_t item, const PackingBin &bin)
{
    const qint64 copies = bin.takes[item] ? bin.room.copiesOf(items[item].size) : 0;
    return static_cast<int>(std::ranges::count(items[item].avoids, item) > 0 ? std::min<qint64>(copies, 1) : copies);
}

} // namespace pw
