#pragma once

#include "project/Environment.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// How an environment's release is doing in its cluster.
struct LiveState {
    static inline const QString notInstalled = QStringLiteral("not-installed");

    QString context;
    /// Helm's word for the newest revision, "applied" for an operator without a release, or `notInstalled`.
    QString status;
    int revision = 0;
    QString chartVersion;
    bool isReady = false;
    /// Something was edited or deleted in the cluster since the release wrote it.
    bool hasDrifted = false;
    /// The environment's values are not those of the release.
    bool valuesDiffer = false;

    [[nodiscard]] bool isInstalled() const { return status != notInstalled; }
    /// "deployed, revision 3"
    [[nodiscard]] QString releaseText() const;
    /// "Edited in the cluster", "Values not deployed" or "In step".
    [[nodiscard]] QString driftText() const;
};

/// Where the clusters of a project are found.
struct FleetAccess {
    /// Empty for the usual one.
    QString kubeconfig;
    std::chrono::milliseconds requestTimeout = std::chrono::seconds(30);

    /// Fails with "no-cluster" for an environment that is only exported, rather than taking the current context.
    [[nodiscard]] Result<KubeClient> open(const Environment &environment) const;
};

[[nodiscard]] Result<LiveState> readLiveState(const Environment &environment, const FleetAccess &access,
                                              const Task &task);

/// Reads them all side by side, and returns when all have ended. `answered` is called as each does, from one thread at
/// a time.
void readLiveStates(const Environments &environments, const FleetAccess &access, const Task &task,
                    const std::function<void(size_t index, const Result<LiveState> &)> &answered);

} // namespace pw
