#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/workloads/Attempt.h"
#include "cli/Inputs.h"
#include "cli/WorkloadOptions.h"
#include "project/Files.h"
#include "project/convert/NodesCluster.h"
#include "project/convert/NodesFile.h"
#include "project/replies/Replies.h"
#include "scheduling/ColdStart.h"
#include "scheduling/Simulation.h"
#include "scheduling/Suggestions.h"
#include "yaml/DataFile.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

int withPools(const Invocation &call, const AnalysisUse &use)
{
    return withAnalysis(call, [&](const Environment &environment, const Analysis &analysis) {
        return environment.pools.empty() ? call.console.fail(usageError(
                   Tr::tr("No node pools are known."), Tr::tr("Give --nodes FILE, or a project that has pools.")))
                                         : use(environment, analysis);
    });
}

Value fitReply(const FitRow &row, const PoolFitter &pool)
{
    const FitAccount account = row.explainOn(pool);
    return Map{{"instanceType", row.instanceType},
               {"market", marketNames()[static_cast<int>(row.market)]},
               {"pool", pool.pool().name},
               {"fits", account.fit.fits()},
               {"certain", account.fit.isCertain},
               {"podsPerNode", account.fit.podsPerNode},
               {"reasons", Value::listOf(account.reasons)},
               {"assumptions", Value::listOf(account.assumptions)}};
}

QString fitLine(const FitRow &row, const PoolFitter &pool)
{
    const auto [fit, reasons, assumptions, node] = row.explainOn(pool);
    const QString verdict =
        fit.fits() ? Tr::tr("%1 per node.").arg(fit.podsPerNode) : Tr::tr("no. %1").arg(reasons.join(u' '));
    return pool.pool().name + ": "
           + (fit.isCertain ? verdict : verdict + u' ' + Tr::tr("Uncertain: %1").arg(assumptions.join(u' ')));
}

/// Prints as it goes: a thousand types on fifty pools are a hundred thousand verdicts.
int fitMatrix(const Invocation &call, const Environment &environment, const Analysis &analysis)
{
    const std::vector<PoolFitter> pools = workerPools(environment.pools);
    if (pools.size() < environment.pools.size())
        Console::note(Tr::tr("note: %1").arg(controlPlaneNote()));
    const std::vector<FitRow> rows = FitRow::allOf(analysis);
    if (call.console.wantsJson()) {
        Console::printJson(chartReply(analysis), "fits", [&](const Console::ItemSink &add) {
            for (const FitRow &row : rows) {
                for (const PoolFitter &pool : pools)
                    add(fitReply(row, pool));
            }
        });
        return Done;
    }
    for (const FitRow &row : rows) {
        Console::print(row.instanceType + ", " + marketNames()[static_cast<int>(row.market)] + u'\n');
        for (const PoolFitter &pool : pools)
            Console::print("  " + fitLine(row, pool) + u'\n');
    }
    return Done;
}

/// The nodes and pods exactly as the file has them; a file of pools gives each pool's nodes.
int fitOnePod(const Invocation &call)
{
    if (!call.has("nodes"))
        return call.console.fail(usageError(Tr::tr("--pod needs --nodes FILE.")));
    Result<Cluster> cluster = NodesFile::read(call.value("nodes")).and_then(clusterOf);
    const Result<PodNeedsPtr> pod = readDocument(call.value("pod")).and_then(checkedPodNeeds);
    if (!cluster || !pod)
        return call.console.fail(cluster ? pod.error() : cluster.error());
    QStringList feasible;
    Map rejected;
    QStringList lines;
    for (int index = 0; const Obstacles &obstacles : cluster->obstacles(*pod)) {
        const QString &name = cluster->node(index++).name;
        QStringList reasons;
        std::ranges::transform(obstacles, std::back_inserter(reasons), &Obstacle::text);
        if (reasons.isEmpty())
            feasible << name;
        else
            rejected.set(name, Value::listOf(reasons));
        lines << name + ": " + (reasons.isEmpty() ? Tr::tr("fits.") : Tr::tr("no. %1").arg(reasons.join(u' ')));
    }
    return call.console.answer({{"feasibleNodes", Value::listOf(feasible)},
                                {"rejected", rejected},
                                {"notModelled", Value::listOf((*pod)->unmodelled)}},
                               lines + (*pod)->unmodelled);
}

int fit(const Invocation &call)
{
    return call.has("pod") ? fitOnePod(call)
                           : withPools(call, [&](const Environment &environment, const Analysis &analysis) {
                                 return fitMatrix(call, environment, analysis);
                             });
}

Result<Events> eventsOf(const Invocation &call)
{

    Events events{call.values("fail-node"), call.values("fail-zone"), {}, call.values("delete-pool")};
    for (const QString &text : call.values("scale")) {
        bool isNumber = false;
        const int count = text.section(u'=', -1).toInt(&isNumber);
        if (!isNumber || count < 0 || count > NodePool::mostNodes || !text.contains(u'='))
            return failure(usageError(Tr::tr("--scale needs POOL=N, with N from 0 to %1.").arg(NodePool::mostNodes)));
        events.scaledPools.emplace_back(text.section(u'=', 0, -2), count);
    }
    return events;
}

int reportWhatIf(const Invocation &call, const WhatIf &result, Map reply)
{
    List placements;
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
        lines << QStringLiteral("%1 (%2): %3").arg(view.node.name, view.stateText(), names.join(u' '));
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
    reply.setAll({{"placements", placements},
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
    if (!events)
        return call.console.fail(events.error());
    return withPools(call, [&](const Environment &environment, const Analysis &analysis) {
        Result<Workload> workload = readLayer(call.value("workload")).and_then([&](const ValuesSource &file) {
            return workloadToSimulate(file, environment, analysis,
                                      call.has("max-workers") ? Launcher::Size::Most : Launcher::Size::Least);
        });
        const Result<Workload> running = Workload::fromManifests(environment.runningPods);
        if (!workload || !running)
            return call.console.fail(workload ? running.error() : workload.error());
        workload->pods.insert(workload->pods.begin(), running->pods.begin(), running->pods.end());
        const Result<WhatIf> result = simulate(environment.pools, *workload, *events);
        return result ? reportWhatIf(call, *result, chartReply(analysis)) : call.console.fail(result.error());
    });
}

int describePool(const Invocation &call, const Environment &environment, const Analysis &analysis)
{
    const QStringList kinds = poolExportNames() + QStringList{"instance-types"};
    const Result<int> kind = call.choice("export", kinds, -1);
    const auto pool = std::ranges::find(environment.pools, call.value("pool"), &NodePool::name);
    if (!kind || pool == environment.pools.end())
        return call.console.fail(kind ? usageError(Tr::tr("--export needs --pool with a pool's name.")) : kind.error());
    if (*kind == static_cast<int>(PoolExport::PrePull) && !call.has("image"))
        return call.console.fail(usageError(Tr::tr("pre-pull needs --image.")));
    Map types;
    const bool suggests = *kind == kinds.size() - 1;
    for (const SuggestedType &type : suggests ? suggestInstanceTypes(analysis, *pool) : std::vector<SuggestedType>())
        types.set(type.name, type.spec);
    const QString text = suggests ? toYaml(withValue(Map(), TypeSections(analysis.values().layout()).additional, types))
                                  : poolExport(*pool, static_cast<PoolExport>(*kind), call.value("image"));
    return call.console.answer({{"text", text}, {"coldStartSeconds", ColdStart::typicalOf(*pool).totalSeconds()}},
                               text);
}

int pools(const Invocation &call)
{
    return withPools(call, [&](const Environment &environment, const Analysis &analysis) {
        const Map file{{"formatVersion", NodesFile::formatVersion}, {"pools", descriptionsOf(environment.pools)}};
        return call.has("export") ? describePool(call, environment, analysis) : call.console.answer(file, toYaml(file));
    });
}

} // namespace

Commands poolCommands()
{
    const Options shared = inputOptions() << nodesOption();
    const Options onePod{{"pod", Tr::tr("Try this Pod manifest on each node instead."), "FILE"}};
    const Options whatIf{{"workload", Tr::tr("Manifests, or an Anyscale compute config."), "FILE"},
                         {"max-workers", Tr::tr("Place a compute config's max_nodes instead of its min_nodes.")},
                         {"fail-node", Tr::tr("Let this node fail."), "NODE"},
                         {"fail-zone", Tr::tr("Let every node in this zone fail."), "ZONE"},
                         {"scale", Tr::tr("Set a pool's node count."), "POOL=N"},
                         {"delete-pool", Tr::tr("Delete this pool."), "POOL"}};
    const Options exports{
        {"export", Tr::tr("One of: %1.").arg("instance-types, " + poolExportNames().join(", ")), "WHAT"},
        {"pool", Tr::tr("The pool to export for."), "NAME"},
        {"image", Tr::tr("The image to pre-pull."), "IMAGE"}};
    return {{"fit", Tr::tr("Say which instance types fit which node pools."), {}, shared + onePod, fit},
            {"simulate",
             Tr::tr("Place a workload, then fail, scale or delete nodes."),
             {},
             shared + whatIf,
             simulateCommand},
            {"pools", Tr::tr("Print a pools file, or what one pool needs."), {}, shared + exports, pools}};
}

} // namespace pw::cli
