#pragma once

#include "chart/analysis/Analysis.h"
#include "operations/helm/LiveObjects.h"
#include "project/Environment.h"
#include "remote/helm/Release.h"

#include <span>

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
    /// For the manifests of deployed() and of the attempts() since, or for those that were `applied`.
    LiveObjects objects;
    /// Where the operator was applied without Helm, as Argo CD does: its ConfigMaps and its Deployment as they were
    /// last applied or, if nothing records that, as they are.
    List applied;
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
    /// Whether deployed() is a revision that Helm brought to its end.
    [[nodiscard]] bool hasRun() const;
    /// The revisions since then that failed or were cut off, any part of which may be in the cluster. Oldest first.
    [[nodiscard]] std::span<const Release> attempts() const;
    /// What the cluster should hold: the manifests of the revision that ran, or those that were applied.
    [[nodiscard]] const List &expected() const { return hasRun() ? deployed().manifests : applied; }
    /// The object's manifest in expected() and in each of the attempts() that have it.
    [[nodiscard]] List versionsOf(const Value &manifest) const;
    [[nodiscard]] bool isAppliedWithoutHelm() const { return !applied.empty(); }
    /// Helm's word for the newest revision, or "applied".
    [[nodiscard]] QString status() const
    {
        return history.empty() || isAppliedWithoutHelm() ? "applied" : history.back().status;
    }
    /// Of the newest revision, or from the labels of what was applied.
    [[nodiscard]] QString chartVersion() const;
    /// Changes whenever the release or its ConfigMaps do. Plan files hold it, so it must stay as it is.
    [[nodiscard]] QString fingerprint() const;
    /// Hides the secrets of every revision.
    [[nodiscard]] Redactor redactor() const;
    /// Says which revision failed and why; empty unless the newest did.
    [[nodiscard]] QString failureLine() const;
    /// The newest revision, its owner, and how to recover if it is pending.
    [[nodiscard]] QStringList statusLines() const;
    /// Fails with "no-release".
    [[nodiscard]] Result<void> checkExists() const;
    /// The same, unless the operator was applied without Helm.
    [[nodiscard]] Result<void> checkIsPresent() const
    {
        return isAppliedWithoutHelm() ? Result<void>() : checkExists();
    }
    /// Fails with "release-pending", and says how to recover.
    [[nodiscard]] Result<void> checkNotPending() const;
};

/// An analysis of a revision's values in which these ConfigMaps, and not any rules, give types and patches.
AnalysisPtr analysisOf(const Release &release, const OperatorConfig &config);

/// The operator's pods that have not ended, in the release's namespace and in those that it manages.
[[nodiscard]] Result<List> workloadPods(const KubeClient &kube, const Target &target, const Value &values,
                                        const Task &task);

} // namespace pw
