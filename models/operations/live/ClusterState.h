#pragma once

#include "operations/helm/PodEvent.h"
#include "operations/live/ClusterCapacity.h"
#include "operations/live/OperatorState.h"
#include "operations/live/WaitingGroup.h"

namespace pw {

/// One environment's cluster at one moment. It never changes, so threads may share it.
struct ClusterState {
    enum class Freshness {
        /// Nothing has been read yet, and all below `trouble` is empty.
        Connecting,
        Current,
        /// Some or all of it is as it was at `staleSince`.
        Stale,
    };

    Freshness freshness = Freshness::Connecting;
    QDateTime staleSince;
    /// Why it is stale or still connecting, or what a sign-in asks of the user. It is being tried again.
    QString trouble;

    OperatorState operatorState;
    WatchedPods operatorPods;
    ClusterCapacity capacity;
    /// The operator's, in the order of namespace and name.
    WatchedPods rayPods;
    std::vector<WaitingGroup> waiting;
    bool seesNodes = false;
    /// If not, what is requested of nodes and pools is too little.
    bool seesAllPods = false;
    /// A sentence for each thing that the user may not see.
    QStringList hidden;
    /// By namespace, and then by name. A namespace whose events are hidden is missing.
    QMap<QString, QMap<QString, PodEvent>> events;

    /// With secrets masked; nothing if they are hidden.
    [[nodiscard]] std::optional<PodEvents> eventsOf(const WatchedPod &pod) const;
};

using ClusterStatePtr = std::shared_ptr<const ClusterState>;

} // namespace pw
