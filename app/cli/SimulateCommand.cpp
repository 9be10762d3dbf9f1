#include "base/Tr.h"
#include "checks/workloads/Attempt.h"
#include "cli/Inputs.h"
#include "cli/WorkloadOptions.h"
#include "project/Files.h"
#include "project/replies/Replies.h"
#include "scheduling/Simulation.h"
#include "yaml/DataFile.h"

namespace pw::cli {
namespace {

/// The values of an option, each as NAME=N.
Result<std::vector<std::pair<QString, int>>> countsOf(const Invocation &call, const QString &option,
                                                      const QString &form)
{
    std::vector<std::pair<QString, int>> counts;
    for (const QString &text : call.values(option)) {
        bool isNumber = false;
        const int count = text.section(u'=', -1).toInt(&isNumber);
        if (!isNumber || count < 0 || count > NodePool::mostNodes || !text.contains(u'='))
            return failure(
                usageError(Tr::tr("--%1 needs %2, with N from 0 to %3.").arg(option, form).arg(NodePool::mostNodes)));
        counts.emplace_back(text.section(u'=', 0, -2), count);
    }
    return counts;
}

Result<Events> eventsOf(const Invocation &call)
{
    const auto added = countsOf(call, "add-pool", "SIZE=N");
    const auto scaled = countsOf(call, "scale", "POOL=N");
    if (!added || !scaled)
        return failure(added ? scaled.error() : added.error());
    Events events{.failedNodes = call.values("fail-node"),
                  .failedZones = call.values("fail-zone"),
                  .reclaimedPools = call.values("reclaim-spot"),
                  .addedPools = *added,
                  .scaledPools = *scaled,
                  .deletedPools = call.values("delete-pool"),
                  .scalesDown = call.has("scale-down")};
    for (const QString &text : call.values("replace-pool")) {
        if (!text.contains(u'='))
            return failure(usageError(Tr::tr("--replace-pool needs POOL=SIZE.")));
        events.replacedPools.emplace_back(text.section(u'=', 0, -2), text.section(u'=', -1));
    }
    return events;
}

/// Adds what scaling down has done.
void describeScaleDown(const WhatIf &result, Map &reply, QStringList &lines)
{
    List removed;
    for (const auto &[pool, names] : result.removedNodes.asKeyValueRange())
        removed.emplace_back(
            Map{{"pool", pool}, {"count", static_cast<int>(names.size())}, {"nodes", Value::listOf(names)}});
    List kept;
    for (const WhatIf::KeptNode &node : result.keptNodes) {
        kept.emplace_back(Map{{"node", node.node},
                              {"reason", node.reason},
                              {"pod", Value::textOrNull(node.pod)},
                              {"budget", Value::textOrNull(node.budget)}});
        lines << Tr::tr("%1 stays. %2").arg(node.node, node.reason);
    }
    reply.setAll({{"removedNodes", removed}, {"keptNodes", kept}, {"finished", Value::listOf(result.finished)}});
}

int reportWhatIf(const Invocation &call, const WhatIf &result, Map reply)
{
    List placements;
    List nodes;
    List pending;
    List added;
    QStringList blocked;
    QStringList lines;
    for (const WhatIf::NodeView &view : result.nodes) {
        QStringList names;
        for (const WhatIf::Pod &pod : view.pods) {
            placements.emplace_back(Map{{"pod", pod.name}, {"node", view.node.name}, {"recreated", pod.hasMoved}});
            names << pod.name;
        }
        if (view.state == WhatIf::NodeView::State::Blocked)
            blocked << view.node.name;
        if (!view.isGone())
            nodes.emplace_back(Map{{"node", view.node.name},
                                   {"pool", view.node.pool},
                                   {"size", Value::textOrNull(view.size)},
                                   {"usdPerHour", usdValue(view.usdPerHour)}});
        const QString state = view.isMadeToMeasure ? view.stateText() + ", " + view.size : view.stateText();
        lines << QStringLiteral("%1 (%2): %3").arg(view.node.name, state, names.join(u' '));
    }
    for (const WhatIf::Pending &pod : result.pending) {
        pending.emplace_back(Map{{"pod", pod.pod}, {"reasons", Value::listOf(pod.reasons)}});
        lines << Tr::tr("Pending %1: %2").arg(pod.pod, pod.reasons.join(u' '));
    }
    for (const auto &[pool, count] : result.addedNodes)
        added.emplace_back(Map{{"pool", pool}, {"count", count}});
    for (const QString &pod : result.lost)
        lines << Tr::tr("Lost: %1").arg(pod);
    for (const QString &warning : result.warnings)
        Console::note(Tr::tr("warning: %1").arg(warning));
    describeScaleDown(result, reply, lines);
    if (result.usdPerHour())
        lines << Tr::tr("The nodes cost %1 an hour.").arg(usdText(result.usdPerHour())) + u' ' + result.priceCaption;
    reply.setAll({{"placements", placements},
                  {"nodes", nodes},
                  {"usdPerHour", usdValue(result.usdPerHour())},
                  {"pending", pending},
                  {"lost", Value::listOf(result.lost)},
                  {"addedNodes", added},
                  {"blockedNodes", Value::listOf(blocked)},
                  {"warnings", Value::listOf(result.warnings)},
                  {"notes", Value::listOf(result.notes)}});
    return call.console.answer(reply, lines + result.notes << result.summary());
}

Result<Workload> workloadToSimulate(const ValuesSource &file, const Environment &environment, const Analysis &analysis,
                                    Launcher::Size size)
{
    const Result<List> documents = parseDocuments(file.text.utf8, makeSource(Source::Kind::File, file.name));
    if (!documents)
        return failure(documents.error());
    if (documents->empty())
        return failure("workload-file", Tr::tr("%1 is empty.").arg(file.name),
                       Tr::tr("Give Kubernetes manifests or an Anyscale compute config."));
    if (!WorkloadSpec::isWorkload(documents->front()))
        return podsToPlace(*documents, analysis, environment.pools);
    const Result<WorkloadDocument> document = acceptedWorkload(file);
    if (!document)
        return failure(document.error());
    const size_t entry = entryFor(*document, environment);
    const std::vector<ComputeConfig> &configs = document->spec.configs;
    QStringList notes;
    const Attempt attempt =
        WorkloadJudge(analysis, environment.pools).attempt(*document, configs.empty() ? nullptr : &configs[entry]);
    for (const Finding &finding : attempt.findings) {
        if (finding.severity == Severity::Error)
            return failure("workload-file", finding.message, {}, finding.origin);
        notes << finding.origin.text() + ": " + finding.message;
    }
    return podsToPlace(*documents, analysis, environment.pools, size, entry).map([&](Workload workload) {
        workload.notes << notes;
        return workload;
    });
}

int simulateCommand(const Invocation &call)
{
    const Result<Events> events =
        call.has("workload") ? eventsOf(call) : failure(usageError(Tr::tr("--workload FILE is needed.")));
    const Result<int> expander = call.choice("expander", expanderNames(), 0);
    if (!events || !expander)
        return call.console.fail(events ? expander.error() : events.error());
    return withPools(call, [&](const Environment &environment, const Analysis &analysis) {
        Result<Workload> workload = readLayer(call.value("workload")).and_then([&](const ValuesSource &file) {
            return workloadToSimulate(file, environment, analysis,
                                      call.has("max-workers") ? Launcher::Size::Most : Launcher::Size::Least);
        });
        const Result<Workload> running = Workload::fromManifests(environment.runningPods);
        if (!workload || !running)
            return call.console.fail(workload ? running.error() : workload.error());
        workload->pods.insert(workload->pods.begin(), running->pods.begin(), running->pods.end());
        const Result<WhatIf> result =
            simulate(environment.pools, *workload, *events, {}, static_cast<Expander>(*expander));
        return result ? reportWhatIf(call, *result,
                                     withPriceSource(chartReply(analysis), environment.prices(analysis.values())))
                      : call.console.fail(result.error());
    });
}

} // namespace

Commands simulateCommands()
{
    const Options whatIf{
        {"workload", Tr::tr("Manifests, or an Anyscale compute config."), "FILE"},
        {"max-workers", Tr::tr("Place a compute config's max_nodes instead of its min_nodes.")},
        {"expander", Tr::tr("How the autoscaler chooses a pool: %1.").arg(expanderNames().join(", ")), "NAME"},
        {"fail-node", Tr::tr("Let this node fail."), "NODE"},
        {"fail-zone", Tr::tr("Let every node in this zone fail."), "ZONE"},
        {"reclaim-spot", Tr::tr("Let the cloud take back this pool's spot nodes."), "POOL"},
        {"add-pool", Tr::tr("Add a pool of this machine size."), "SIZE=N"},
        {"replace-pool", Tr::tr("Replace a pool with one of another machine size."), "POOL=SIZE"},
        {"scale", Tr::tr("Set a pool's node count."), "POOL=N"},
        {"delete-pool", Tr::tr("Delete this pool."), "POOL"},
        {"scale-down", Tr::tr("Let jobs finish, and remove the nodes that can go.")}};
    return {{"simulate",
             Tr::tr("Place a workload, then fail, scale or delete nodes."),
             {},
             (inputOptions() << nodesOption()) + priceOptions() + whatIf,
             simulateCommand}};
}

} // namespace pw::cli
