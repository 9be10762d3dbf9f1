#include "checks/OperatorFit.h"

#include "base/Tr.h"
#include "chart/objects/OperatorObjects.h"
#include "chart/values/LayerEdit.h"

namespace pw {
namespace {

bool isForSystemPods(const Taint &taint)
{
    return taint.key == u"CriticalAddonsOnly" || taint.key == u"components.gke.io/gke-managed-components";
}

/// Every cluster has one, so a list of pools without one is not the whole cluster.
bool takesSystemPods(const PoolFitter &fitter)
{
    return !fitter.pool().provisioner && std::ranges::all_of(fitter.pool().pattern.taints, [](const Taint &taint) {
        return isForSystemPods(taint) || taint.effect == u"PreferNoSchedule";
    });
}

void suggestTolerating(Report::Entry &entry, const Path &tolerations, const Node &node, const PodNeeds &pod)
{
    if (!pod.selects(node) || pod.toleratesTaintsOf(node))
        return;
    entry
        .fixAtTheEnd(Tr::tr("Tolerate it"),
                     [&](LayerEdit &edit) {
                         for (const Taint &taint : node.taints) {
                             if (!pod.tolerates(taint, node) && taint.effect != u"PreferNoSchedule")
                                 edit.append(tolerations,
                                             Map{{"key", taint.key}, {"operator", "Exists"}, {"effect", taint.effect}});
                         }
                     })
        .asGuess();
}

} // namespace

void checkOperatorFit(Report &report, const std::vector<PoolFitter> &pools)
{
    if (pools.empty() || report.covers(report.values.pathOf("operator.tolerations").first(1)))
        return;
    const bool isWholeCluster = std::ranges::any_of(pools, takesSystemPods);
    // A provisioner itself runs on other nodes than those it makes, and so may the operator.
    if (!isWholeCluster
        && std::ranges::any_of(pools, [](const PoolFitter &each) { return each.pool().provisioner != nullptr; }))
        return;
    const OperatorObjects objects = OperatorObjects::of(report.values, !report.analysis.instanceTypes().empty());
    const PodNeeds pod(objects.pod);
    if (std::ranges::any_of(pools, [&](const PoolFitter &pool) {
            const Fit fit = pool.fit(pod);
            return fit.fits() || fit.isUnknown;
        }))
        return;
    const auto obstaclesOn = [&](const PoolFitter &pool) {
        const Node node = pool.explain(pod).node;
        return pod.obstaclesOn(node, pool.pool().roomOn(node));
    };
    const PoolFitter &nearest = *std::ranges::min_element(pools, {}, [&](const PoolFitter &pool) {
        return std::tuple(!pod.selects(pool.explain(pod).node), !takesSystemPods(pool), obstaclesOn(pool).size());
    });
    const Obstacles obstacles = obstaclesOn(nearest);
    const Obstacle::Kind kind = obstacles.empty() ? Obstacle::Kind::Other : obstacles.front().kind;
    const Path setting = report.values.pathOf(kind == Obstacle::Kind::Taint      ? "operator.tolerations"
                                              : kind == Obstacle::Kind::Resource ? "operator.container.resources"
                                              : kind == Obstacle::Kind::Affinity ? "operator.affinity"
                                                                                 : "operator.nodeSelector");
    QStringList sentences{
        objects.hookName.isEmpty() || kind == Obstacle::Kind::Resource
            ? Tr::tr("The operator's own pod fits no node pool, so it stays Pending.")
            : Tr::tr("The operator's own pod and its hook fit no node pool, so the install times out."),
        Tr::tr("The nearest is %1.").arg(nearest.pool().name)};
    std::ranges::transform(obstacles, std::back_inserter(sentences), &Obstacle::text);
    sentences << Tr::tr("Change %1, or describe the pool that it runs on.").arg(setting.text());
    Report::Entry entry = report.add(isWholeCluster ? Severity::Warning : Severity::Info, "operator-fits-no-pool",
                                     setting, sentences.join(u' '));
    if (!isWholeCluster)
        entry.at({});
    else if (kind == Obstacle::Kind::Taint)
        suggestTolerating(entry, setting, nearest.explain(pod).node, pod);
}

} // namespace pw
