#include "operations/live/ClusterWatches.h"

#include "base/Tr.h"
#include "operations/helm/Installation.h"

namespace pw {
namespace {

/// Nodes and pods tell soon that the cluster has gone silent, so the many others need not.
constexpr std::chrono::seconds shortRound{30};
constexpr std::chrono::seconds longRound{300};

QMap<QString, ApiPath> releasePathsOf(const OperatorState &operatorState)
{
    const Target &target = operatorState.target;
    QMap<QString, ApiPath> paths;
    const auto add = [&](ApiPath path, const QString &query) {
        path.name.clear();
        paths.insert(QStringList{path.apiVersion, path.kind, path.kubernetesNamespace, query}.join(u' '), path + query);
    };
    const auto addNamed = [&](const ApiPath &path) {
        add(path, "?fieldSelector=" + urlEncoded("metadata.name=" + path.name));
    };
    add(apiPath("v1", "Secret", target.kubernetesNamespace),
        "?labelSelector=" + urlEncoded("owner=helm,name=" + target.release));
    addNamed(apiPath("apps/v1", "Deployment", target.kubernetesNamespace, operatorName));
    for (const Value &manifest : operatorState.installation ? operatorState.installation->expected() : List())
        addNamed(apiPath(inNamespace(manifest, target.kubernetesNamespace)));
    return paths;
}

/// One watch that has not started keeps all from being shown, unless it fails: then the rest is shown as stale.
void addStanding(WatchStanding &all, const WatchStanding &one)
{
    using enum WatchStanding::Phase;
    if (one.trouble && (!all.trouble || one.since < all.since)) {
        all.trouble = one.trouble;
        all.since = one.since;
    }
    if (one.phase == Starting && !one.trouble)
        all.phase = Starting;
    else if (one.trouble && all.phase != Starting)
        all.phase = Stale;
}

} // namespace

ClusterWatches::ClusterWatches(const KubeClient &kube)
    : m_kube(kube), m_nodes(kube, apiPath("v1", "Node"), shortRound, WatchedNode::from),
      m_allPods(kube, apiPath("v1", "Pod") + unendedPodsQuery, shortRound, WatchedPod::from)
{}

ClusterWatches::~ClusterWatches()
{
    const auto stopAll = [](auto &watches) {
        for (auto &[key, watch] : watches)
            watch.stop();
    };
    m_nodes.stop();
    m_allPods.stop();
    stopAll(m_pods);
    stopAll(m_events);
    stopAll(m_release);
}

template<class Item>
void ClusterWatches::keepOnly(Watches<Item> &watches, const QMap<QString, ApiPath> &wanted, std::chrono::seconds round,
                              const typename Watched<Item>::Reduce &reduce)
{
    for (auto &[key, watch] : watches) {
        if (!wanted.contains(key)) {
            watch.stop();
            m_endedRevisions += watch.view().revision + 1;
        }
    }
    std::erase_if(watches, [&](const auto &entry) { return !wanted.contains(entry.first); });
    for (const auto &[key, path] : wanted.asKeyValueRange())
        watches.try_emplace(key, m_kube, path, round, reduce);
}

void ClusterWatches::aimAt(const OperatorState &operatorState)
{
    m_namespaces = operatorState.namespaces;
    QMap<QString, ApiPath> pods;
    QMap<QString, ApiPath> events;
    for (const QString &space : m_namespaces) {
        if (m_allPods.view().standing.phase == WatchStanding::Phase::Hidden)
            pods.insert(space, apiPath("v1", "Pod", space) + unendedPodsQuery);
        events.insert(space, apiPath("v1", "Event", space) + podEventsQuery);
    }
    keepOnly(m_pods, pods, shortRound, WatchedPod::from);
    keepOnly(m_events, events, longRound, PodEvent::from);
    keepOnly(m_release, releasePathsOf(operatorState), longRound, [](const Value &) { return true; });
}

quint64 ClusterWatches::revision() const
{
    quint64 sum = m_endedRevisions + m_nodes.view().revision + m_allPods.view().revision;
    const auto addAll = [&](const auto &watches) {
        for (const auto &[key, watch] : watches)
            sum += watch.view().revision;
    };
    addAll(m_pods);
    addAll(m_events);
    addAll(m_release);
    return sum;
}

ClusterWatches::Sight ClusterWatches::look() const
{
    using enum WatchStanding::Phase;
    Sight sight{.contents = {.namespaces = m_namespaces}, .standing = {Current}};
    ClusterContents &contents = sight.contents;
    bool isPolled = false;
    const auto take = [&](const auto &view, auto &items) {
        addStanding(sight.standing, view.standing);
        // Nodes without their pods would all seem idle.
        if (view.standing.phase == Starting)
            sight.standing.phase = Starting;
        isPolled = isPolled || view.standing.phase == Polled;
        items.insert(items.end(), view.items.begin(), view.items.end());
        return view.standing.phase != Hidden;
    };
    contents.seesNodes = take(m_nodes.view(), contents.nodes);
    contents.seesAllPods = take(m_allPods.view(), contents.pods);
    if (!contents.seesAllPods && m_pods.empty())
        sight.standing.phase = Starting;
    for (const auto &[space, watch] : m_pods) {
        if (!contents.seesAllPods && !take(watch.view(), contents.pods))
            contents.hiddenNamespaces << space;
    }
    sight.hidden = contents.hidden();
    for (const auto &[space, watch] : m_events) {
        const Watched<PodEvent>::View view = watch.view();
        addStanding(sight.standing, view.standing);
        if (view.standing.phase != Hidden)
            sight.events.insert(space, view.items);
        else if (!contents.hiddenNamespaces.contains(space))
            sight.hidden << Tr::tr("You may not list the events in %1.").arg(space);
    }
    for (const auto &[key, watch] : m_release) {
        const Watched<bool>::View view = watch.view();
        if (view.standing.trouble)
            addStanding(sight.standing, view.standing);
        sight.releaseRevision += view.revision;
    }
    if (isPolled)
        sight.hidden << Tr::tr("You may list but not watch, so changes show up to %n second(s) late.", nullptr,
                               static_cast<int>(WatchStanding::pollInterval.count()));
    return sight;
}

} // namespace pw
