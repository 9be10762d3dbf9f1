#include "checks/ProvisionerTraps.h"

#include "base/Tr.h"
#include "chart/instancetypes/Accelerators.h"
#include "chart/instancetypes/TypeEdits.h"
#include "chart/patches/Annotations.h"
#include "scheduling/ProvisionedFit.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/provisioners/KarpenterSizes.h"

#include <algorithm>

namespace pw {
namespace {

const QString doNotDisruptKey = QStringLiteral("karpenter.sh/do-not-disrupt");

/// The labels that Karpenter gives a node with this accelerator; absent if none of its sizes has it.
Value labelsOfGpu(const Provisioner &provisioner, const QString &accelerator)
{
    const std::vector<LabelledSize> &sizes = karpenterSizes(provisioner.kind);
    const auto found = std::ranges::find_if(sizes, [&](const LabelledSize &each) {
        return each.size->accelerator == accelerator || each.size->accelerator.startsWith(accelerator + u'-');
    });
    return found == sizes.end() ? Value() : found->labels;
}

void selectByGpuName(LayerEdit &edit, const Analysis &analysis, const Provisioner &provisioner)
{
    const QString nameKey = provisioner.labelPrefix() + "gpu-name";
    const QString memoryKey = provisioner.labelPrefix() + "gpu-memory";
    const Path section{"workloads", "accelerator"};
    const QString provider = analysis.values().get("global.cloudProvider").string();
    edit.assign(section / "customNodeSelectorKey", nameKey);
    for (const QString &accelerator : acceleratorLabels(analysis.values()).map().keys()) {
        const bool isAdditional = edit.current().at(section / "nodeSelectors" / provider / accelerator).isNil();
        if (const Value labels = labelsOfGpu(provisioner, accelerator); labels.isSet())
            edit.assign(section / "nodeSelectors" / (isAdditional ? "additional" : provider) / accelerator,
                        labels[nameKey]);
    }
    // Both A100s have one name, and only their memory tells them apart.
    for (const InstanceType &type : analysis.instanceTypes()) {
        const QString accelerator = type.accelerators().value(0);
        if (const Value memory =
                accelerator.startsWith(u"A100-") ? labelsOfGpu(provisioner, accelerator)[memoryKey] : Value();
            memory.isSet())
            TypeEdits(edit).change(type.name, type.spec.map().with("nodeSelector", type.spec["nodeSelector"].map().with(
                                                                                       memoryKey, memory)));
    }
}

void appendPodPatch(LayerEdit &edit, const Value &selector, const Value &operation)
{
    edit.append({"patches"}, Map{{"kind", "Pod"}, {"selector", selector}, {"patch", List{operation}}});
}

} // namespace

void ProvisionerTraps::Victims::add(const NodePool &at, const InstanceType &type)
{
    pool = pool == nullptr ? &at : pool;
    if (types.empty() || types.back() != &type)
        types.push_back(&type);
}

QString ProvisionerTraps::Victims::names() const
{
    const int more = static_cast<int>(types.size()) - 1;
    return more == 0 ? types.front()->name : Tr::tr("%1 and %n more", nullptr, more).arg(types.front()->name);
}

/// The chart offers its defaults whether or not anyone means to use them.
Severity ProvisionerTraps::Victims::severity() const
{
    return std::ranges::all_of(types,
                               [](const InstanceType *type) { return type->home == InstanceType::Home::Default; })
               ? Severity::Warning
               : Severity::Error;
}

ProvisionerTraps::ProvisionerTraps(Report &report, const std::vector<PoolFitter> &pools) : m_report(report)
{
    for (const PoolFitter &pool : pools) {
        if (pool.pool().provisioner)
            m_provisioned.push_back(&pool);
    }
}

PodNeedsPtr ProvisionerTraps::workerOf(const InstanceType &type, Market market) const
{
    return FitRow::ofWorker(m_report.analysis, type.name, market).pod;
}

QString ProvisionerTraps::gpuLabel() const
{
    const Value &custom = m_report.values.get("workloads.accelerator.customNodeSelectorKey");
    return custom.isSet() ? custom.display() : "nvidia.com/gpu.product";
}

bool ProvisionerTraps::explainMiss(const InstanceType &type)
{
    for (const PoolFitter *fitter : m_provisioned) {
        const NodePool &pool = fitter->pool();
        const PodNeedsPtr pod = workerOf(type, pool.isSpot ? Market::Spot : Market::OnDemand);
        if (!pod || !pool.provisioner->isKarpenter())
            continue;
        const Node nearest = fitter->explain(*pod).node;
        const Obstacles obstacles = pod->obstaclesOn(nearest, pool.roomOn(nearest));
        const bool lacksMarket = std::ranges::count(obstacles, eksMarketLabel, &Obstacle::subject) > 0
                                 && !m_report.values.get("workloads.enableKarpenterSupport").isSet();
        const bool lacksGpu = std::ranges::count(obstacles, gpuLabel(), &Obstacle::subject) > 0
                              && nearest.labels[gpuLabel()].isAbsent()
                              && !pool.provisioner->sizeKeys.contains(gpuLabel());
        if (obstacles.empty() || std::ssize(obstacles) != (lacksMarket ? 1 : 0) + (lacksGpu ? 1 : 0))
            continue;
        if (lacksMarket)
            m_wrongMarketLabel.add(pool, type);
        if (lacksGpu)
            m_undefinedGpuLabel.add(pool, type);
        return true;
    }
    return false;
}

void ProvisionerTraps::inspect(const InstanceType &type)
{
    for (const PoolFitter *fitter : m_provisioned) {
        const NodePool &pool = fitter->pool();
        const Provisioner &provisioner = *pool.provisioner;
        if (!provisioner.isKarpenter()) {
            const PodNeedsPtr pod = pool.mayBeSpot() ? workerOf(type, Market::Spot) : nullptr;
            if (pod && clashesWithClass(*pod, provisioner) && pod->spec["nodeSelector"][gkeSpotLabel].isSet()
                && type.spec["nodeSelector"][gkeSpotLabel].isAbsent())
                m_spotOnClass.add(pool, type);
        } else if (provisioner.evictsToConsolidate && m_evictable.types.empty()) {
            const PodNeedsPtr pod = workerOf(type, pool.isSpot ? Market::Spot : Market::OnDemand);
            if (pod && pod->annotations[doNotDisruptKey].isAbsent() && fitter->fit(*pod).fits())
                m_evictable.add(pool, type);
        }
    }
}

void ProvisionerTraps::reportAll()
{
    for (const auto &[victims, reportTrap] : {std::pair{&m_wrongMarketLabel, &ProvisionerTraps::reportCapacityLabel},
                                              {&m_undefinedGpuLabel, &ProvisionerTraps::reportGpuLabel},
                                              {&m_evictable, &ProvisionerTraps::reportConsolidation},
                                              {&m_spotOnClass, &ProvisionerTraps::reportSpotOnClass}}) {
        if (victims->pool != nullptr)
            (this->*reportTrap)();
    }
}

void ProvisionerTraps::reportCapacityLabel()
{
    const Path path = m_report.values.pathOf("workloads.enableKarpenterSupport");
    Report::Entry entry = m_report.add(
        m_wrongMarketLabel.severity(), "karpenter-capacity-label", path,
        Tr::tr("Pods of %1 select %2, but the nodes of %3 have %4 instead, so none is made for them. Set %5 to true.")
            .arg(m_wrongMarketLabel.names(), eksMarketLabel, m_wrongMarketLabel.pool->name, capacityTypeLabel,
                 path.text()));
    entry.fixAtTheEnd(Tr::tr("Turn Karpenter support on"), [&](LayerEdit &edit) { edit.assign(path, true); });
}

void ProvisionerTraps::reportGpuLabel()
{
    const NodePool &pool = *m_undefinedGpuLabel.pool;
    const Path path = m_report.values.pathOf("workloads.accelerator.customNodeSelectorKey");
    const QString nameKey = pool.provisioner->labelPrefix() + "gpu-name";
    Report::Entry entry =
        m_report.add(m_undefinedGpuLabel.severity(), "karpenter-gpu-label", path,
                     Tr::tr("Pods of %1 select %2, which the NodePool %3 does not define, so no node is made for them. "
                            "Define it there, "
                            "or set %4 to %5 and map the accelerators to its values.")
                         .arg(m_undefinedGpuLabel.names(), gpuLabel(), pool.name, path.text(), nameKey));
    // The key is for all GPU pods, and a pool that Karpenter does not make lacks its label.
    const auto lacksTheLabel = [&](const NodePool &other) {
        return other.capacity.contains(gpuResource) && !other.provisioner && other.pattern.labels[nameKey].isAbsent();
    };
    if (std::ranges::none_of(m_report.surroundings.pools, lacksTheLabel))
        entry.fixAtTheEnd(Tr::tr("Select GPUs by Karpenter's label"),
                          [&](LayerEdit &edit) { selectByGpuName(edit, m_report.analysis, *pool.provisioner); });
}

void ProvisionerTraps::reportConsolidation()
{
    m_report
        .warning("karpenter-consolidation", m_report.values.pathOf("workloads.enableKarpenterSupport"),
                 Tr::tr("The NodePool %1 may evict Ray pods to consolidate nodes: Karpenter does not read "
                        "safe-to-evict. Give the pods "
                        "%2, and the NodePool a terminationGracePeriod; or set its consolidationPolicy to WhenEmpty.")
                     .arg(m_evictable.pool->name, doNotDisruptKey))
        .fixAtTheEnd(Tr::tr("Annotate Ray pods with do-not-disrupt"), [](LayerEdit &edit) {
            appendPodPatch(
                edit, {},
                Map{{"op", "add"}, {"path", "/metadata/annotations/karpenter.sh~1do-not-disrupt"}, {"value", "true"}});
        });
}

void ProvisionerTraps::reportSpotOnClass()
{
    QStringList names;
    for (const InstanceType *type : m_spotOnClass.types)
        names << type->name;
    const QString selector = QStringLiteral("%1 in (%2), %3 in (SPOT)")
                                 .arg(annotations::instanceType, names.join(", "), annotations::marketType);
    m_report
        .warning("compute-class-spot", m_spotOnClass.types.front()->path / "nodeSelector" / computeClassLabel,
                 Tr::tr("Spot pods of %1 select the compute class %2 and also %3, which GKE refuses. Take that "
                        "selector off them: "
                        "the class's priorities choose the market.")
                     .arg(m_spotOnClass.names(), m_spotOnClass.pool->name, gkeSpotLabel))
        .fixAtTheEnd(Tr::tr("Let the class choose the market"), [&](LayerEdit &edit) {
            appendPodPatch(edit, selector,
                           Map{{"op", "remove"}, {"path", "/spec/nodeSelector/cloud.google.com~1gke-spot"}});
        });
}

} // namespace pw
