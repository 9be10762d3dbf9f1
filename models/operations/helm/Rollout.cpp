#include "operations/helm/Rollout.h"

#include "base/Tr.h"
#include "operations/Outline.h"
#include "operations/helm/OperatorHealth.h"
#include "operations/helm/ReleaseChange.h"

namespace pw {
namespace {

QStringList plannedSubjects(const Proposal &proposal)
{
    QStringList subjects;
    for (const Outline::Entry &entry : Outline::of(proposal).entries)
        subjects << entry.subjects;
    return subjects;
}

Result<void> awaitDeployments(const KubeClient &kube, const ReleaseChange &change, std::chrono::seconds timeout,
                              const Task &task)
{
    const auto report = [&](Progress::Stage stage, const QString &state, const QString &text) {
        for (const Value &manifest : change.after.manifests) {
            if (manifest["kind"] == "Deployment")
                task.object(objectName(manifest), stage, state, text);
        }
    };
    report(Progress::Stage::Running, Tr::tr("waiting"), {});
    Result<void> ready = waitForOperator(kube, change.before.target, timeout, task);
    if (ready)
        report(Progress::Stage::Done, Tr::tr("ready"), {});
    else
        report(Progress::Stage::Failed, Tr::tr("not ready"), ready.error().message);
    return ready;
}

} // namespace

Result<Outcome> rollOut(const KubeClient &kube, const Proposal &proposal, const ApplyOptions &options, const Task &task)
{
    using Action = ReleaseChange::Action;
    const auto &change = std::any_cast<const ReleaseChange &>(proposal.payload);
    const Task discreet = task.hiding(change.redactor());
    // For Helm, and again for the operator to be Ready.
    const std::chrono::seconds timeout = options.timeout.value_or(std::chrono::minutes(5));
    if (!proposal.changesNothing) {
        if (const Result<void> sent = change.send(kube, plannedSubjects(proposal), timeout, discreet); !sent)
            return failure(sent.error());
    }
    Outcome outcome{.reply = proposal.reply};
    if (change.action == Action::Uninstall) {
        outcome.text = Tr::tr("Done.");
        outcome.reply.set("revision", 0);
        return outcome;
    }
    const bool isDirect = change.action == Action::UpdateConfigMaps;
    const int revision = change.before.revision() + (isDirect || proposal.changesNothing ? 0 : 1);
    const Result<void> ready =
        options.waits && !isDirect ? awaitDeployments(kube, change, timeout, discreet) : Result<void>();
    if (!ready)
        return failure(ready.error().code,
                       Tr::tr("Revision %1 is deployed. %2").arg(revision).arg(ready.error().message),
                       ready.error().hint);
    if (!proposal.changesNothing)
        outcome.text = revision > 0 ? Tr::tr("Done. The release is at revision %1.").arg(revision) : Tr::tr("Done.");
    outcome.reply.set("revision", revision);
    return outcome;
}

} // namespace pw
