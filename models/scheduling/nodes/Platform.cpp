#include "scheduling/nodes/Platform.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {

const std::vector<Platform> &Platform::all()
{
    // Karpenter comes first: its nodes on AKS carry the AKS label too.
    static const std::vector<Platform> platforms{
        {Kind::Karpenter,
         "karpenter",
         "Karpenter",
         {},
         "karpenter.sh/nodepool",
         Tr::tr("Everything can change; Karpenter replaces the nodes.")},
        {Kind::Aks, "aks", "AKS", Provider::Azure, "kubernetes.azure.com/agentpool",
         Tr::tr("Count, range, labels, taints and mode can change. Size, max pods, spot and zones are fixed.")},
        {Kind::Eks, "eks", "EKS", Provider::Aws, "eks.amazonaws.com/nodegroup",
         Tr::tr("Count, range, labels and taints can change. Size, spot and zones are fixed.")},
        {Kind::EksSelfManaged, "eks-self-managed", Tr::tr("EKS, self-managed"), Provider::Aws,
         "alpha.eksctl.io/nodegroup-name",
         Tr::tr("Count and range can change. For anything else, make a new node group.")},
        {Kind::HyperPod, "hyperpod", "SageMaker HyperPod", Provider::Aws, "sagemaker.amazonaws.com/instance-group-name",
         Tr::tr("The count can change. The size is fixed.")},
        {Kind::Gke, "gke", "GKE", Provider::Gcp, "cloud.google.com/gke-nodepool",
         Tr::tr("Count, range, labels, taints, zones and size can change. Max pods and spot are fixed.")},
        {Kind::Tmc, "tmc", "Tanzu (TMC)", {}, "tmc.cloud.vmware.com/nodepool", Tr::tr("Only the count can change.")},
        {Kind::Generic,
         "generic",
         Tr::tr("Other"),
         {},
         {},
         Tr::tr("What can change depends on the tool that made it.")}};
    return platforms;
}

const Platform *Platform::find(const QString &id)
{
    const auto found = std::ranges::find(all(), id, &Platform::id);
    return found == all().end() ? nullptr : &*found;
}

} // namespace pw
