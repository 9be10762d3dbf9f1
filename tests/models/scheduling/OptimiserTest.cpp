#include "project/Optimisation.h"
#include "project/WorkloadOutlook.h"
#include "scheduling/Launch.h"
#include "scheduling/Simulation.h"
#include "scheduling/TypeFit.h"
#include "scheduling/machines/MachineSizes.h"
#include "support/Provisioners.h"
#include <QRandomGenerator>

namespace pw::test {
namespace {

/// Tries every way to divide the pods among nodes. `nodes` holds the items on each.
double cheapestByTrial(const std::vector<PackingItem> &items, const std::vector<PackingBin> &bins,
                       std::vector<size_t> pods, std::vector<std::vector<size_t>> &nodes)
{
    constexpr double impossible = 1e9;
    if (pods.empty()) {
        double sum = 0;
        for (const std::vector<size_t> &node : nodes) {
            double least = impossible;
            for (const PackingBin &bin : bins) {
                Footprint load;
                bool isTaken = true;
                for (const size_t item : node) {
                    load = load.plus(items[item].size);
                    isTaken = isTaken && bin.takes[item]
                              && (items[item].avoids.empty() || std::ranges::count(node, item) == 1);
                }
                least = isTaken && bin.room.holds(load) ? std::min(least, bin.price) : least;
            }
            sum += least;
        }
        return sum;
    }
    const size_t pod = pods.back();
    pods.pop_back();
    nodes.emplace_back();
    double least = impossible;
    for (size_t index = 0, count = nodes.size(); index < count; ++index) {
        nodes[index].push_back(pod);
        std::vector<std::vector<size_t>> tried = nodes;
        std::erase_if(tried, [](const std::vector<size_t> &node) { return node.empty(); });
        least = std::min(least, cheapestByTrial(items, bins, pods, tried));
        nodes[index].pop_back();
    }
    nodes.pop_back();
    return least;
}

double priceOfPacking(const std::vector<PackedNodes> &packed, const std::vector<PackingBin> &bins)
{
    double sum = 0;
    for (const PackedNodes &nodes : packed)
        sum += nodes.nodes * bins[nodes.bin].price;
    return sum;
}

Environment runningJobs(const QString &provider, const QString &region, const QByteArrayList &configs,
                        const QByteArray &values = {})
{
    Environment environment = inputOf({minimalValues(provider), values});
    environment.pricing.region = region;
    for (const QByteArray &config : configs)
        environment.workloads.files.push_back(
            {.name = QString("job%1.yaml").arg(environment.workloads.files.size()),
             .text = {"name: j\nentrypoint: e\ncompute_config: {head_node: {instance_type: 2CPU-8GB}, worker_nodes: ["
                      + config + "]}"}});
    return environment;
}

/// What is wrong with the project once it has taken the proposal.
QString faultsAfterTaking(const Environment &environment, const Optimum &optimum)
{
    const Environment taken = withOptimum(environment, Analysis(environment.values).values(), optimum).value();
    const Analysis analysis(taken.values);
    QStringList faults;
    for (const QString &type : optimum.instanceTypes.keys()) {
        if (const Fit fit = bestFit(analysis, type, workerPools(taken.pools)).fit; !fit.fits() || !fit.isCertain)
            faults << type + " does not fit";
    }
    for (const ValuesSource &file : taken.workloads.files) {
        for (const Launcher::Size size : {Launcher::Size::Least, Launcher::Size::Most}) {
            const WhatIf placed =
                simulate(taken.pools, podsToPlace({yaml(file.text.utf8)}, analysis, taken.pools, size).value(), {})
                    .value();
            if (!placed.pending.empty() || (size == Launcher::Size::Least && placed.addedCount() > 0))
                faults << file.name + ": " + placed.summary();
        }
    }
    return faults.join(u'\n');
}

QStringList sizesOf(const Optimum &optimum)
{
    QStringList sizes;
    std::ranges::transform(optimum.pools, std::back_inserter(sizes), &NodePool::size);
    return sizes;
}

} // namespace

class OptimiserTest : public QObject {
    Q_OBJECT

private slots:
    void aPackingIsAsCheapAsAnyThatExhaustiveSearchFinds()
    {
        QRandomGenerator random(3);
        int mixed = 0;
        for (int round = 0; round < 150; ++round) {
            std::vector<PackingItem> items(1 + random.bounded(3));
            std::vector<size_t> pods;
            for (size_t index = 0; index < items.size(); ++index) {
                items[index] = {.size = {{1 + random.bounded(8), 1 + random.bounded(8)}},
                                .count = 1 + random.bounded(items.size() == 1 ? 6 : 2)};
                if (random.bounded(6) == 0)
                    items[index].avoids = {index};
                pods.insert(pods.end(), static_cast<size_t>(items[index].count), index);
            }
            std::vector<PackingBin> bins{
                {.room = {{8, 8}}, .price = 9, .takes = std::vector<bool>(items.size(), true)}};
            for (int count = 0; count < 5; ++count) {
                PackingBin bin{.room = {{2 + random.bounded(20), 2 + random.bounded(20)}},
                               .price = 1.0 + random.bounded(14)};
                for (size_t index = 0; index < items.size(); ++index)
                    bin.takes.push_back(random.bounded(5) > 0);
                bins.push_back(bin);
            }
            const std::vector<PackedNodes> packed = cheapestPacking(items, bins);
            std::vector<std::vector<size_t>> nodes;
            QCOMPARE(priceOfPacking(packed, bins), cheapestByTrial(items, bins, pods, nodes));
            mixed += std::ranges::count(packed, packed.front().bin, &PackedNodes::bin) < std::ssize(packed) ? 1 : 0;
        }
        QVERIFY(mixed > 20);
    }

    void aLargePackingHoldsEveryPodAndWastesLittle()
    {
        const std::vector<PackingItem> items{
            {.size = {{3, 1}}, .count = 9000}, {.size = {{1, 3}}, .count = 9000}, {.size = {{2, 2}}, .count = 501}};
        const std::vector<PackingBin> bins{{.room = {{16, 16}}, .price = 16, .takes = {true, true, true}},
                                           {.room = {{4, 4}}, .price = 4.1, .takes = {true, true, true}}};
        const std::vector<PackedNodes> packed = cheapestPacking(items, bins);
        std::vector<int> counts(items.size());
        for (const PackedNodes &nodes : packed) {
            Footprint load;
            for (size_t item = 0; item < items.size(); ++item) {
                counts[item] += nodes.nodes * nodes.pods[item];
                load = load.plus(items[item].size, nodes.pods[item]);
            }
            QVERIFY(bins[nodes.bin].room.holds(load));
        }
        QCOMPARE(counts, (std::vector{9000, 9000, 501}));
        QVERIFY(priceOfPacking(packed, bins) < 1.05 * (9000 * 4 + 501 * 2));
    }

    void noCheaperSetOfNodesRunsASmallWorkload()
    {
        const QStringList sizes{"m5.xlarge", "m5.2xlarge", "m5.4xlarge"};
        const std::array prices{0.2, 0.37, 0.8};
        for (const int workers : {1, 2, 3, 5}) {
            Environment environment = runningJobs(
                "aws", "nowhere-1", {"{instance_type: 4CPU-16GB, min_nodes: " + QByteArray::number(workers) + "}"});
            for (int index = 0; index < 3; ++index)
                environment.pricing.own.rows.push_back({.size = sizes[index], .onDemand = prices.at(index)});
            const Analysis analysis(environment.values);
            const Workload pods = podsToPlace({yaml(environment.workloads.files[0].text.utf8)}, analysis, {}).value();
            double least = 1e9;
            for (int code = 0; code < 6 * 6 * 6; ++code) {
                List pools;
                double price = 0;
                for (int index = 0, digits = code; index < 3; ++index, digits /= 6) {
                    pools.emplace_back(Map{{"name", sizes[index]},
                                           {"size", sizes[index]},
                                           {"count", digits % 6},
                                           {"daemonSets", yaml("{cpu: 300m, memory: 512Mi}")}});
                    price += (digits % 6) * prices.at(index);
                }
                if (price < least && simulate(NodePool::listFrom(pools).value(), pods, {})->pending.empty())
                    least = price;
            }
            QVERIFY(optimumFor(environment, analysis)->usdPerHour.value() <= least + 1e-9);
        }
    }

    void everyProposalFitsAndRuns()
    {
        QRandomGenerator random(5);
        const QByteArrayList shapes{"instance_type: 2CPU-8GB", "instance_type: 4CPU-16GB", "instance_type: 8CPU-32GB",
                                    "required_resources: {CPU: 6, memory: 6Gi}", "instance_type: l4"};
        const QList<QStringList> clouds{{"aws", "us-east-1"}, {"azure", "eastus"}, {"gcp", "us-central1"}};
        for (int round = 0; round < 24; ++round) {
            QByteArrayList jobs;
            for (int count = random.bounded(3); count >= 0; --count) {
                QByteArrayList groups;
                for (int group = random.bounded(2); group >= 0; --group) {
                    const int least = random.bounded(7);
                    groups << "{name: g" + QByteArray::number(group) + ", " + shapes[random.bounded(5)]
                                  + ", min_nodes: " + QByteArray::number(least)
                                  + ", max_nodes: " + QByteArray::number(least + 1 + random.bounded(4))
                                  + (random.bounded(4) == 0 ? ", market_type: SPOT}" : "}");
                }
                jobs << groups.join(", ");
            }
            const QStringList &cloud = clouds[round % 3];
            const QByteArray gpu = cloud[0] == "azure" ? "T4" : "L4";
            const Environment environment = runningJobs(cloud[0], cloud[1], jobs,
                                                        "workloads: {instanceTypes: {additional: {l4: {resources: "
                                                        "{CPU: 3, memory: 12Gi, GPU: 1, accelerators: ["
                                                            + gpu + "]}}}}}");
            const Result<Optimum> optimum = optimumFor(environment, Analysis(environment.values));
            PW_VERIFY_OK(optimum);
            const QString faults = faultsAfterTaking(environment, *optimum);
            QVERIFY2(faults.isEmpty(), qPrintable(cloud[0] + '\n' + jobs.join('\n') + '\n' + faults));
        }
    }

    void architectureAcceleratorAndMarketAreKept()
    {
        const Environment environment =
            runningJobs("gcp", "us-central1",
                        {"{instance_type: arm, min_nodes: 2}, {instance_type: a100, min_nodes: 1, market_type: SPOT}"},
                        "workloads: {instanceTypes: {additional: {arm: {resources: {CPU: 6, memory: 16Gi}, "
                        "cpuArchitecture: arm64, nodeSelector: {kubernetes.io/arch: arm64}},"
                        " a100: {resources: {CPU: 4, memory: 16Gi, GPU: 1, accelerators: [A100-80G]}}}}}");
        const Optimum optimum = optimumFor(environment, Analysis(environment.values)).value();
        QCOMPARE(faultsAfterTaking(environment, optimum), "");
        for (const NodePool &pool : optimum.pools)
            QCOMPARE(pool.isSpot, pool.size == "a2-ultragpu-1g");
        QCOMPARE(sizesOf(optimum).filter("t2a-").size(), optimum.pools.size() - 2);
        QCOMPARE(optimum.instanceTypes["2CPU-8GB"]["nodeSelector"][archLabel], "amd64");
    }

    void burstableAndMetalSizesWaitToBeAskedFor()
    {
        Environment environment = runningJobs("aws", "us-east-1", {""});
        environment.pricing.own.rows = {{.size = "t3.xlarge", .onDemand = 0.02},
                                        {.size = "m5.metal", .onDemand = 0.01}};
        const Analysis analysis(environment.values);
        const MachineSize *plain = MachineSize::find(sizesOf(optimumFor(environment, analysis).value()).first());
        QVERIFY(!plain->isBurstable() && !plain->isMetal() && !plain->isArm());
        QCOMPARE(sizesOf(optimumFor(environment, analysis, {.allowsBurstable = true}).value()),
                 QStringList{"t3.xlarge"});
        QCOMPARE(sizesOf(optimumFor(environment, analysis, {.allowsMetal = true}).value()), QStringList{"m5.metal"});
    }

    void withoutASpotPriceTheSumIsUnknown()
    {
        const Environment environment =
            runningJobs("aws", "us-east-1", {"{instance_type: 4CPU-16GB, min_nodes: 1, market_type: SPOT}"});
        const Optimum optimum = optimumFor(environment, Analysis(environment.values)).value();
        QVERIFY(!optimum.usdPerHour);
        PW_VERIFY_CONTAINS(optimum.notes.join(u' '), "No spot prices are known");
    }

    void aPodWithoutAPricedMachineIsNamedAtItsPlace()
    {
        const Environment environment =
            runningJobs("gcp", "us-central1", {"{instance_type: 8CPU-32GB-1xT4, min_nodes: 1}"});
        PW_VERIFY_CONTAINS(optimumFor(environment, Analysis(environment.values)).error().text(),
                           "job0.yaml:3: No machine with a price runs the pod of 8CPU-32GB-1xT4.");
    }

    void todaysPoolsGiveWayAndOtherTypesKeepAHome()
    {
        Environment environment =
            runningJobs("azure", "eastus", {"{instance_type: pinned, min_nodes: 3, max_nodes: 3}"},
                        "workloads: {instanceTypes: {additional: {pinned: {resources: {CPU: 8, memory: 32Gi}, "
                        "nodeSelector: {agentpool: cpu}},"
                        " unused: {resources: {CPU: 14, memory: 54Gi}}}}}");
        environment.pools = poolsOf("[{name: system, size: Standard_D2s_v5, labels: {kubernetes.azure.com/mode: "
                                    "system}}, {name: cpu, size: Standard_D16s_v5, count: 0, maxCount: 9}]");
        const Optimum optimum = optimumFor(environment, Analysis(environment.values)).value();
        QCOMPARE(optimum.todayUsdPerHour, 3 * 0.768);
        QVERIFY(optimum.saving() > 0.5);
        QVERIFY(optimum.instanceTypes["pinned"]["nodeSelector"]["agentpool"].isAbsent());
        QCOMPARE(faultsAfterTaking(environment, optimum), "");
        const Environment taken = withOptimum(environment, Analysis(environment.values).values(), optimum).value();
        QCOMPARE(taken.pools.front().name, "system");
        QCOMPARE(std::ranges::count(taken.pools, "cpu", &NodePool::name), 0);
        const Analysis after(taken.values);
        QVERIFY(bestFit(after, "unused", workerPools(taken.pools)).fit.fits());
        const Optimum again = optimumFor(taken, after).value();
        QCOMPARE(again.usdPerHour, optimum.usdPerHour);
        QCOMPARE(again.todayUsdPerHour, optimum.usdPerHour);
    }
};

PW_REGISTER_TEST(OptimiserTest)

} // namespace pw::test

#include "OptimiserTest.moc"
