#include "operations/helm/HeadBudget.h"

#include "base/Tr.h"
#include "base/Tree.h"

namespace pw {

Result<HeadBudget> HeadBudget::read(const KubeClient &kube, const Target &target, const Task &task)
{
    const Result<Installation> installation = Installation::read(kube, target, task);
    if (const Result<void> exists = installation.and_then(&Installation::checkExists); !exists)
        return failure(exists.error());
    const Release &release = installation->deployed();
    const auto found = std::ranges::find_if(release.manifests, [](const Value &each) {
        return each["kind"] == "PodDisruptionBudget"
               && (each["spec"]["selector"]["matchLabels"]["ray-node-type"] == "head"
                   || objectName(each).contains("head"));
    });
    if (found == release.manifests.end())
        return failure(
            "no-budget",
            Tr::tr("The release has no disruption budget for head pods, so none holds up a cluster upgrade."));
    // Without these marks, the next upgrade would refuse to take the object over.
    const Value helmsMarks =
        Map{{"metadata", Map{{"labels", Map{{"app.kubernetes.io/managed-by", "Helm"}}},
                             {"annotations", Map{{"meta.helm.sh/release-name", release.name},
                                                 {"meta.helm.sh/release-namespace", release.kubernetesNamespace}}}}}};
    HeadBudget budget{merged(inNamespace(*found, release.kubernetesNamespace), helmsMarks)};
    return kube.find(apiPath(budget.manifest), task)
        .and_then([&](const Value &live) {
            budget.isInPlace = live.isSet();
            return workloadPods(kube, target, {}, task);
        })
        .map([&](const List &pods) {
            budget.protectedPods = static_cast<int>(std::ranges::count_if(
                pods, [](const Value &pod) { return pod["metadata"]["labels"]["ray-node-type"] == "head"; }));
            return budget;
        });
}

Result<HeadBudget> HeadBudget::putInPlace(bool wanted, const KubeClient &kube, const Task &task) const
{
    const Result<void> changed =
        wanted ? kube.apply(manifest, task).map([](const Value &) {}) : kube.remove(apiPath(manifest), task);
    return changed.map([&] { return HeadBudget{manifest, wanted, protectedPods}; });
}

QString HeadBudget::description() const
{
    return (isInPlace
                ? Tr::tr("The budget %1 is in place, and protects %n head pod(s).", nullptr, protectedPods)
                : Tr::tr("The budget %1 is removed, which leaves %n head pod(s) unprotected.", nullptr, protectedPods))
        .arg(manifest["metadata"]["name"].display());
}

QString HeadBudget::consequence(bool restores)
{
    return restores ? Tr::tr("Nodes with a head pod can then no longer be drained.")
                    : Tr::tr("Draining a node then evicts its head pods, which ends their workloads. The next deploy "
                             "restores the budget.");
}

} // namespace pw
