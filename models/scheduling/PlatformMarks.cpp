#include "scheduling/PlatformMarks.h"

#include "chart/instancetypes/InstanceType.h"
#include "scheduling/provisioners/ComputeClass.h"
#include "scheduling/provisioners/KarpenterSizes.h"

#include <algorithm>

namespace pw {
namespace {

bool isDescribedGkePool(const NodePool &pool)
{
    return pool.platform->kind == Platform::Kind::Gke && !pool.written["nodes"].isSet() && !pool.provisioner;
}

} // namespace

Map platformLabels(const NodePool &pool, const MachineSize *size)
{
    Map labels{{"kubernetes.io/os", "linux"},
               {archLabel, size != nullptr && size->isArm() ? "arm64" : "amd64"},
               {sizeLabel, Value(pool.size).ifSet()}};
    if (!pool.platform->poolLabel.isEmpty())
        labels.set(pool.platform->poolLabel, pool.name);
    switch (pool.platform->kind) {
    case Platform::Kind::Aks:
        labels.set("agentpool", pool.name);
        labels.set("kubernetes.azure.com/priority", pool.isSpot ? "spot" : "regular");
        labels.set("kubernetes.azure.com/scalesetpriority", pool.isSpot ? Value("spot") : Value());
        labels.set("kubernetes.azure.com/accelerator", pool.capacity.contains(gpuResource) ? Value("nvidia") : Value());
        break;
    case Platform::Kind::Eks:
        labels.set(eksMarketLabel, pool.isSpot ? "SPOT" : "ON_DEMAND");
        break;
    case Platform::Kind::EksSelfManaged:
        labels.set("node-lifecycle", pool.isSpot ? "spot" : "on-demand");
        break;
    case Platform::Kind::HyperPod:
        labels.set("sagemaker.amazonaws.com/compute-type", "hyperpod");
        break;
    case Platform::Kind::Karpenter:
        labels.set(capacityTypeLabel, pool.isSpot ? "spot" : "on-demand");
        if (size != nullptr && size->cloud != Provider::Gcp)
            labels.setAll(karpenterLabelsOf(*size));
        break;
    case Platform::Kind::Gke:
        labels.set(gkeSpotLabel, pool.isSpot ? Value("true") : Value());
        labels.set(gkeGpuLabel, Value(gkeGpuType(pool.accelerator)).ifSet());
        break;
    case Platform::Kind::Tmc:
    case Platform::Kind::Generic:
        break;
    }
    return labels;
}

List platformTaints(const NodePool &pool, const MachineSize *size)
{
    List taints;
    if (pool.isSpot && pool.platform->kind == Platform::Kind::Aks)
        taints.emplace_back("kubernetes.azure.com/scalesetpriority=spot:NoSchedule");
    if (pool.isControlPlane)
        taints.emplace_back("node-role.kubernetes.io/control-plane:NoSchedule");
    if (isDescribedGkePool(pool) && size != nullptr && size->isArm())
        taints.emplace_back(archLabel + "=arm64:NoSchedule");
    if (isDescribedGkePool(pool) && pool.capacity.contains(tpuResource))
        taints.emplace_back(tpuResource + "=present:NoSchedule");
    return taints;
}

NodePools withGkeGpuTaints(NodePools pools)
{
    const auto hasGpus = [](const NodePool &pool) { return pool.capacity.contains(gpuResource); };
    if (std::ranges::all_of(pools, hasGpus))
        return pools;
    const Taint taint{.key = gpuResource, .value = "present", .effect = "NoSchedule"};
    for (NodePool &pool : pools) {
        if (isDescribedGkePool(pool) && hasGpus(pool) && std::ranges::count(pool.pattern.taints, taint) == 0)
            pool.pattern.taints.push_back(taint);
    }
    return pools;
}

} // namespace pw
