#include "operations/helm/Apply.h"

#include "base/Tr.h"
#include "operations/helm/Namespaces.h"
#include "operations/helm/OperatorHealth.h"

namespace pw {
namespace {

Result<void> checkFresh(const KubeClient &kube, const Installation &planned, const Task &task)
{
    return Installation::read(kube, planned.target, task).and_then([&](const Installation &now) -> Result<void> {
        if (now.server != planned.server || now.clusterId != planned.clusterId)
            return failure(stalePlan(Tr::tr("It was made for another cluster.")));
        if (now.fingerprint() != planned.fingerprint())
            return failure(stalePlan(Tr::tr("The release or its ConfigMaps have changed since it was made.")));
        return {};
    });
}

ProgramCall helmCall(const Helm &helm, const KubeClient &kube, const Plan &plan, std::chrono::seconds timeout)
{
    const Target &target = plan.before.target;
    QStringList arguments{"uninstall", target.release};
    if (plan.chart)
        arguments = QStringList{"upgrade", "--install", target.release, plan.chart->path(), "--reset-values"};
    else if (plan.action == Plan::Action::Rollback)
        arguments = QStringList{"rollback", target.release, QString::number(plan.after.revision)};
    // Helm 3 overwrites direct edits, as the plan has warned; server-side apply would refuse instead.
    const Release &basis = plan.action == Plan::Action::Rollback ? plan.after : plan.before.deployed();
    if (helm.version().majorVersion() >= 4 && basis.isAppliedServerSide && plan.action != Plan::Action::Uninstall)
        arguments << "--force-conflicts";
    arguments << QStringLiteral("--timeout=%1s").arg(timeout.count());
    ProgramCall call = helm.call(kube.context(), target.kubernetesNamespace, arguments);
    // Helm's own limit covers only its hooks and waits, not a server that stalls.
    call.timeout =
        timeout + std::min<std::chrono::seconds>(std::max(timeout, std::chrono::seconds(10)), std::chrono::minutes(1));
    return plan.chart ? withValues(call, plan.after.values) : call;
}

/// Adds to Helm's failure what has become of the release.
Error withAftermath(Error error, const KubeClient &kube, const Plan &plan, const Task &task)
{
    const KubeClient impatient(kube.context(), std::chrono::seconds(5));
    const Result<Installation> now = Installation::read(impatient, plan.before.target, task.unstoppable());
    if (!now)
        error.hint = Tr::tr("The cluster cannot be reached, so the release's state is unknown. Look at its status "
                            "before you deploy again.");
    else if (const Result<void> settled = now->checkNotPending(); !settled)
        error.hint = settled.error().sentence();
    else if (now->fingerprint() == plan.before.fingerprint() || now->history.empty())
        error.hint = Tr::tr("The release is unchanged.");
    else
        error.hint = Tr::tr("Revision %1 is now %2. Deploy again, or roll back.")
                         .arg(now->history.back().revision)
                         .arg(now->history.back().status);
    if (!error.message.endsWith(u'.'))
        error.message += u'.';
    return error;
}

Result<void> runHelm(const KubeClient &kube, const Plan &plan, const ApplyOptions &options, const Task &task)
{
    const Result<Helm> helm = plan.chart ? plan.chart->helm() : Helm::find(task);
    if (!helm)
        return failure(helm.error());
    if (plan.chart) {
        if (Result<void> made = ensureNamespace(kube, plan.before.target.kubernetesNamespace, task); !made)
            return made;
    }
    task.step(Tr::tr("Running Helm %1…").arg(helm->version().toString()));
    const Result<QByteArray> output = outputOf(helmCall(*helm, kube, plan, options.timeout), task);
    return output ? Result<void>() : failure(withAftermath(output.error(), kube, plan, task));
}

Result<void> replaceConfigMaps(const KubeClient &kube, const Plan &plan, const Task &task)
{
    for (const Value &manifest : plan.after.manifests) {
        task.step(Tr::tr("Updating %1…").arg(objectName(manifest)));
        if (const Result<Value> replaced = kube.replace(manifest, task); !replaced)
            return failure(replaced.error().code, task.masked(replaced.error().message), replaced.error().hint);
    }
    return {};
}

} // namespace

Error stalePlan(const QString &reason)
{
    return {"stale-plan",
            Tr::tr("The plan is stale, so nothing was changed. %1").arg(reason),
            Tr::tr("Make a new plan."),
            {}};
}

Result<int> applyPlan(const KubeClient &kube, const Plan &plan, const ApplyOptions &options, const Task &task)
{
    const Task discreet = task.hiding(plan.redactor());
    const Target &target = plan.before.target;
    const bool isDirect = plan.action == Plan::Action::UpdateConfigMaps;
    const Result<void> applied =
        plan.checkPassed().and_then([&] { return checkFresh(kube, plan.before, discreet); }).and_then([&] {
            return plan.changesNothing ? Result<void>()
                   : isDirect          ? replaceConfigMaps(kube, plan, discreet)
                                       : runHelm(kube, plan, options, discreet);
        });
    if (!applied)
        return failure(applied.error());
    if (plan.action == Plan::Action::Uninstall)
        return 0;
    const int revision = plan.before.revision() + (isDirect || plan.changesNothing ? 0 : 1);
    const Result<void> ready =
        options.waits && !isDirect ? waitForOperator(kube, target, options.timeout, discreet) : Result<void>();
    if (ready)
        return revision;
    return failure(ready.error().code, Tr::tr("Revision %1 is deployed. %2").arg(revision).arg(ready.error().message),
                   ready.error().hint);
}

} // namespace pw
