#include "operations/live/WaitingGroup.h"

#include "base/Tr.h"
#include "operations/helm/PendingPods.h"
#include "operations/live/OperatorState.h"

#include <QRegularExpression>

namespace pw {

std::vector<WaitingGroup> WaitingGroup::of(const WatchedPods &rayPods, const std::vector<PendingPod> &explained,
                                           const OperatorState &operatorState)
{
    QHash<QString, const PendingPod *> explanations;
    for (const PendingPod &pending : explained)
        explanations.insert(pending.name, &pending);
    WatchedPods waiting;
    std::ranges::copy_if(rayPods, std::back_inserter(waiting),
                         [&](const WatchedPodPtr &pod) { return pod->isPending && explanations.contains(pod->key()); });
    std::ranges::stable_sort(waiting, std::less(), &WatchedPod::created);

    QMap<QString, WaitingGroup> groups;
    for (const WatchedPodPtr &pod : waiting) {
        const PendingPod &pending = *explanations.value(pod->key());
        // Verdicts that differ only in the node that they name are one cause.
        static const QRegularExpression digits(R"(\S*\d\S*)");
        const QString key = QStringList{QString::number(static_cast<int>(pending.outlook)),
                                        pod->rayCluster,
                                        pod->kubernetesNamespace,
                                        pod->role,
                                        pod->instanceType,
                                        pending.outlook == Outlook::Starting || !pod->node.isEmpty()
                                            ? QString(pending.verdict).remove(digits)
                                            : pending.verdict}
                                .join(u'\n');
        WaitingGroup &group = groups[key];
        if (group.pods.empty()) {
            group = {key, pending.outlook, {}, operatorState.redactor.masked(pending.verdict), {}, pending.pool};
            for (const QString &reason : pending.reasons)
                group.reasons << operatorState.redactor.masked(reason);
            if (pod->node.isEmpty() && pending.outlook <= Outlook::NeedsNode && operatorState.patience.count() > 0)
                group.deadline = pod->created.addSecs(operatorState.patience.count());
        }
        group.pods.push_back(pod);
    }
    return {groups.begin(), groups.end()};
}

QString WaitingGroup::title() const
{
    const WatchedPod &first = *pods.front();
    const int count = static_cast<int>(pods.size());
    if (first.role == u"head")
        return first.rayCluster + " · " + Tr::tr("%n head(s)", nullptr, count);
    return first.rayCluster + " · " + Tr::tr("%n worker(s)", nullptr, count);
}

QString WaitingGroup::deadlineText(const QDateTime &now) const
{
    if (!deadline.isValid())
        return {};
    if (deadline <= now)
        return Tr::tr("It has waited longer than the operator allows.");
    return Tr::tr("The operator ends it in about %n min.", nullptr, static_cast<int>((now.secsTo(deadline) + 59) / 60));
}

} // namespace pw
