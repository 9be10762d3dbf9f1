#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Environment.h"
#include "remote/helm/Release.h"

namespace pw {

/// The operator as it stands in a cluster at one moment.
struct Installation {
    static inline const QString aksExtension = "AKS extension";

    /// With the name of the context that was used.
    Target target;
    QString server;
    /// The UID of kube-system, which tells clusters behind one address apart; empty if it may not be read.
    QString clusterId;
    /// Oldest first.
    std::vector<Release> history;
    /// The ConfigMaps as they are now.
    OperatorConfig live;
    /// "Flux", "Argo CD" or "AKS extension", if one of them would undo what Helm does.
    QString owner;

    [[nodiscard]] static Result<Installation> read(const KubeClient &kube, const Target &target, const Task &task);
    /// The same, but if the target has no release and the cluster has just one of the operator, that one.
    [[nodiscard]] static Result<Installation> find(const KubeClient &kube, const Target &target, const Task &task);

    [[nodiscard]] bool exists() const { return !history.empty() && history.back().status != u"uninstalled"; }
    /// The number of the newest revision; 0 if there is none.
    [[nodiscard]] int revision() const { return history.empty() ? 0 : history.back().revision; }
    /// The last revision that was deployed, or else the newest. An empty one if there is none.
    [[nodiscard]] const Release &deployed() const;
    /// Changes whenever the release or its ConfigMaps do.
    [[nodiscard]] QString fingerprint() const;
    /// Hides the secrets of every revision.
    [[nodiscard]] Redactor redactor() const;
    /// The newest revision, its owner, and how to recover if it is pending.
    [[nodiscard]] QStringList statusLines() const;
    /// Fails with "no-release".
    [[nodiscard]] Result<void> checkExists() const;
    /// Fails with "release-pending", and says how to recover.
    [[nodiscard]] Result<void> checkNotPending() const;
};

/// An analysis of a revision's values in which these ConfigMaps, and not any rules, give types and patches.
AnalysisPtr analysisOf(const Release &release, const OperatorConfig &config);

/// The operator's pods that have not ended, in the release's namespace and in those that it manages.
[[nodiscard]] Result<List> workloadPods(const KubeClient &kube, const Target &target, const Value &values,
                                        const Task &task);

} // namespace pw
