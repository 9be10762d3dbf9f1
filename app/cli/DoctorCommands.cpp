#include "base/Tr.h"
#include "cli/Inputs.h"
#include "cli/ReleaseCommands.h"
#include "cli/TargetOptions.h"
#include "operations/live/Doctor.h"
#include "operations/live/SupportBundle.h"

namespace pw::cli {
namespace {

int withExamination(const Invocation &call, const std::function<int(const Examination &, const Task &)> &work)
{
    return inCluster(call, readEnvironment(call),
                     [&](const KubeClient &kube, const Environment &aimed, const Task &task) {
                         const Result<Examination> examination = Examination::of(kube, aimed, task);
                         return examination ? work(*examination, task) : call.console.fail(examination.error());
                     });
}

int runDoctor(const Invocation &call)
{
    return withExamination(call, [&](const Examination &examination, const Task &task) {
        const Result<Verdicts> verdicts = diagnose(examination, task);
        if (!verdicts)
            return call.console.fail(verdicts.error());
        Map reply{{"checks", verdictsReply(*verdicts)}};
        QStringList lines;
        for (const Verdict &verdict : *verdicts)
            lines << verdict.statusName().leftJustified(9) + verdict.check.leftJustified(16)
                         + QString(verdict.text).replace(u'\n', u'\n' + QString(25, u' '));
        lines << tallyOf(*verdicts);
        if (call.has("bundle")) {
            const QString path = call.value("bundle");
            if (const Result<QStringList> written = writeSupportBundle(path, examination, *verdicts, task); !written)
                return call.console.fail(written.error(), reply);
            reply.set("bundle", path);
            lines << Tr::tr("%1 is written. Known secrets are masked; look through it before you send it.").arg(path);
        }
        const bool hasFailed = std::ranges::count(*verdicts, Verdict::Status::Failed, &Verdict::status) > 0;
        return call.console.answer(reply, lines, hasFailed ? Failed : Done);
    });
}

QStringList capacityLines(const ClusterCapacity &capacity)
{
    QStringList lines;
    for (const PoolUsage &pool : capacity.pools) {
        QStringList parts{Tr::tr("%n node(s)", nullptr, pool.nodes)};
        if (pool.idleNodes > 0)
            parts << Tr::tr("%n idle", nullptr, pool.idleNodes);
        for (const UsageAxis &axis : UsageAxis::all()) {
            if (!(pool.allocatable.*axis.amount).isZero())
                parts << axis.title + u' ' + axis.text(pool.requested, pool.allocatable);
        }
        lines << Tr::tr("Pool %1: %2").arg(pool.pool, parts.join(", "));
    }
    for (const RayCluster &cluster : capacity.rayClusters) {
        QStringList parts{Tr::tr("%n pod(s)", nullptr, cluster.pods)};
        if (cluster.waitingPods > 0)
            parts << Tr::tr("%n waiting", nullptr, cluster.waitingPods);
        for (const UsageAxis &axis : UsageAxis::all()) {
            if (!(cluster.requested.*axis.amount).isZero())
                parts << axis.title + u' ' + axis.text(cluster.requested);
        }
        lines << Tr::tr("Ray cluster %1: %2").arg(cluster.name, parts.join(", "));
    }
    return lines;
}

int showCapacity(const Invocation &call)
{
    return withExamination(call, [&](const Examination &examination, const Task &) {
        const ClusterCapacity capacity = ClusterCapacity::of(examination.contents);
        const QStringList hidden = examination.contents.hidden();
        const QStringList lines = capacityLines(capacity) + hidden;
        return call.console.answer(capacity.reply().with("hidden", Value::listOf(hidden)),
                                   lines.isEmpty() ? QStringList{Tr::tr("The cluster has no nodes.")} : lines);
    });
}

} // namespace

Commands doctorCommands()
{
    const Options common = inputOptions() + targetOptions();
    return {
        {"doctor",
         Tr::tr("Check the running operator and what it needs. Exit 1 if a check fails."),
         {},
         common + Options{{"bundle", Tr::tr("Also write a masked archive for a support ticket."), "FILE"}},
         runDoctor},
        {"capacity", Tr::tr("Show what pods request of each pool, and each Ray cluster."), {}, common, showCapacity}};
}

} // namespace pw::cli
