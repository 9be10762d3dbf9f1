#include "base/Tr.h"
#include "base/Tree.h"
#include "cli/Inputs.h"
#include "cli/WorkloadOptions.h"
#include "project/Optimisation.h"
#include "project/replies/Replies.h"
#include "scheduling/cost/PoolCost.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

Map costReply(const PoolCost &cost)
{
    return {{"nodes", cost.nodes},
            {"usdPerHour", usdValue(cost.now)},
            {"minUsdPerHour", usdValue(cost.least)},
            {"maxUsdPerHour", usdValue(cost.most)}};
}

/// With a last row for the sum.
QStringList costTable(const NodePools &pools)
{
    std::vector<PoolCost> costs = PoolCost::allOf(pools);
    costs.push_back(PoolCost::sumOf(costs));
    std::vector<QStringList> rows{{Tr::tr("Pool"), Tr::tr("Size"), Tr::tr("Nodes"), Tr::tr("One node"), Tr::tr("Now"),
                                   Tr::tr("At least"), Tr::tr("At most")}};
    for (const PoolCost &cost : costs) {
        rows.push_back({cost.pool.isEmpty() ? Tr::tr("All") : cost.pool, cost.size, QString::number(cost.nodes),
                        cost.size.isEmpty() ? QString() : usdText(cost.node), usdText(cost.now), usdText(cost.least),
                        cost.mostText()});
    }
    QStringList lines = tableLines(rows);
    std::ranges::transform(lines, lines.begin(), [](const QString &line) { return line.trimmed(); });
    return lines;
}

/// It needs no values: --nodes and --region are enough.
int showCost(const Invocation &call)
{
    const Result<Environment> environment = readFiles(call);
    if (!environment)
        return call.console.fail(environment.error());
    if (environment->pools.empty())
        return call.console.fail(noPoolsError());
    const Values values = Values::read(environment->values);
    if (!values.errors.empty())
        return call.console.fail(values.errors.front());
    const Prices prices = environment->prices(values);
    const NodePools pools = withPrices(environment->pools, prices);
    const std::vector<PoolCost> costs = PoolCost::allOf(pools);
    List replies;
    for (const PoolCost &cost : costs) {
        Map reply{{"pool", cost.pool}, {"size", Value::textOrNull(cost.size)}, {"nodeUsdPerHour", usdValue(cost.node)}};
        reply.setAll(costReply(cost));
        replies.emplace_back(reply);
    }
    return call.console.answer(withPriceSource(costReply(PoolCost::sumOf(costs)), prices).with("pools", replies),
                               costTable(pools) << Tr::tr("US dollars for an hour, for the machines alone.") + u' '
                                                       + prices.caption());
}

QString optimumText(const Optimum &optimum, const Analysis &analysis, const Prices &prices)
{
    QStringList lines = costTable(optimum.pools);
    if (optimum.usdPerHour)
        lines << Tr::tr("These pools run the workloads for %1 an hour.").arg(usdText(optimum.usdPerHour));
    if (optimum.saving())
        lines << Tr::tr("Today's pools do so for %1, so the change is %2.")
                     .arg(usdText(optimum.todayUsdPerHour), usdChangeText(-*optimum.saving()));
    else if (optimum.todayUsdPerHour)
        lines << Tr::tr("Today's pools cost %1 an hour for them.").arg(usdText(optimum.todayUsdPerHour));
    lines << prices.caption() << optimum.notes;
    Map changed;
    for (const auto &[name, spec] : optimum.instanceTypes) {
        if (const InstanceType &type = *analysis.instanceType(name); type.spec != spec)
            changed = withValue(changed, type.path, spec).map();
    }
    const QString pools = toYaml(Map{{"formatVersion", 1}, {"pools", descriptionsOf(optimum.pools)}});
    return lines.join(u'\n') + "\n\n# " + Tr::tr("As a pools file:") + u'\n' + pools
           + (changed.isEmpty() ? QString()
                                : "\n# " + Tr::tr("The instance types that change:") + u'\n' + toYaml(changed));
}

int optimize(const Invocation &call)
{
    if (!call.has("project") && !call.has("workload"))
        return call.console.fail(usageError(Tr::tr("optimize needs --project FILE or --workload FILE.")));
    return withAnalysis(call, [&](Environment environment, const Analysis &analysis) {
        environment.workloads.unpinned = environment.workloads.own;
        const OptimiserOptions options{.allowsBurstable = call.has("burstable"), .allowsMetal = call.has("bare-metal")};
        const Prices prices = environment.prices(analysis.values());
        if (!prices.hasAny())
            return call.console.fail({"no-prices", prices.caption(), Tr::tr("Give --region REGION or --prices FILE.")});
        const Result<Optimum> optimum = withWorkloadFiles(call, {environment}).and_then([&](const Environments &one) {
            return optimumFor(one.front(), analysis, options);
        });
        if (!optimum)
            return call.console.fail(optimum.error());
        QStringList replaced;
        std::ranges::transform(optimum->replaced, std::back_inserter(replaced), &NodePool::name);
        Map reply = withPriceSource(chartReply(analysis), prices);
        reply.setAll({{"usdPerHour", usdValue(optimum->usdPerHour)},
                      {"todayUsdPerHour", usdValue(optimum->todayUsdPerHour)},
                      {"savingUsdPerHour", usdValue(optimum->saving())},
                      {"pools", descriptionsOf(optimum->pools)},
                      {"instanceTypes", optimum->instanceTypes},
                      {"replacedPools", Value::listOf(replaced)},
                      {"notes", Value::listOf(optimum->notes)}});
        return call.console.answer(reply, optimumText(*optimum, analysis, prices));
    });
}

} // namespace

Commands costCommands()
{
    const Options shared = (inputOptions() << nodesOption()) + priceOptions();
    const Options search{workloadOption(),
                         {"burstable", Tr::tr("Also consider burstable sizes.")},
                         {"bare-metal", Tr::tr("Also consider bare-metal sizes.")}};
    return {{"cost", Tr::tr("Say what the pools cost now, at least and at most."), {}, shared, showCost},
            {"optimize", Tr::tr("Propose the cheapest pools that run the workloads."), {}, shared + search, optimize}};
}

} // namespace pw::cli
