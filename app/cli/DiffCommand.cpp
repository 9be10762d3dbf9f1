#include "base/Tr.h"
#include "cli/Inputs.h"
#include "cli/ReleaseCommands.h"
#include "cli/TargetOptions.h"
#include "operations/helm/Revisions.h"

namespace pw::cli {
namespace {

Result<QList<int>> revisionOperands(const Invocation &call)
{
    const QString hint = Tr::tr("podwright-cli history lists them.");
    if (call.operands.isEmpty() || call.operands.size() > 2)
        return failure(usageError(Tr::tr("Name one or two revisions."), hint));
    QList<int> revisions;
    for (const QString &operand : call.operands) {
        if (operand.toInt() <= 0)
            return failure(usageError(Tr::tr("“%1” is not a revision.").arg(operand), hint));
        revisions << operand.toInt();
    }
    return revisions;
}

int diffRevisions(const Invocation &call)
{
    const Result<QList<int>> revisions = revisionOperands(call);
    if (!revisions)
        return call.console.fail(revisions.error());
    return withCluster(call, readTarget(call), [&](const KubeClient &kube, const Target &target, const Task &task) {
        const Result<Installation> found = Installation::find(kube, target, task);
        if (!found)
            return call.console.fail(found.error());
        const Result<Proposal> comparison = compareRevisions(
            *found, revisions->front(), revisions->value(1, found->revision()), call.console.showsSecrets);
        return comparison ? call.console.answer(comparison->reply, comparison->text())
                          : call.console.fail(comparison.error());
    });
}

} // namespace

Commands diffCommands()
{
    return {{"diff", Tr::tr("Compare two revisions of the release, or one with the newest."), "FROM [TO]",
             inputOptions() + targetOptions(), diffRevisions}};
}

} // namespace pw::cli
