#pragma once

#include "operations/helm/Outlook.h"
#include "operations/live/WatchedPod.h"

namespace pw {

struct OperatorState;
struct PendingPod;

/// Pending pods of one Ray cluster that wait for the same reason.
struct WaitingGroup {
    /// The same for as long as the group is.
    QString key;
    Outlook outlook = Outlook::Unclear;
    /// Oldest first, and never empty. The verdict and the reasons are those of the first.
    WatchedPods pods;
    QString verdict;
    QStringList reasons;
    /// The pool that the verdict is about, if it is about one.
    QString pool;
    /// When the operator will end the first for having no node; invalid if that is not to be expected.
    QDateTime deadline;

    /// The worst first. Pods that are no longer Pending, or not explained yet, are left out.
    static std::vector<WaitingGroup> of(const WatchedPods &rayPods, const std::vector<PendingPod> &explained,
                                        const OperatorState &operatorState);
    /// "train · 3 workers"
    [[nodiscard]] QString title() const;
    /// A sentence about the deadline; empty if there is none.
    [[nodiscard]] QString deadlineText(const QDateTime &now) const;
};

} // namespace pw
