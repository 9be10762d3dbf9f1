#include "operations/helm/ReleaseChange.h"

#include "base/Tr.h"
#include "operations/helm/Namespaces.h"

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
    if (helm.version().majorVersion() >= 4 && basis.isAppliedServerSide
        && change.action != ReleaseChange::Action::Uninstall)
        arguments << "--force-conflicts";
    arguments << QStringLiteral("--timeout=%1s").arg(timeout.count());
    ProgramCall call = helm.call(kube.context(), target.kubernetesNamespace, arguments);
    // Helm's own limit covers only its hooks and waits, not a server that stalls.
    call.timeout =
        timeout + std::min<std::chrono::seconds>(std::max(timeout, std::chrono::seconds(10)), std::chrono::minutes(1));
    return change.chart ? withValues(call, change.after.values) : call;
}

/// Adds to Helm's failure what has become of the release.
Error withAftermath(Error error, const KubeClient &kube, const ReleaseChange &change, const Task &task)
{
    const KubeClient impatient(kube.context(), std::chrono::seconds(5));
    const Result<Installation> now = Installation::read(impatient, change.before.target, task.unstoppable());
    if (!now)
        error.hint = Tr::tr("The cluster cannot be reached, so the release's state is unknown. Look at its status "
                            "before you deploy again.");
    else if (const Result<void> settled = now->checkNotPending(); !settled)
        error.hint = settled.error().sentence();
    else if (now->fingerprint() == change.before.fingerprint() || now->history.empty())
        error.hint = Tr::tr("The release is unchanged.");
    else
        error.hint = Tr::tr("Revision %1 is now %2. Deploy again, or roll back.")
                         .arg(now->history.back().revision)
                         .arg(now->history.back().status);
    if (!error.message.endsWith(u'.'))
        error.message += u'.';
    return error;
}

Result<void> runHelm(const KubeClient &kube, const ReleaseChange &change, std::chrono::seconds timeout,
                     const Task &task)
{
    const Result<Helm> helm = change.chart ? change.chart->helm() : Helm::find(task);
    if (!helm)
        return failure(helm.error());
    if (change.chart) {
        if (Result<void> made = ensureNamespace(kube, change.before.target.kubernetesNamespace, task); !made)
            return made;
    }
    task.step(Tr::tr("Running Helm %1…").arg(helm->version().toString()));
    const Result<QByteArray> output = outputOf(helmCall(*helm, kube, change, timeout), task);
    return output ? Result<void>() : failure(withAftermath(output.error(), kube, change, task));
}

Result<void> replaceConfigMaps(const KubeClient &kube, const ReleaseChange &change, const Task &task)
{
    for (const Value &manifest : change.after.manifests) {
        task.step(Tr::tr("Updating %1…").arg(objectName(manifest)));
        if (const Result<Value> replaced = kube.replace(manifest, task); !replaced)
            return failure(replaced.error().code, task.masked(replaced.error().message), replaced.error().hint);
    }
    return {};
}

} // namespace

Result<void> ReleaseChange::send(const KubeClient &kube, std::chrono::seconds timeout, const Task &task) const
{
    return action == Action::UpdateConfigMaps ? replaceConfigMaps(kube, *this, task)
                                              : runHelm(kube, *this, timeout, task);
}

} // namespace pw
