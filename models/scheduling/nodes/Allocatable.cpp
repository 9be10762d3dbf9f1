#include "scheduling/nodes/Allocatable.h"

#include "chart/instancetypes/InstanceType.h"

#include <cmath>

namespace pw {
namespace {

struct Reservation {
    double milliCpu = 0;
    double mebibytes = 0;
    int pods = 110;
    /// A node reports less memory than is advertised: between these shares of it.
    double leastReported = 0.97;
    double mostReported = 1;
};

Reservation reservationOn(Provider cloud, const MachineSize *size, double cores, double mebibytes, int maxPods)
{
    constexpr double rest = 1e9;
    const double stepped = tiered(cores, {{1, 60}, {1, 10}, {2, 5}, {rest, 2.5}});
    switch (cloud) {
    case Provider::Azure: {
        const int pods = maxPods > 0 ? maxPods : 250;
        return {tiered(cores, {{1, 60}, {1, 40}, {2, 20}, {rest, 10}}), std::min(20.0 * pods + 50, mebibytes / 4), pods,
                0.975, 0.98};
    }
    case Provider::Aws: {
        // Managed node groups cap the pod count, but reserve memory for the uncapped one.
        const int uncapped = size != nullptr && size->maxPods > 0 ? size->maxPods : maxPods > 0 ? maxPods : 110;
        return {stepped, 11.0 * uncapped + 255, maxPods > 0 ? maxPods : std::min(uncapped, cores < 30 ? 110 : 250),
                0.925, 0.975};
    }
    case Provider::Gcp: {
        const bool sharesCore =
            size != nullptr && QStringList{"e2-micro", "e2-small", "e2-medium"}.contains(size->name);
        const double memory =
            mebibytes < 1024
                ? 255
                : tiered(mebibytes, {{4096, 0.25}, {4096, 0.2}, {8192, 0.1}, {114688, 0.06}, {rest, 0.02}});
        return {sharesCore ? 1060 : stepped, memory, maxPods > 0 ? maxPods : 110, 0.97, 0.985};
    }
    case Provider::Generic:
        return {0, 0, maxPods > 0 ? maxPods : 110};
    }
    Q_UNREACHABLE();
}

} // namespace

Amounts advertisedCapacity(const MachineSize &size)
{
    Amounts capacity{{"cpu", Quantity::fromUnits(size.cores)}, {"memory", Quantity::fromMebibytes(size.mebibytes)}};
    if (size.gpus > 0)
        capacity.insert(gpuResource, Quantity::fromUnits(size.gpus));
    if (size.tpus() > 0)
        capacity.insert(tpuResource, Quantity::fromUnits(size.tpus()));
    return capacity;
}

double tiered(double amount, std::initializer_list<std::pair<double, double>> tiers)
{
    double reserved = 0;
    for (const auto &[width, rate] : tiers) {
        reserved += std::clamp(amount, 0.0, width) * rate;
        amount -= width;
    }
    return reserved;
}

AllocatableEstimate estimateAllocatable(const Platform &platform, const MachineSize *size, const Amounts &capacity,
                                        int maxPods)
{
    constexpr double evictionMebibytes = 100;
    constexpr qint64 assumedDiskMebibytes = 100 << 10;
    const Provider ofSize = size != nullptr ? size->cloud : Provider::Aws;
    const Provider cloud =
        platform.kind == Platform::Kind::Karpenter ? ofSize : platform.cloud.value_or(Provider::Generic);
    const double mebibytes = static_cast<double>(capacity.value("memory").units()) / (1 << 20);
    const qint64 milliCpu = capacity.value("cpu").milli();
    const bool isUncapped =
        platform.kind == Platform::Kind::Karpenter || platform.kind == Platform::Kind::EksSelfManaged;
    const int pods = maxPods == 0 && isUncapped && size != nullptr ? size->maxPods : maxPods;
    const Reservation reserved = reservationOn(cloud, size, static_cast<double>(milliCpu) / 1000, mebibytes, pods);
    const auto memoryAt = [&](double share) {
        return Quantity::fromMebibytes(
            static_cast<qint64>(std::max(std::floor(mebibytes * share) - reserved.mebibytes - evictionMebibytes, 0.0)));
    };
    Amounts amounts{{"ephemeral-storage", Quantity::fromMebibytes(assumedDiskMebibytes)},
                    {"pods", Quantity::fromUnits(reserved.pods)}};
    amounts.insert(capacity);
    amounts["cpu"] = Quantity::fromMilli(std::max<qint64>(milliCpu - static_cast<qint64>(reserved.milliCpu), 0));
    amounts["memory"] = memoryAt(reserved.leastReported);
    return {amounts, memoryAt(reserved.mostReported)};
}

} // namespace pw
