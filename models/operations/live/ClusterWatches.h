#pragma once

#include "operations/live/ClusterState.h"
#include "remote/kube/Watch.h"

#include <map>

namespace pw {

/// All the watches of one environment: nodes, pods, their events and the release's objects.
class ClusterWatches {
public:
    struct Sight {
        ClusterContents contents;
        QMap<QString, QMap<QString, PodEvent>> events;
        /// Of them all together: Starting, Current or Stale.
        WatchStanding standing;
        QStringList hidden;
        /// Grows when one of the release's objects changes.
        quint64 releaseRevision = 0;
    };

    explicit ClusterWatches(const KubeClient &kube);
    ~ClusterWatches();
    Q_DISABLE_COPY_MOVE(ClusterWatches)

    /// Starts and ends watches so that they cover this operator, as far as the user's rights allow.
    void aimAt(const OperatorState &operatorState);
    /// Grows with every change.
    [[nodiscard]] quint64 revision() const;
    [[nodiscard]] Sight look() const;

private:
    template<class Item>
    using Watches = std::map<QString, Watched<Item>>;

    template<class Item>
    void keepOnly(Watches<Item> &watches, const QMap<QString, ApiPath> &wanted, std::chrono::seconds round,
                  const typename Watched<Item>::Reduce &reduce);

    KubeClient m_kube;
    QStringList m_namespaces;
    quint64 m_endedRevisions = 0;
    Watched<WatchedNodePtr> m_nodes;
    Watched<WatchedPodPtr> m_allPods;
    /// By namespace, and only while m_allPods is hidden.
    Watches<WatchedPodPtr> m_pods;
    Watches<PodEvent> m_events;
    /// They only tell that the release must be read again.
    Watches<bool> m_release;
};

} // namespace pw
