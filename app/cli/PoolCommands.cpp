#include "base/Tr.h"
#include "base/Tree.h"
#include "cli/Inputs.h"
#include "cli/WorkloadOptions.h"
#include "project/Files.h"
#include "project/convert/NodesCluster.h"
#include "project/convert/NodesFile.h"
#include "project/convert/TerraformPools.h"
#include "project/replies/Replies.h"
#include "scheduling/ColdStart.h"
#include "scheduling/Suggestions.h"
#include "scheduling/TypeFit.h"
#include "scheduling/Workload.h"
#include "scheduling/provisioners/Provisioner.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

/// The share of a node that is full of these pods and stays idle.
double strandedShareOf(const NodePool &pool, const FitAccount &account, const PodNeeds &pod)
{
    constexpr double precision = 1000;
    return std::round((1 - TypeFit{.uses = nodeUse(pool, account, pod)}.share()) * precision) / precision;
}

Value fitReply(const FitRow &row, const PoolFitter &pool, const std::vector<PoolFitter> &all)
{
    const FitAccount account = row.explainOn(pool);
    const NodePool &own = pool.pool();
    const bool fits = account.fit.fits();
    const Node &node = nodeOfFit(own, account.fit);
    return Map{{"instanceType", row.instanceType},
               {"market", marketNames()[static_cast<int>(row.market)]},
               {"pool", pool.pool().name},
               {"fits", account.fit.fits()},
               {"certain", account.fit.isCertain},
               {"podsPerNode", account.fit.podsPerNode},
               {"unknown", account.fit.isUnknown},
               {"size", Value::textOrNull(fits || !own.provisioner ? own.sizeOf(node) : QString())},
               {"usdPerHour", usdValue(podPriceOf(own, account.fit))},
               {"strandedShare", fits ? Value(strandedShareOf(own, account, *row.pod)) : Value::null()},
               {"passedOver", fits && isPassedOver(pool, *row.pod, all)},
               {"reasons", Value::listOf(account.reasons)},
               {"assumptions", Value::listOf(account.assumptions)}};
}

QString fitLine(const FitRow &row, const PoolFitter &pool, const std::vector<PoolFitter> &all)
{
    const FitAccount account = row.explainOn(pool);
    const Fit &fit = account.fit;
    const QString reasons = account.reasons.join(u' ');
    QStringList said{fit.isUnknown ? Tr::tr("unknown. %1").arg(reasons) : Tr::tr("no. %1").arg(reasons)};
    if (fit.fits())
        said = {fit.madeNode ? Tr::tr("%1 per node, on %2.").arg(fit.podsPerNode).arg(fit.madeNode->size())
                             : Tr::tr("%1 per node.").arg(fit.podsPerNode)};
    if (const Usd price = podPriceOf(pool.pool(), fit))
        said << Tr::tr("A pod costs %1 an hour, and %2% of the node is stranded.")
                    .arg(usdText(price))
                    .arg(qRound(100 * strandedShareOf(pool.pool(), account, *row.pod)));
    if (fit.fits() && isPassedOver(pool, *row.pod, all))
        said << Tr::tr("Karpenter takes another NodePool first.");
    if (!fit.isCertain && !fit.isUnknown)
        said << Tr::tr("Uncertain: %1").arg(account.assumptions.join(u' '));
    return pool.pool().name + ": " + said.join(u' ');
}

/// Prints as it goes: a thousand types on fifty pools are a hundred thousand verdicts.
int fitMatrix(const Invocation &call, const Environment &environment, const Analysis &analysis)
{
    const std::vector<PoolFitter> pools = workerPools(environment.pools);
    if (pools.size() < environment.pools.size())
        Console::note(Tr::tr("note: %1").arg(controlPlaneNote()));
    const std::vector<FitRow> rows = FitRow::allOf(analysis);
    const Prices prices = environment.prices(analysis.values());
    if (call.console.wantsJson()) {
        Console::printJson(withPriceSource(chartReply(analysis), prices), "fits", [&](const Console::ItemSink &add) {
            for (const FitRow &row : rows) {
                for (const PoolFitter &pool : pools)
                    add(fitReply(row, pool, pools));
            }
        });
        return Done;
    }
    for (const FitRow &row : rows) {
        Console::print(row.instanceType + ", " + marketNames()[static_cast<int>(row.market)] + u'\n');
        for (const PoolFitter &pool : pools)
            Console::print("  " + fitLine(row, pool, pools) + u'\n');
    }
    if (prices.hasAny())
        Console::note(Tr::tr("note: %1").arg(prices.caption()));
    return Done;
}

/// The nodes and pods exactly as the file has them; a file of pools gives each pool's nodes.
int fitOnePod(const Invocation &call)
{
    if (!call.has("nodes"))
        return call.console.fail(usageError(Tr::tr("--pod needs --nodes FILE.")));
    Result<Cluster> cluster = NodesFile::read(call.values("nodes")).and_then(clusterOf);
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

int describePool(const Invocation &call, const Environment &environment, const Analysis &analysis)
{
    const QStringList kinds = poolExportNames() + QStringList{"instance-types"};
    const Result<int> kind = call.choice("export", kinds, -1);
    const auto pool = std::ranges::find(environment.pools, call.value("pool"), &NodePool::name);
    if (!kind || pool == environment.pools.end())
        return call.console.fail(kind ? usageError(Tr::tr("--export needs --pool with a pool's name.")) : kind.error());
    const Result<Environments> launching = withWorkloadFiles(call, {environment});
    if (!launching)
        return call.console.fail(launching.error());
    QStringList secrets = call.values("pull-secret") + pullSecretsOf(analysis.values());
    secrets.removeDuplicates();
    const PoolExportOptions options{call.values("image") + imagesOf(launching->front().workloads), secrets};
    if (*kind == static_cast<int>(PoolExport::PrePull) && options.images.isEmpty())
        return call.console.fail(usageError(Tr::tr("pre-pull needs --image, or a workload with an image_uri.")));
    Map types;
    const bool suggests = *kind == kinds.size() - 1;
    for (const SuggestedType &type : suggests ? suggestInstanceTypes(analysis, *pool) : std::vector<SuggestedType>())
        types.set(type.name, type.spec);
    const QString text = suggests ? toYaml(withValue(Map(), TypeSections(analysis.values().layout()).additional, types))
                                  : poolExport(*pool, static_cast<PoolExport>(*kind), options);
    return call.console.answer({{"text", text}, {"coldStartSeconds", ColdStart::typicalOf(*pool).totalSeconds()}},
                               text);
}

int exportPools(const Invocation &call, NodePools chosen)
{
    std::erase_if(chosen, [&](const NodePool &pool) { return call.has("pool") && pool.name != call.value("pool"); });
    if (chosen.empty())
        return call.console.fail(usageError(Tr::tr("There is no pool called %1.").arg(call.value("pool"))));
    const QString text = poolsAsTerraform(chosen);
    return call.console.answer({{"text", text}}, text);
}

int pools(const Invocation &call)
{
    return withPools(call, [&](const Environment &environment, const Analysis &analysis) {
        const Map file{{"formatVersion", NodesFile::formatVersion}, {"pools", descriptionsOf(environment.pools)}};
        if (call.value("export") == u"terraform")
            return exportPools(call, environment.pools);
        return call.has("export") ? describePool(call, environment, analysis) : call.console.answer(file, toYaml(file));
    });
}

} // namespace

Commands poolCommands()
{
    const Options shared = inputOptions() << nodesOption();
    const Options onePod{{"pod", Tr::tr("Try this Pod manifest on each node instead."), "FILE"}};
    const Options exports{
        {"export", Tr::tr("One of: %1.").arg("terraform, instance-types, " + poolExportNames().join(", ")), "WHAT"},
        {"pool", Tr::tr("The pool to export for. Terraform has them all otherwise."), "NAME"},
        {"image", Tr::tr("An image to pre-pull, besides those of the workloads. Repeatable."), "IMAGE"},
        {"pull-secret", Tr::tr("A Secret to pull with, besides those of the values. Repeatable."), "NAME"},
        workloadOption()};
    return {
        {"fit", Tr::tr("Say which instance types fit which node pools."), {}, shared + priceOptions() + onePod, fit},
        {"pools",
         Tr::tr("Print a pools file, the pools as Terraform, or what one pool needs."),
         {},
         shared + exports,
         pools}};
}

} // namespace pw::cli
