#include "operations/helm/ReleaseChange.h"

#include "base/Tr.h"
#include "operations/helm/Namespaces.h"
#include "operations/helm/Repair.h"
#include "operations/helm/Revisions.h"
#include "operations/helm/RolloutWatch.h"

namespace pw {
namespace {

ProgramCall helmCall(const Helm &helm, const KubeClient &kube, const ReleaseChange &change,
                     std::chrono::seconds timeout)
{
    const Target &target = change.before.target;
    QStringList arguments{"uninstall", target.release};
    if (change.chart)
        arguments = QStringList{"upgrade", "--install", target.release, change.chart->path(), "--reset-values"};
    else if (change.action == ReleaseChange::Action::Rollback)
        arguments = QStringList{"rollback", target.release, QString::number(change.after.revision)};
    // Helm 3 overwrites direct edits, as the plan has warned; server-side apply would refuse instead.
    const Release &basis = change.action == ReleaseChange::Action::Rollback ? change.after : change.before.deployed();
    // Left to itself, Helm goes by the newest revision, which another version of it may have written.
    if (helm.version().majorVersion() >= 4 && change.action != ReleaseChange::Action::Uninstall)
        arguments << (basis.isAppliedServerSide || !change.before.exists()
                          ? QStringList{"--server-side=true", "--force-conflicts"}
                          : QStringList{"--server-side=false"});
    arguments << QStringLiteral("--timeout=%1s").arg(timeout.count());
    ProgramCall call = helm.call(kube.context(), target.kubernetesNamespace, arguments);
    // Helm's own limit covers only its hooks and waits, not a server that stalls.
    call.timeout =
        timeout + std::min<std::chrono::seconds>(std::max(timeout, std::chrono::seconds(10)), std::chrono::minutes(1));
    return change.chart ? withValues(call, change.after.values) : call;
}

/// What has become of the release after Helm's failure, and what can be done about it.
QString aftermathOf(const KubeClient &kube, const ReleaseChange &change, const Task &task)
{
    const KubeClient impatient(kube.context(), std::chrono::seconds(5));
    const Result<Installation> now = Installation::read(impatient, change.before.target, task.unstoppable());
    if (!now)
        return Tr::tr("The cluster cannot be reached, so the release's state is unknown. Look at its status "
                      "before you deploy again.");
    if (change.action == ReleaseChange::Action::Uninstall && now->fingerprint() != change.before.fingerprint())
        return now->exists() ? Tr::tr("The release is only partly removed. Remove the cause and uninstall again.")
                             : Tr::tr("Helm has forgotten the release. Delete what is left of its objects by hand.");
    if (const Result<void> settled = now->checkNotPending(); !settled)
        return settled.error().sentence();
    if (now->history.empty() || now->revision() == change.before.revision())
        return Tr::tr("The release is unchanged.");
    const int good = lastGoodRevision(*now);
    QString state = Tr::tr("Revision %1 is now %2.").arg(now->revision()).arg(now->history.back().status);
    if (good == now->revision())
        return state;
    if (good == 0)
        return state + u' ' + Tr::tr("Remove the cause and deploy again, or uninstall the release.");
    if (change.action == ReleaseChange::Action::Rollback)
        return state + u' ' + Tr::tr("Remove the cause and roll back to revision %1 again.").arg(change.after.revision);
    return state + u' ' + Tr::tr("Remove the cause and deploy again, or roll back to revision %1.").arg(good);
}

Result<void> runHelm(const KubeClient &kube, const ReleaseChange &change, const QStringList &planned,
                     std::chrono::seconds timeout, const Task &task)
{
    const Result<Helm> helm = change.chart ? change.chart->helm() : Helm::find(task);
    if (!helm)
        return failure(helm.error());
    if (change.chart) {
        if (Result<void> made = ensureNamespace(kube, change.before.target.kubernetesNamespace, task); !made)
            return made;
    }
    if (Result<void> undone = undoSwappedFields(kube, change, task); !undone)
        return undone;
    task.step(Tr::tr("Running Helm %1…").arg(helm->version().toString()));
    RolloutWatch watch(kube, change, planned, task);
    ProgramCall call = helmCall(*helm, kube, change, timeout);
    call.meanwhile = [&watch] { watch.look(); };
    const Result<void> output =
        outputOf(call, task).and_then([&](const QByteArray &) { return removeLeftovers(kube, change, task); });
    watch.finish(output.has_value());
    if (output)
        return {};
    Error error = output.error();
    if (!error.message.endsWith(u'.'))
        error.message += u'.';
    if (const QString trouble = watch.hookTrouble(); !trouble.isEmpty())
        error.message.prepend(trouble + u'\n');
    error.hint = aftermathOf(kube, change, task);
    return failure(error);
}

Result<void> replaceConfigMaps(const KubeClient &kube, const ReleaseChange &change, const Task &task)
{
    for (const Value &manifest : change.after.manifests) {
        task.step(Tr::tr("Updating %1…").arg(objectName(manifest)));
        if (const Result<Value> replaced = kube.replace(manifest, task); !replaced)
            return failure(replaced.error().code, task.masked(replaced.error().message), replaced.error().hint);
        task.object(objectName(manifest), Progress::Stage::Done, Tr::tr("updated"));
    }
    return {};
}

} // namespace

Result<void> ReleaseChange::send(const KubeClient &kube, const QStringList &planned, std::chrono::seconds timeout,
                                 const Task &task) const
{
    return action == Action::UpdateConfigMaps ? replaceConfigMaps(kube, *this, task)
                                              : runHelm(kube, *this, planned, timeout, task);
}

} // namespace pw
