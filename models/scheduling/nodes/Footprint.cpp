#include "scheduling/nodes/Footprint.h"

#include "chart/instancetypes/InstanceType.h"
#include "scheduling/nodes/Node.h"

#include <algorithm>

namespace pw {

const QStringList &Footprint::resources()
{
    static const QStringList names{"cpu",       "memory",    "pods",        diskResource,
                                   gpuResource, tpuResource, "amd.com/gpu", "aws.amazon.com/neuron"};
    return names;
}

Footprint Footprint::of(const Amounts &amounts)
{
    Footprint made;
    std::ranges::transform(resources(), made.milli.begin(),
                           [&](const QString &name) { return amounts.value(name).milli(); });
    return made;
}

Footprint Footprint::ofLimits(const Amounts &limits)
{
    Footprint made;
    std::ranges::transform(resources(), made.milli.begin(), [&](const QString &name) {
        return limits.contains(name) ? limits[name].milli() : std::numeric_limits<qint64>::max();
    });
    return made;
}

Amounts Footprint::amounts() const
{
    Amounts named;
    for (qsizetype axis = 0; const qint64 amount : milli) {
        if (amount > 0)
            named.insert(resources()[axis], Quantity::fromMilli(amount));
        ++axis;
    }
    return named;
}

bool Footprint::holds(const Footprint &other) const
{
    return std::ranges::equal(milli, other.milli, std::greater_equal());
}

qint64 Footprint::copiesOf(const Footprint &other) const
{
    qint64 copies = std::numeric_limits<int>::max();
    for (size_t axis = 0; axis < milli.size(); ++axis) {
        if (other.milli.at(axis) > 0)
            copies = std::min(copies, milli.at(axis) / other.milli.at(axis));
    }
    return std::max<qint64>(copies, 0);
}

Footprint Footprint::plus(const Footprint &other, qint64 times) const
{
    Footprint sum;
    std::ranges::transform(milli, other.milli, sum.milli.begin(),
                           [times](qint64 own, qint64 theirs) { return own + times * theirs; });
    return sum;
}

const Amounts &typicalDaemonSets()
{
    static const Amounts typical{{"cpu", Quantity::fromMilli(300)}, {"memory", Quantity::fromMebibytes(512)}};
    return typical;
}

} // namespace pw
