#include "project/convert/NodesFile.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/Accelerators.h"
#include "project/ProjectFile.h"
#include "project/convert/NodesDump.h"
#include "scheduling/Workload.h"

#include <QSet>

namespace pw {
namespace {

bool isControlPlane(const Node &node)
{
    // A one-machine cluster has the label without the taint, and does run work.
    return std::ranges::any_of(node.taints, [](const Taint &taint) {
        return taint.key == u"node-role.kubernetes.io/control-plane" || taint.key == u"node-role.kubernetes.io/master";
    });
}

std::pair<QString, QString> platformAndPoolOf(const Node &node)
{
    if (isControlPlane(node))
        return {"generic", "control-plane"};
    for (const Platform &platform : Platform::all()) {
        if (node.labels[platform.poolLabel].isSet())
            return {platform.id, node.labels[platform.poolLabel].display()};
    }
    if (node.labels["agentpool"].isSet())
        return {"aks", node.labels["agentpool"].display()};
    return {"generic", node.labels[sizeLabel].isSet() ? node.labels[sizeLabel].display() : "nodes"};
}

bool isSpotNode(const Node &node)
{
    const Value &labels = node.labels;
    return labels["kubernetes.azure.com/scalesetpriority"] == "spot"
           || labels["kubernetes.azure.com/priority"] == "spot" || labels["eks.amazonaws.com/capacityType"] == "SPOT"
           || labels["karpenter.sh/capacity-type"] == "spot" || labels["cloud.google.com/gke-spot"] == "true";
}

/// The longest known name that the GPU's label spells out: "NVIDIA-A10G" is A10G, not A10.
QString acceleratorOn(const Node &node)
{
    const QString label = u'-' + node.labels["nvidia.com/gpu.product"].display() + u'-'
                          + node.labels["cloud.google.com/gke-accelerator"].display() + u'-';
    QString found;
    for (const QString &name : knownAccelerators()) {
        if (name.size() > found.size() && label.contains(u'-' + name + u'-', Qt::CaseInsensitive))
            found = name;
    }
    return found;
}

Amounts daemonSetsOn(const QString &node, const List &pods)
{
    Amounts sum;
    for (const Value &pod : pods) {
        if (pod["spec"]["nodeName"].string() == node
            && pod["metadata"]["ownerReferences"].item(0)["kind"] == "DaemonSet")
            addAmounts(sum, PodNeeds(pod).requests);
    }
    return sum;
}

/// A new node of the pool is taken to be like its largest, with the labels and taints that all share.
Value poolFromNodes(const QString &platform, const QString &name, const QList<Node> &nodes, const List &pods)
{
    const Node &largest = largestNode(nodes);
    Map labels;
    for (const auto &[key, value] : largest.labels.map()) {
        const bool isShared = std::ranges::all_of(
            nodes, [&, &key = key, &value = value](const Node &node) { return node.labels[key] == value; });
        if (isShared && key != hostnameLabel && key != zoneLabel)
            labels.set(key, value.display());
    }
    List taints;
    for (const Taint &taint : largest.taints) {
        if (!taint.key.startsWith("node.kubernetes.io/")
            && std::ranges::all_of(nodes, [&](const Node &node) { return std::ranges::count(node.taints, taint) > 0; }))
            taints.emplace_back(taint.text());
    }
    List zones;
    List manifests;
    for (const Node &node : nodes) {
        if (!node.zone().isEmpty() && std::ranges::count(zones, Value(node.zone())) == 0)
            zones.emplace_back(node.zone());
        manifests.push_back(node.toManifest());
    }
    return Map{{"name", name},
               {"platform", platform},
               {"size", Value(largest.labels[sizeLabel].display()).ifSet()},
               {"accelerator", Value(acceleratorOn(largest)).ifSet()},
               {"count", static_cast<int>(nodes.size())},
               {"zones", Value(zones).ifSet()},
               {"spot", Value(std::ranges::all_of(nodes, isSpotNode)).ifSet()},
               {"controlPlane", Value(isControlPlane(largest)).ifSet()},
               {"labels", labels},
               {"taints", Value(taints).ifSet()},
               {"allocatable", amountsValue(largest.allocatable)},
               {"daemonSets", amountsValue(daemonSetsOn(largest.name, pods)).ifSet()},
               {"nodes", manifests}};
}

Result<List> poolsFromNodes(const List &manifests, const List &pods)
{
    QList<std::pair<QString, QString>> order;
    QHash<QString, QList<Node>> members;
    QSet<QString> names;
    for (const Value &manifest : manifests) {
        const Result<Node> node = Node::fromManifest(manifest);
        if (!node)
            return failure(node.error());
        if (names.contains(node->name))
            return failure("nodes-file", Tr::tr("The node %1 is listed twice.").arg(node->name), Tr::tr("Remove one."),
                           manifest.origin());
        names << node->name;
        const std::pair<QString, QString> pool = platformAndPoolOf(*node);
        if (!members.contains(pool.second))
            order << pool;
        members[pool.second].push_back(*node);
    }
    List pools;
    for (const auto &[platform, name] : order)
        pools.push_back(poolFromNodes(platform, name, members[name], pods));
    return pools;
}

} // namespace

const Node &largestNode(const QList<Node> &nodes)
{
    return *std::ranges::max_element(nodes, {}, [](const Node &node) { return node.allocatable["cpu"]; });
}

QString poolNameOf(const Node &node)
{
    return platformAndPoolOf(node).second;
}

Value poolFromAks(const Value &item)
{
    const Value &pool = item["properties"].isMap() ? item["properties"] : item;
    const bool autoscales = pool["enableAutoScaling"].toBool();
    const Value builtIn = Map{{"kubernetes.azure.com/mode", Value(pool["mode"].string().toLower()).ifSet()},
                              {"kubernetes.io/os", pool["osType"] == "Windows" ? Value("windows") : Value()}};
    return {Map{{"name", item["name"]},
                {"platform", "aks"},
                {"size", pool["vmSize"]},
                {"count", pool["count"].isNil() ? Value(0) : pool["count"]},
                {"minCount", autoscales ? pool["minCount"] : Value()},
                {"maxCount", autoscales ? pool["maxCount"] : Value()},
                {"zones", pool["availabilityZones"].ifSet()},
                {"spot", Value(pool["scaleSetPriority"] == "Spot").ifSet()},
                {"maxPods", pool["maxPods"].ifSet()},
                {"labels", merged(builtIn, pool["nodeLabels"].map()).ifSet()},
                {"taints", pool["nodeTaints"].ifSet()}},
            item.origin()};
}

Result<NodesFile> NodesFile::from(const List &documents, const QString &name)
{
    NodesFile file;
    List pools;
    for (const Value &item : manifestsIn(documents)) {
        if (item["kind"] == "Node" || (item["kind"].isAbsent() && item["status"]["allocatable"].isMap()))
            file.nodes.push_back(item);
        else if (item["kind"] == "Pod")
            file.pods.push_back(item);
        else if (item["vmSize"].isSet() || item["properties"]["vmSize"].isSet())
            pools.push_back(poolFromAks(item));
        else if (item["formatVersion"] == 2 && item["environments"].isSet())
            return failure("nodes-file", Tr::tr("This is a project with environments, which have their own pools."),
                           Tr::tr("Name it with --project, and choose one with --env."),
                           item["environments"].origin().atKey());
        else if (item["formatVersion"].number() > (item["values"].isSet() ? ProjectFile::newestFormat : formatVersion))
            return failure("nodes-file", Tr::tr("The file has a format that is newer than this Podwright."),
                           Tr::tr("Update Podwright."), item["formatVersion"].origin());
        else if (item["pools"].isList())
            std::ranges::copy(item["pools"].list(), std::back_inserter(pools));
        else if (!item["kind"].isSet())
            return failure("nodes-file", Tr::tr("This is neither a Node nor a node pool."),
                           Tr::tr("Use kubectl get nodes -o yaml, az aks nodepool list, or a pools file."),
                           item.origin());
    }
    const Result<List> grouped = poolsFromNodes(file.nodes, file.pods);
    if (!grouped)
        return failure(grouped.error());
    std::ranges::copy(*grouped, std::back_inserter(pools));
    if (pools.empty()) {
        return failure("nodes-file", Tr::tr("The file holds no nodes and no pools."),
                       Tr::tr("Use kubectl get nodes -o yaml, az aks nodepool list, or a pools file."),
                       {makeSource(Source::Kind::File, name), {}, {}});
    }
    return NodePool::listFrom(pools).map([&](const NodePools &read) {
        file.pools = read;
        return file;
    });
}

Result<NodesFile> NodesFile::read(const QString &path)
{
    return readNodesDump(path).and_then([&](const List &documents) { return from(documents, path); });
}

} // namespace pw
