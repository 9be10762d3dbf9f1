#include "scheduling/OtherSize.h"

#include "base/Tr.h"
#include "scheduling/machines/MachineSizes.h"

#include <algorithm>

namespace pw {
namespace {

/// Completes a description with the size and a name that is free.
Result<NodePool> poolBeside(const NodePools &pools, Map spec, QString name, const QString &size)
{
    const MachineSize *machine = MachineSize::find(size);
    if (machine == nullptr)
        return failure("usage", Tr::tr("The catalogue has no size “%1”.").arg(size),
                       Tr::tr("Use a cloud's own name for it, such as m5.4xlarge."));
    const Platform *platform = Platform::find(spec["platform"].string());
    if (platform != nullptr && platform->cloud && platform->cloud != machine->cloud)
        return failure("usage", Tr::tr("%1 has no machines of the size %2.").arg(platform->title, size));
    while (std::ranges::count(pools, name, &NodePool::name) > 0)
        name += "-new";
    spec.setAll({{"name", name}, {"size", size}});
    return NodePool::from(spec).map([&](NodePool pool) {
        pool.prices = pools.empty() ? std::nullopt : pools.front().prices;
        return pool;
    });
}

/// Whether the platform sets the label by a node's size or its pool's name.
bool followsFromTheMachine(const QString &key, const NodePool &pool)
{
    static const QStringList prefixes{"kubernetes.io/arch",
                                      "beta.kubernetes.io/",
                                      "nvidia.com/",
                                      "karpenter.k8s.aws/instance-",
                                      "karpenter.azure.com/sku-",
                                      "cloud.google.com/gke-accelerator",
                                      "cloud.google.com/machine-family",
                                      "kubernetes.azure.com/accelerator"};
    return key == sizeLabel || key == pool.platform->poolLabel || key == u"agentpool"
           || std::ranges::any_of(prefixes, [&](const QString &prefix) { return key.startsWith(prefix); });
}

} // namespace

Result<NodePool> newPoolOfSize(const NodePools &pools, const QString &size, int count)
{
    Map spec{{"count", count}};
    const auto worker = std::ranges::find(pools, false, &NodePool::isControlPlane);
    if (worker != pools.end())
        spec.setAll({{"platform", worker->platform->id}, {"zones", worker->written["zones"]}});
    return poolBeside(pools, spec, size.toLower().replace(u'_', u'-').replace(u'.', u'-'), size);
}

Result<NodePool> successorOfSize(const NodePools &pools, const NodePool &old, const QString &size, int count)
{
    Map spec = old.written.map();
    for (const char *key : {"capacity", "allocatable", "accelerator", "nodes"})
        spec.remove(key);
    Map labels;
    for (const auto &[key, value] : old.written["labels"].map()) {
        if (!followsFromTheMachine(key, old))
            labels.set(key, value);
    }
    spec.setAll({{"platform", old.platform->id}, {"count", count}, {"labels", labels}});
    return poolBeside(pools, spec, old.name, size);
}

} // namespace pw
