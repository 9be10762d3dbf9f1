#include "project/convert/NodesFile.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/Accelerators.h"
#include "project/ProjectFile.h"
#include "project/convert/CloudPools.h"
#include "project/convert/NodesDump.h"
#include "project/convert/TerraformPools.h"
#include "scheduling/Workload.h"
#include "scheduling/provisioners/Provisioner.h"
#include "yaml/OtherKinds.h"

#include <QSet>

namespace pw {
namespace {

QString kindsHint()
{
    return Tr::tr("Use a pools file, NodePools, ComputeClasses, an eksctl file, or the YAML or JSON that kubectl, az, "
                  "aws, gcloud or terraform show -json prints of nodes and pools.");
}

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

QString acceleratorOn(const Node &node)
{
    return acceleratorNamedIn(node.labels["nvidia.com/gpu.product"].display() + u'-'
                              + node.labels["cloud.google.com/gke-accelerator"].display());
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
        if (!taint.isPassing()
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
               {"spot", Value(std::ranges::all_of(nodes, &Node::isSpot)).ifSet()},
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

Value poolOfProvisioner(const Value &manifest, const List &nodeClasses, bool isBesideNodes)
{
    const Value &reference = manifest["spec"]["template"]["spec"]["nodeClassRef"];
    const auto nodeClass = std::ranges::find_if(nodeClasses, [&](const Value &each) {
        return each["metadata"]["name"] == reference["name"]
               && (reference["kind"].isNil() || each["kind"] == reference["kind"]);
    });
    // Of a node class only the part is kept that bears on room. Its user data may hold secrets.
    Map spec;
    for (const char *key : {"amiFamily", "amiSelectorTerms", "kubelet", "blockDeviceMappings", "instanceStorePolicy",
                            "maxPods", "osDiskSizeGB", "ephemeralStorage"})
        spec.set(key, nodeClass == nodeClasses.end() ? Value() : (*nodeClass)["spec"][key]);
    const Value &name = manifest["metadata"]["name"];
    return {
        Map{{"name", name.isSet() ? Value(name.display(), name.origin()) : manifest["kind"]},
            {"count", isBesideNodes ? Value(0) : Value()},
            {"provisioner", withoutServerFields(manifest)},
            {"nodeClass",
             nodeClass == nodeClasses.end() ? Value() : Value(Map{{"kind", (*nodeClass)["kind"]}, {"spec", spec}})}},
        manifest.origin()};
}

/// Nodes have the real figures, but only the pool's description has its range or its provisioner.
void addNodePools(List &pools, const List &ofNodes)
{
    for (const Value &pool : ofNodes) {
        const auto described = std::ranges::find(pools, pool["name"], [](const Value &each) { return each["name"]; });
        if (described == pools.end())
            pools.push_back(pool);
        else if ((*described)["provisioner"].isSet())
            *described = withNodesOf(*described, pool);
        else
            *described =
                merged(pool, Map{{"minCount", (*described)["minCount"]}, {"maxCount", (*described)["maxCount"]}});
    }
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

Result<NodesFile> NodesFile::from(const List &documents, const QString &name)
{
    NodesFile file;
    List pools;
    List items;
    for (const Value &item : manifestsIn(documents))
        std::ranges::copy(isTerraformJson(item) ? poolItemsInTerraform(item, file.notes) : List{item},
                          std::back_inserter(items));
    List nodeClasses;
    std::ranges::copy_if(items, std::back_inserter(nodeClasses), isNodeClassManifest);
    const bool hasNodes = std::ranges::any_of(items, [](const Value &item) { return item["kind"] == "Node"; });
    for (const Value &item : items) {
        if (item["kind"] == "Node" || (item["kind"].isAbsent() && item["status"]["allocatable"].isMap()))
            file.nodes.push_back(item);
        else if (item["kind"] == "Pod")
            file.pods.push_back(item);
        else if (isProvisionerManifest(item))
            pools.push_back(poolOfProvisioner(item, nodeClasses, hasNodes));
        else if (const List described = poolsFromCloudTool(item); !described.empty())
            std::ranges::copy(described, std::back_inserter(pools));
        else if (item["formatVersion"] == 2 && item["environments"].isSet())
            return failure("nodes-file", Tr::tr("This is a project with environments, which have their own pools."),
                           Tr::tr("Name it with --project, and choose one with --env."),
                           item["environments"].origin().atKey());
        else if (item["formatVersion"].number() > (item["values"].isSet() ? ProjectFile::newestFormat : formatVersion))
            return failure("nodes-file", Tr::tr("The file has a format that is newer than this Podwright."),
                           Tr::tr("Update Podwright."), item["formatVersion"].origin());
        else if (item["pools"].isList())
            std::ranges::copy(item["pools"].list(), std::back_inserter(pools));
        else if (const std::optional<Error> other = otherKindOfValue(item, item.origin().source);
                 other && !item["kind"].isSet())
            return failure(*other);
        else if (!item["kind"].isSet())
            return failure("nodes-file", Tr::tr("This is neither a Node nor a node pool."), kindsHint(), item.origin());
    }
    const Result<List> grouped = poolsFromNodes(file.nodes, file.pods);
    if (!grouped)
        return failure(grouped.error());
    addNodePools(pools, *grouped);
    if (pools.empty() && !nodeClasses.empty())
        return failure("nodes-file", Tr::tr("This is a node class, without a NodePool that uses it."),
                       Tr::tr("Give both files."), nodeClasses.front().origin());
    if (pools.empty()) {
        return failure("nodes-file", Tr::tr("The file holds no nodes and no pools."),
                       file.notes.isEmpty() ? kindsHint() : file.notes.join(u' '),
                       {makeSource(Source::Kind::File, name), {}, {}});
    }
    return NodePool::listFrom(pools).map([&](const NodePools &read) {
        file.pools = read;
        return file;
    });
}

Result<NodesFile> NodesFile::read(const QStringList &paths)
{
    List documents;
    for (const QString &path : paths) {
        const Result<List> read = readNodesDump(path);
        if (!read)
            return failure(read.error());
        if (std::ranges::none_of(manifestsIn(*read), &Value::isSet))
            return from({}, path);
        std::ranges::copy(*read, std::back_inserter(documents));
    }
    return from(documents, paths.value(0));
}

} // namespace pw
