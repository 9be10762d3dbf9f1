#include "scheduling/Suggestions.h"

#include "base/Tree.h"
#include "chart/instancetypes/Accelerators.h"
#include "chart/instancetypes/TypeEdits.h"
#include "chart/instancetypes/TypeFields.h"
#include "scheduling/TypeFit.h"

namespace pw {
namespace {

QString acceleratorOf(const NodePool &pool)
{
    const QString label = pool.pattern.labels[tpuAcceleratorLabel].display();
    const auto tpu = std::ranges::find_if(
        knownAccelerators(), [&](const QString &name) { return !label.isEmpty() && gkeTpuLabelValue(name) == label; });
    return tpu == knownAccelerators().end() ? pool.accelerator : *tpu;
}

Value shapeFor(const NodePool &pool, const Amounts &room, int share)
{
    Value spec =
        Map{{"resources", Map{{"CPU", static_cast<int>(room.value("cpu").milli() / 1000 / share)},
                              {"memory", QString::number((room.value("memory").units() >> 30) / share) + "Gi"}}}};
    for (const auto &[field, resource] :
         {std::pair{TypeField::Gpu, gpuResource}, std::pair{TypeField::Tpu, tpuResource}})
        spec = withTypeField(spec, field, static_cast<int>(room.value(resource).units() / share));
    if (!room.value(gpuResource).isZero() || !room.value(tpuResource).isZero())
        spec = withTypeField(spec, TypeField::Accelerator, acceleratorOf(pool));
    if (const int chips = chipsInTopology(pool.pattern.labels[tpuTopologyLabel].display());
        chips > 0 && !room.value(tpuResource).isZero())
        spec = withTypeField(spec, TypeField::TpuHosts, static_cast<int>(chips / room.value(tpuResource).units()));
    for (const QString &key : {pool.selectorLabel(), tpuAcceleratorLabel, tpuTopologyLabel}) {
        if (pool.pattern.labels[key].isSet())
            spec = withValue(spec, {"nodeSelector", key}, pool.pattern.labels[key].display());
    }
    return spec;
}

PodNeedsPtr podWith(const Analysis &analysis, const Value &spec, Market market)
{
    const QString name = "podwright-trial";
    return FitRow::ofWorker(*withTrialType(analysis, name, spec), name, market).pod;
}

/// Adds what the patches leave wanting: tolerations, and the node's own value for a label that they select on.
Value withPlacement(Value spec, const PodNeeds &pod, const Node &node)
{
    for (const Taint &taint : node.taints) {
        const Value toleration = Map{{"key", taint.key},
                                     {"operator", taint.value.isEmpty() ? "Exists" : "Equal"},
                                     {"value", taint.value.isEmpty() ? Value() : Value(taint.value)},
                                     {"effect", taint.effect}};
        if (taint.effect != u"PreferNoSchedule" && !taint.isToleratedBy(pod.spec["tolerations"]))
            spec = withValue(spec, {"tolerations", spec["tolerations"].size()}, toleration);
    }
    for (const auto &[key, wanted] : pod.spec["nodeSelector"].map()) {
        if (node.labels[key].isSet() && node.labels[key].display() != wanted.display())
            spec = withValue(spec, {"nodeSelector", key}, node.labels[key].display());
    }
    return spec;
}

} // namespace

std::vector<SuggestedType> suggestInstanceTypes(const Analysis &analysis, const NodePool &pool)
{
    if (pool.provisioner)
        return {};
    const Amounts room = pool.leastRoomOn(pool.pattern);
    const qint64 devices = room.value(gpuResource).units() + room.value(tpuResource).units();
    const Market market = pool.isSpot ? Market::Spot : Market::OnDemand;
    const PoolFitter fitter(pool);
    QStringList taken = analysis.rendered().instanceTypes.map().keys();
    std::vector<SuggestedType> suggestions;
    for (const int share : {1, 2, 4, 8}) {
        Value spec = shapeFor(pool, room, share);
        // A TPU host cannot be shared.
        const bool divides = devices % share == 0 && (share == 1 || room.value(tpuResource).isZero());
        const PodNeedsPtr first = divides && spec["resources"]["CPU"].isSet() && spec["resources"]["memory"] != "0Gi"
                                      ? podWith(analysis, spec, market)
                                      : nullptr;
        if (!first)
            continue;
        spec = withPlacement(spec, *first, pool.pattern);
        const PodNeedsPtr pod = podWith(analysis, spec, market);
        if (const Fit fit = pod ? fitter.fit(*pod) : Fit{0, true}; fit.fits() || !fit.isCertain) {
            taken << suggestedTypeName(spec, taken);
            suggestions.push_back({taken.last(), spec, fit.fits() ? fit.podsPerNode : share});
        }
    }
    return suggestions;
}

Result<void> addSuggestedTypes(LayerEdit &edit, const std::vector<SuggestedType> &types)
{
    for (const SuggestedType &type : types) {
        if (Result<void> added = TypeEdits(edit).add(type.name, type.spec); !added)
            return added;
    }
    return {};
}

} // namespace pw
