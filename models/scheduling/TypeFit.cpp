#include "scheduling/TypeFit.h"

#include "base/Json.h"
#include "base/Spelling.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/provisioners/Provisioner.h"

#include <algorithm>
#include <tuple>

namespace pw {
namespace {

double meanShareOf(const std::vector<NodeUse> &uses)
{
    double sum = 0;
    for (const NodeUse &use : uses)
        sum += std::min(1.0,
                        static_cast<double>(use.used.milli()) / static_cast<double>((use.used + use.stranded).milli()));
    return uses.empty() ? 0 : sum / static_cast<double>(uses.size());
}

bool hasAccelerators(const Amounts &amounts)
{
    return !amounts.value(gpuResource).isZero() || !amounts.value(tpuResource).isZero();
}

/// Whether the type's selector or name comes near to what the node is called: t4 to t4spot.
bool isNamedAlike(const InstanceType &type, const NodePool &pool, const Node &node)
{
    const auto areAlike = [](const QString &wanted, const QString &found) {
        return !wanted.isEmpty() && !found.isEmpty()
               && (found.contains(wanted, Qt::CaseInsensitive) || wanted.contains(found, Qt::CaseInsensitive)
                   || !nearestSpelling(wanted, {found}).isEmpty());
    };
    const Map &selector = type.spec["nodeSelector"].map();
    return selector.isEmpty() ? type.name.contains(pool.name, Qt::CaseInsensitive)
                              : std::ranges::any_of(selector, [&](const Map::Entry &label) {
                                    return areAlike(label.value.text(), node.labels[label.key].text())
                                           || areAlike(label.value.text(), pool.name);
                                });
}

bool hasTypesAccelerator(const InstanceType &type, const NodePool &pool, const Node &node, const PodNeeds &pod)
{
    const MachineSize *size = MachineSize::find(pool.sizeOf(node));
    const QString installed = pool.accelerator.isEmpty() && size != nullptr ? size->accelerator : pool.accelerator;
    const QString wanted = type.accelerators().value(0);
    const auto isMet = [&](const char *label) {
        return node.labels[label].isSet() && node.labels[label] == pod.spec["nodeSelector"][label];
    };
    return !wanted.isEmpty()
           && (installed.section(u'-', 0, 0) == wanted.section(u'-', 0, 0) || isMet("nvidia.com/gpu.product")
               || isMet("cloud.google.com/gke-accelerator"));
}

std::tuple<bool, bool, bool, bool, int, qint64> distanceOf(const NearMiss &miss, const InstanceType &type)
{
    if (!miss.pod)
        return {true, true, true, true, std::numeric_limits<int>::max(), 0};
    const NodePool &pool = miss.pool->pool();
    const Node &node = miss.account.node;
    int sum = 0;
    for (const Obstacle &obstacle : miss.pod->obstaclesOn(node, pool.roomOn(node)))
        sum += obstacle.kind == Obstacle::Kind::Resource ? 3 : 2;
    const bool isSelected = std::ranges::all_of(type.spec["nodeSelector"].map(), [&](const Map::Entry &label) {
        return node.labels[label.key] == Value(label.value.text());
    });
    const bool isOtherKind =
        (hasAccelerators(node.allocatable) || hasGpuHardware(node)) != hasAccelerators(miss.pod->requests);
    return {!isSelected, !hasTypesAccelerator(type, pool, node, *miss.pod),
            isOtherKind, !isNamedAlike(type, pool, node),
            sum,         -node.allocatable["memory"].milli()};
}

} // namespace

double TypeFit::share() const
{
    return meanShareOf(uses);
}

bool TypeFit::isWasteful() const
{
    constexpr double leastGoodShare = 0.7;
    return fit.fits() && share() < leastGoodShare;
}

TypeFit bestFit(const Analysis &analysis, const QString &instanceType, const std::vector<PoolFitter> &pools)
{
    TypeFit best{.instanceType = instanceType};
    const PoolFitter *bestPool = nullptr;
    PodNeedsPtr bestPod;
    std::tuple<bool, bool, double> bestRank;
    for (const Market market : {Market::OnDemand, Market::Spot}) {
        if (best.fit.fits() && !best.fit.isMarginal)
            break;
        const FitRow row = FitRow::ofWorker(analysis, instanceType, market);
        if (!row.pod) {
            best.problem = row.problem;
            continue;
        }
        for (const PoolFitter &pool : pools) {
            const Fit fit = pool.fit(*row.pod);
            if (!fit.fits()) {
                if (bestPool == nullptr) {
                    best.fit.isCertain = best.fit.isCertain && fit.isCertain;
                    best.fit.isUnknown = best.fit.isUnknown || fit.isUnknown;
                }
                continue;
            }
            if (isPassedOver(pool, *row.pod, pools))
                continue;
            // The pool's pattern is enough to rank by; only the winner is worth a whole account.
            const double share = meanShareOf(nodeUse(pool.pool(), fit, *row.pod));
            const std::tuple rank(!fit.isMarginal, market == Market::OnDemand, share);
            if (bestPool != nullptr && rank <= bestRank)
                continue;
            std::tie(bestPool, bestPod, bestRank) = std::tuple(&pool, row.pod, rank);
            best.market = market;
            best.fit = fit;
        }
    }
    if (bestPool != nullptr) {
        best.pool = bestPool->pool().name;
        best.uses = nodeUse(bestPool->pool(), bestPool->explain(*bestPod), *bestPod);
        best.size = bestPool->pool().sizeOf(nodeOfFit(bestPool->pool(), best.fit));
        best.usdPerPod = podPriceOf(bestPool->pool(), best.fit);
        best.problem.clear();
    }
    return best;
}

bool isPassedOver(const PoolFitter &pool, const PodNeeds &pod, const std::vector<PoolFitter> &pools)
{
    const Provisioner *own = pool.pool().provisioner.get();
    return own != nullptr && own->isKarpenter() && std::ranges::any_of(pools, [&](const PoolFitter &other) {
               const Provisioner *theirs = other.pool().provisioner.get();
               return theirs != nullptr && theirs->precedes(*own) && other.fit(pod).fits();
           });
}

const TypeFit *KnownFits::of(const QString &instanceType) const
{
    const InstanceType *type = fits.empty() ? nullptr : analysis->instanceType(instanceType);
    return type == nullptr ? nullptr : &fits[static_cast<size_t>(type - analysis->instanceTypes().data())];
}

std::vector<TypeFit> typeFits(const Analysis &analysis, const NodePools &pools, const std::stop_token &stop,
                              const KnownFits &earlier)
{
    const std::vector<PoolFitter> fitters = workerPools(pools);
    const bool isAlike = earlier.analysis && earlier.pools == pools
                         && std::ranges::equal(earlier.analysis->rendered().patches, analysis.rendered().patches, {},
                                               &PatchEntry::spec, &PatchEntry::spec);
    std::vector<TypeFit> fits;
    for (const InstanceType &type : analysis.instanceTypes()) {
        if (fitters.empty() || stop.stop_requested())
            return {};
        const TypeFit *known = isAlike ? earlier.of(type.name) : nullptr;
        const bool stillHolds = known != nullptr && earlier.analysis->instanceType(type.name)->spec == type.spec;
        fits.push_back(stillHolds ? *known : bestFit(analysis, type.name, fitters));
    }
    return fits;
}

NearMiss nearestMiss(const Analysis &analysis, const InstanceType &type, const std::vector<PoolFitter> &pools)
{
    const FitRow onDemand = FitRow::ofWorker(analysis, type.name, Market::OnDemand);
    const FitRow spot = FitRow::ofWorker(analysis, type.name, Market::Spot);
    std::vector<NearMiss> misses;
    for (const PoolFitter &pool : pools) {
        const FitRow &row = pool.pool().isSpot ? spot : onDemand;
        misses.push_back({&pool, row.pod, row.explainOn(pool)});
    }
    return *std::ranges::min_element(misses, {}, [&](const NearMiss &miss) { return distanceOf(miss, type); });
}

AnalysisPtr withTrialType(const Analysis &analysis, const QString &name, const Value &spec)
{
    ValuesInput input = analysis.input();
    const Path path = TypeSections(analysis.values().layout()).additional / name;
    input.flags.push_back({SetFlag::Kind::Json, path.text() + u'=' + toJson(spec)});
    return std::make_shared<Analysis>(std::move(input));
}

} // namespace pw
