#pragma once

#include "operations/helm/PendingPods.h"
#include "operations/live/ClusterWatches.h"

#include <atomic>

namespace pw {

/// Keeps one environment's ClusterState current, on threads of its own, from when it is made until it is stopped.
/// It never gives up: what fails is marked as stale, and tried again. Any thread may call it.
class ClusterStore {
public:
    /// `values` are the user's, which stand in for a release that may not be read.
    ClusterStore(KubeClient kube, Target target, Value values, NodePools pools);
    /// Waits for the threads, which takes up to a second unless hasStopped().
    ~ClusterStore() { stop(); }
    Q_DISABLE_COPY_MOVE(ClusterStore)

    /// Never null, and a new one at most twice a second.
    [[nodiscard]] ClusterStatePtr state() const;
    /// Waiting pods are held against these too.
    void setPools(const NodePools &pools);
    void stop();
    [[nodiscard]] bool hasStopped() const { return m_runningThreads == 0; }

private:
    /// What the two threads tell each other.
    struct Shared {
        NodePools pools;
        std::shared_ptr<const OperatorState> operatorState;
        /// Why the operator could not be read the last time, and since when.
        QString trouble;
        QDateTime troubleSince;
        std::shared_ptr<const PendingPods> pending = std::make_shared<PendingPods>();
        /// Grows with every change of the above.
        quint64 revision = 0;

        std::shared_ptr<const ClusterWatches::Sight> sight;
        /// Changes when the operator must be read again.
        QString operatorMark;
    };

    [[nodiscard]] Shared shared() const;
    void share(const std::function<void(Shared &)> &change);
    /// Makes states from the watches, and never waits for the cluster.
    void summarise(const Task &task);
    void publish(const Shared &known, ClusterWatches::Sight sight);
    /// Asks the cluster what no watch tells: how the operator is, and whether what waiting pods name exists.
    void inquire(const Task &task);
    bool readOperator(const Task &task);

    const KubeClient m_kube;
    const Target m_target;
    const Value m_values;
    mutable std::mutex m_mutex;
    Shared m_shared;
    ClusterStatePtr m_state = std::make_shared<ClusterState>();
    std::atomic<int> m_runningThreads = 2;
    std::jthread m_summariser;
    std::jthread m_inquirer;
};

} // namespace pw
