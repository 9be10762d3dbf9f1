#include "scheduling/Platform.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {

const std::vector<Platform> &Platform::all()
{
    // Karpenter comes first: its nodes on AKS carry the AKS label too.
    static const std::vector<Platform> platforms{
        {"karpenter",
         "Karpenter",
         {},
         "karpenter.sh/nodepool",
         Tr::tr("Everything can change; Karpenter replaces the nodes.")},
        {"aks", "AKS", "azure", "kubernetes.azure.com/agentpool",
         Tr::tr("Count, range, labels, taints and mode can change. Size, max pods, spot and zones are fixed.")},
        {"eks", "EKS", "aws", "eks.amazonaws.com/nodegroup",
         Tr::tr("Count, range, labels and taints can change. Size, spot and zones are fixed.")},
        {"gke", "GKE", "gcp", "cloud.google.com/gke-nodepool",
         Tr::tr("Count, range, labels, taints, zones and size can change. Max pods and spot are fixed.")},
        {"tmc", "Tanzu (TMC)", {}, "tmc.cloud.vmware.com/nodepool", Tr::tr("Only the count can change.")},
        {"generic", Tr::tr("Other"), {}, {}, Tr::tr("What can change depends on the tool that made it.")}};
    return platforms;
}

const Platform *Platform::find(const QString &id)
{
    const auto found = std::ranges::find(all(), id, &Platform::id);
    return found == all().end() ? nullptr : &*found;
}

} // namespace pw
