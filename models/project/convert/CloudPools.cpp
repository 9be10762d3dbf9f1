#include "project/convert/CloudPools.h"

#include "base/Tree.h"
#include "chart/instancetypes/Accelerators.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/nodes/Node.h"

#include <QRegularExpression>

namespace pw {
namespace {

Value firstGiven(std::initializer_list<Value> values)
{
    const auto *found = std::ranges::find_if_not(values, &Value::isNil);
    return found == values.end() ? Value() : *found;
}

/// AWS and Google spell the effects NO_SCHEDULE and so on. Older eksctl files have a map of `key: value:Effect`.
Value taintsFrom(const Value &written)
{
    static const QHash<QString, QString> effects{
        {"NO_SCHEDULE", "NoSchedule"}, {"PREFER_NO_SCHEDULE", "PreferNoSchedule"}, {"NO_EXECUTE", "NoExecute"}};
    List taints;
    for (const auto &[key, rest] : written.map())
        taints.emplace_back(key + u'=' + rest.display(), rest.origin());
    for (const Value &each : written.list()) {
        const QString effect = each["effect"].display();
        const Taint taint{each["key"].display(), each["value"].display(), effects.value(effect, effect)};
        taints.emplace_back(taint.text(), each.origin());
    }
    return Value(taints).ifSet();
}

/// A group of mixed sizes may get any of them, so only what the smallest offers is certain.
Value smallestOf(const Value &sizes)
{
    const auto room = [](const Value &name) {
        const MachineSize *size = MachineSize::find(name.string());
        return size == nullptr ? std::tuple(true, 0, qint64(0)) : std::tuple(false, size->cores, size->mebibytes);
    };
    return sizes.list().empty() ? Value() : *std::ranges::min_element(sizes.list(), {}, room);
}

/// An Auto Scaling group always has a range. One with room in it is taken to have an autoscaler.
Map countsOfGroup(const Value &wanted, const Value &least, const Value &most)
{
    const bool autoscales = most != least;
    return {{"count", wanted}, {"minCount", autoscales ? least : Value()}, {"maxCount", autoscales ? most : Value()}};
}

Value poolFromEksctl(const Value &group, const Value &cluster, bool isManaged)
{
    const Value &mix = group["instancesDistribution"];
    const Value &onDemandShare = mix["onDemandPercentageAboveBaseCapacity"];
    // eksctl's defaults are two nodes of m5.large. An instanceSelector is resolved by AWS, so its size is not known.
    const Value fallbackSize = group["instanceSelector"].isSet() ? Value() : Value("m5.large");
    const Value least = firstGiven({group["minSize"], group["desiredCapacity"], 2});
    const Value wanted = firstGiven({group["desiredCapacity"], least});
    Map pool{{"name", group["name"]},
             {"platform", isManaged ? "eks" : "eks-self-managed"},
             {"size", firstGiven({smallestOf(group["instanceTypes"]), smallestOf(mix["instanceTypes"]),
                                  group["instanceType"], fallbackSize})}};
    pool.setAll(countsOfGroup(wanted, least, firstGiven({group["maxSize"], wanted})));
    pool.setAll(
        {{"zones", firstGiven({group["availabilityZones"], cluster["availabilityZones"]})},
         {"spot", Value(group["spot"].toBool() || (onDemandShare.isNumber() && onDemandShare.number() < 100)).ifSet()},
         {"maxPods", group["maxPodsPerNode"].ifSet()},
         {"labels", merged(Map{{"alpha.eksctl.io/nodegroup-name", group["name"]}}, group["labels"].map())},
         {"taints", taintsFrom(group["taints"])}});
    return {pool, group.origin()};
}

Value poolFromEks(const Value &group)
{
    const Value &scaling = group["scalingConfig"];
    Map labels = group["labels"].map();
    if (group["capacityType"] == "CAPACITY_BLOCK")
        labels.set("eks.amazonaws.com/capacityType", "CAPACITY_BLOCK");
    Map pool{{"name", group["nodegroupName"]}, {"platform", "eks"}, {"size", smallestOf(group["instanceTypes"])}};
    pool.setAll(countsOfGroup(scaling["desiredSize"], scaling["minSize"], scaling["maxSize"]));
    pool.setAll({{"spot", Value(group["capacityType"] == "SPOT").ifSet()},
                 {"labels", Value(labels).ifSet()},
                 {"taints", taintsFrom(group["taints"])}});
    return {pool, group.origin()};
}

/// Google's JSON has its long integers as text, and leaves out a zero.
int gkeNumber(const Value &value)
{
    return value.display().toInt();
}

Map capacityOfGkeNode(const Value &config)
{
    static const QRegularExpression custom(R"((?:^|-)custom-(\d+)-(\d+)(?:-ext)?$)");
    Map capacity;
    if (const QRegularExpressionMatch match = custom.match(config["machineType"].string()); match.hasMatch())
        capacity = {{"cpu", match.captured(1)}, {"memory", match.captured(2) + "Mi"}};
    capacity.set(gpuResource, Value(gkeNumber(config["accelerators"].item(0)["acceleratorCount"])).ifSet());
    return capacity;
}

Value poolFromGke(const Value &item)
{
    const Value &config = item["config"];
    const Value &range = item["autoscaling"];
    const Value &gpu = config["accelerators"].item(0)["acceleratorType"];
    const MachineSize *size = MachineSize::find(config["machineType"].string());
    // Counts are for each zone, unless they are called total.
    const int zones = std::max(item["locations"].size(), 1);
    const bool isTotal = range["totalMaxNodeCount"].isSet();
    const int least = isTotal ? gkeNumber(range["totalMinNodeCount"]) : zones * gkeNumber(range["minNodeCount"]);
    const int most = isTotal ? gkeNumber(range["totalMaxNodeCount"]) : zones * gkeNumber(range["maxNodeCount"]);
    const bool autoscales = range["enabled"].toBool();
    const int initial = zones * gkeNumber(item["initialNodeCount"]);
    const Map builtIn{{"cloud.google.com/gke-accelerator", gpu},
                      {"cloud.google.com/gke-preemptible", config["preemptible"].toBool() ? Value("true") : Value()},
                      {"cloud.google.com/gke-tpu-topology", item["placementPolicy"]["tpuTopology"]}};
    const bool hasOwnGpus = size != nullptr && size->gpus > 0;
    return {Map{{"name", item["name"]},
                {"platform", "gke"},
                {"size", config["machineType"]},
                {"accelerator", hasOwnGpus ? Value() : Value(acceleratorNamedIn(gpu.string())).ifSet()},
                {"capacity", hasOwnGpus ? Value() : Value(capacityOfGkeNode(config)).ifSet()},
                {"count", autoscales ? std::max(std::min(initial, most), least) : initial},
                {"minCount", autoscales ? Value(least) : Value()},
                {"maxCount", autoscales ? Value(most) : Value()},
                {"zones", item["locations"].ifSet()},
                {"spot", config["spot"].ifSet()},
                {"maxPods", Value(gkeNumber(item["maxPodsConstraint"]["maxPodsPerNode"])).ifSet()},
                {"labels", merged(builtIn, config["labels"].map()).ifSet()},
                {"taints", taintsFrom(config["taints"])}},
            item.origin()};
}

} // namespace

Value poolFromAks(const Value &item, const QString &region)
{
    const Value &pool = item["properties"].isMap() ? item["properties"] : item;
    const bool autoscales = pool["enableAutoScaling"].toBool();
    const Value builtIn = Map{{"kubernetes.azure.com/mode", Value(pool["mode"].string().toLower()).ifSet()},
                              {"kubernetes.io/os", pool["osType"] == "Windows" ? Value("windows") : Value()}};
    QStringList zones = stringsOf(pool["availabilityZones"]);
    for (QString &zone : zones)
        zone = region.isEmpty() ? zone : aksZoneName(region, zone);
    return {Map{{"name", item["name"]},
                {"platform", "aks"},
                {"size", pool["vmSize"]},
                {"count", pool["count"].isNil() ? Value(0) : pool["count"]},
                {"minCount", autoscales ? pool["minCount"] : Value()},
                {"maxCount", autoscales ? pool["maxCount"] : Value()},
                {"zones", Value::listOf(zones).ifSet()},
                {"spot", Value(pool["scaleSetPriority"] == "Spot").ifSet()},
                {"maxPods", pool["maxPods"].ifSet()},
                {"labels", merged(builtIn, pool["nodeLabels"].map()).ifSet()},
                {"taints", pool["nodeTaints"].ifSet()}},
            item.origin()};
}

List poolsFromCloudTool(const Value &item)
{
    const Value &azure = item["properties"].isMap() ? item["properties"] : item;
    if (azure["vmSize"].isSet())
        return {poolFromAks(item)};
    if (const Value &group = item["nodegroup"].isMap() ? item["nodegroup"] : item; group["nodegroupName"].isSet())
        return {poolFromEks(group)};
    if (item["config"]["machineType"].isSet())
        return {poolFromGke(item)};
    List pools;
    for (const Value &pool : azure["agentPoolProfiles"].list())
        pools.push_back(poolFromAks(pool, item["location"].string().toLower().remove(u' ')));
    for (const Value &pool : item["nodePools"].list())
        pools.push_back(poolFromGke(pool));
    for (const Value &group : item["nodeGroups"].list())
        pools.push_back(poolFromEksctl(group, item, false));
    for (const Value &group : item["managedNodeGroups"].list())
        pools.push_back(poolFromEksctl(group, item, true));
    return pools;
}

} // namespace pw
