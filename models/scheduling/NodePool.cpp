#include "scheduling/NodePool.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/InstanceType.h"
#include "scheduling/Allocatable.h"
#include "scheduling/MachineSizes.h"

namespace pw {
namespace {

tl::unexpected<Error> poolFailure(const Value &at, const QString &message, const QString &hint = {})
{
    return failure("nodes-file", message, hint, at.origin());
}

Result<void> checkPoolForm(const Value &spec)
{
    using enum Value::Type;
    static const QHash<QString, Value::Type> fields{
        {"name", String},    {"platform", String}, {"size", String},       {"accelerator", String},
        {"zones", List},     {"count", Number},    {"minCount", Number},   {"maxCount", Number},
        {"maxPods", Number}, {"spot", Bool},       {"controlPlane", Bool}, {"labels", Map},
        {"taints", List},    {"capacity", Map},    {"allocatable", Map},   {"daemonSets", Map},
        {"nodes", List}};

    if (!spec["name"].isSet())
        return poolFailure(spec, Tr::tr("A pool needs a name."));
    for (const auto &[key, value] : spec.map()) {
        if (!fields.contains(key))
            return failure("nodes-file", Tr::tr("A pool has no field “%1”.").arg(key), Tr::tr("Check its spelling."),
                           value.origin().atKey());
        if (!value.isNull() && value.type() != fields[key])
            return poolFailure(value, Tr::tr("A pool's %1 cannot be %2.").arg(key, value.typeName()));
        if (value.number() < 0 || value.number() > NodePool::mostNodes
            || (value.isNumber() && value.display().contains(u'.')))
            return poolFailure(value,
                               Tr::tr("A pool's %1 is a whole number from 0 to %2.").arg(key).arg(NodePool::mostNodes));
    }
    if (spec["maxCount"].isNumber() && spec["minCount"].number() > spec["maxCount"].number())
        return poolFailure(spec["minCount"], Tr::tr("The minimum number of nodes is above the maximum."));
    return {};
}

Map builtInLabels(const NodePool &pool, const MachineSize *size)
{
    Map labels{{"kubernetes.io/os", "linux"},
               {"kubernetes.io/arch", size != nullptr && size->isArm() ? "arm64" : "amd64"},
               {sizeLabel, pool.size.isEmpty() ? Value() : Value(pool.size)}};
    if (!pool.platform->poolLabel.isEmpty())
        labels.set(pool.platform->poolLabel, pool.name);
    switch (pool.platform->kind) {
    case Platform::Kind::Aks:
        labels.set("agentpool", pool.name);
        labels.set("kubernetes.azure.com/priority", pool.isSpot ? "spot" : "regular");
        labels.set("kubernetes.azure.com/scalesetpriority", pool.isSpot ? Value("spot") : Value());
        labels.set("kubernetes.azure.com/accelerator", pool.capacity.contains(gpuResource) ? Value("nvidia") : Value());
        break;
    case Platform::Kind::Eks:
        labels.set("eks.amazonaws.com/capacityType", pool.isSpot ? "SPOT" : "ON_DEMAND");
        break;
    case Platform::Kind::Karpenter:
        labels.set("karpenter.sh/capacity-type", pool.isSpot ? "spot" : "on-demand");
        break;
    case Platform::Kind::Gke:
        labels.set("cloud.google.com/gke-spot", pool.isSpot ? Value("true") : Value());
        labels.set("cloud.google.com/gke-accelerator", chartDefaults(Layout::Nested)
                                                           .at({"workloads", "accelerator", "nodeSelectors",
                                                                valuesSpelling(Provider::Gcp), pool.accelerator})
                                                           .withOrigin({}));
        break;
    case Platform::Kind::Tmc:
    case Platform::Kind::Generic:
        break;
    }
    return labels;
}

Result<void> readResources(NodePool &pool, const Value &spec, const MachineSize *size)
{
    const Result<Amounts> capacity = checkedAmounts(spec["capacity"]);
    const Result<Amounts> allocatable = checkedAmounts(spec["allocatable"]);
    const Result<Amounts> daemonSets = checkedAmounts(spec["daemonSets"]);
    for (const Result<Amounts> *amounts : {&capacity, &allocatable, &daemonSets}) {
        if (!*amounts)
            return failure(amounts->error());
    }
    if (size != nullptr) {
        pool.capacity = {{"cpu", Quantity::fromUnits(size->cores)},
                         {"memory", Quantity::fromMebibytes(size->mebibytes)},
                         {gpuResource, Quantity::fromUnits(size->gpus)},
                         {tpuResource, Quantity::fromUnits(size->tpus())}};
    }
    pool.capacity.insert(size == nullptr ? *allocatable : Amounts());
    pool.capacity.insert(*capacity);
    pool.capacity.removeIf([](Amounts::iterator each) { return each->isZero(); });
    if (!pool.capacity.contains("cpu") || !pool.capacity.contains("memory")) {
        return poolFailure(spec["size"].isSet() ? spec["size"] : spec,
                           Tr::tr("The size of the pool %1 is not known.").arg(pool.name),
                           Tr::tr("Choose one from the catalogue, give its capacity (cpu and memory), or import the "
                                  "output of kubectl get nodes."));
    }
    if (spec["daemonSets"].isSet())
        pool.daemonSets = *daemonSets;
    const AllocatableEstimate estimate =
        estimateAllocatable(*pool.platform, size, pool.capacity, static_cast<int>(spec["maxPods"].number()));
    pool.pattern.allocatable = estimate.amounts;
    pool.pattern.allocatable.insert(*allocatable);
    if (!allocatable->contains("memory"))
        pool.optimisticMemory = estimate.optimisticMemory;
    return {};
}

Result<void> readNodes(NodePool &pool, const Value &spec, const MachineSize *size)
{
    pool.pattern.pool = pool.name;
    pool.pattern.admitsDeviceUsers =
        pool.platform->kind != Platform::Kind::Generic && pool.platform->kind != Platform::Kind::Tmc;
    // Imported pools have all their labels written out.
    pool.pattern.labels = merged(spec["nodes"].isSet() ? Map() : builtInLabels(pool, size), spec["labels"].map());
    List taints = spec["taints"].list();
    if (pool.isSpot && pool.platform->kind == Platform::Kind::Aks)
        taints.emplace_back("kubernetes.azure.com/scalesetpriority=spot:NoSchedule");
    if (pool.isControlPlane)
        taints.emplace_back("node-role.kubernetes.io/control-plane:NoSchedule");
    for (const Value &each : taints) {
        const Result<Taint> taint = Taint::from(each);
        if (!taint)
            return failure(taint.error());
        if (std::ranges::count(pool.pattern.taints, *taint) == 0)
            pool.pattern.taints.push_back(*taint);
    }
    for (const Value &manifest : spec["nodes"].list()) {
        Result<Node> node = Node::fromManifest(manifest);
        if (!node)
            return failure(node.error());
        node->pool = pool.name;
        node->admitsDeviceUsers = pool.pattern.admitsDeviceUsers;
        if (pool.isControlPlane && node->taints.empty())
            node->taints = pool.pattern.taints;
        pool.knownNodes.push_back(*node);
    }
    return {};
}

Amounts roomLeft(const Node &node, const Amounts &taken)
{
    Amounts room = node.allocatable;
    for (const auto &[resource, amount] : taken.asKeyValueRange())
        room[resource] = std::max(room.value(resource) - amount, Quantity());
    return room;
}

} // namespace

Result<NodePool> NodePool::from(const Value &spec)
{
    if (const Result<void> form = checkPoolForm(spec); !form)
        return failure(form.error());
    const MachineSize *size = MachineSize::find(spec["size"].string());
    const auto native = std::ranges::find_if(
        Platform::all(), [&](const Platform &each) { return size != nullptr && each.cloud == size->cloud; });
    NodePool pool;
    pool.written = spec;
    pool.name = spec["name"].string();
    pool.platform = spec["platform"].isSet()          ? Platform::find(spec["platform"].string())
                    : native != Platform::all().end() ? &*native
                                                      : Platform::find("generic");
    if (pool.platform == nullptr)
        return poolFailure(spec["platform"], Tr::tr("There is no platform “%1”.").arg(spec["platform"].string()),
                           Tr::tr("Use aks, eks, karpenter, gke, tmc or generic."));
    pool.size = spec["size"].string();
    pool.accelerator =
        spec["accelerator"].isSet() || size == nullptr ? spec["accelerator"].string() : size->accelerator;
    pool.zones = stringsOf(spec["zones"]);
    pool.count =
        spec["count"].isNumber() ? static_cast<int>(spec["count"].number()) : std::max(spec["nodes"].size(), 1);
    pool.autoscales = spec["maxCount"].isNumber();
    pool.minCount = static_cast<int>(spec["minCount"].number());
    pool.maxCount = static_cast<int>(spec["maxCount"].number());
    pool.isSpot = spec["spot"].toBool();
    pool.isControlPlane = spec["controlPlane"].toBool();
    return readResources(pool, spec, size).and_then([&] { return readNodes(pool, spec, size); }).map([&] {
        return pool;
    });
}

Result<std::vector<NodePool>> NodePool::listFrom(const List &specs)
{
    std::vector<NodePool> pools;
    for (const Value &spec : specs) {
        Result<NodePool> pool = from(spec);
        if (!pool)
            return failure(pool.error());
        if (std::ranges::count(pools, pool->name, &NodePool::name) > 0)
            return poolFailure(spec["name"], Tr::tr("There is a pool named %1 already.").arg(pool->name),
                               Tr::tr("Choose another name."));
        pools.push_back(std::move(*pool));
    }
    return pools;
}

Node NodePool::node(int index, const QString &zone) const
{
    if (index < std::ssize(knownNodes))
        return knownNodes[index];
    Node made = pattern;
    made.name = name + u'-' + QString::number(index);
    while (std::ranges::count(knownNodes, made.name, &Node::name) > 0)
        made.name += "-new";
    Map labels = made.labels.map();
    labels.set(hostnameLabel, made.name);
    if (!zones.isEmpty())
        labels.set(zoneLabel, zone.isEmpty() ? zones[index % zones.size()] : zone);
    made.labels = labels;
    return made;
}

Amounts NodePool::roomOn(const Node &node) const
{
    return roomLeft(node, daemonSets.value_or(Amounts()));
}

Amounts NodePool::leastRoomOn(const Node &node) const
{
    static const Amounts typical{{"cpu", Quantity::fromMilli(300)}, {"memory", Quantity::fromMebibytes(512)}};
    return roomLeft(node, daemonSets.value_or(typical));
}

QString NodePool::selectorLabel() const
{
    return platform->poolLabel.isEmpty() ? sizeLabel : platform->poolLabel;
}

QString controlPlaneNote()
{
    return Tr::tr("Control-plane nodes run the API server and etcd. They are tainted to keep workloads off, so they "
                  "take no work.");
}

Value withPoolField(Value spec, const Path &field, const Value &value)
{
    spec = withValue(spec, field, value.isSet() || value.isNumber() ? value : Value());
    if (field.size() > 1 && !spec.at(field.parent()).isSet())
        spec = withValue(spec, field.parent(), {});
    if (field == Path{"size"})
        spec = withValue(spec, {"allocatable"}, {});
    // Imported nodes stand for the pool only as long as it is of their kind.
    const QStringList apartFromKind{"count", "minCount", "maxCount", "daemonSets", "name", "accelerator"};
    return apartFromKind.contains(field[0].key()) ? spec : withValue(spec, {"nodes"}, {});
}

List descriptionsOf(const NodePools &pools)
{
    List descriptions;
    std::ranges::transform(pools, std::back_inserter(descriptions), &NodePool::written);
    return descriptions;
}

NodePools withImportedPools(NodePools known, const NodePools &imported)
{
    for (const NodePool &pool : imported) {
        const auto old = std::ranges::find(known, pool.name, &NodePool::name);
        if (old == known.end()) {
            known.push_back(pool);
            continue;
        }
        const bool keepsRange =
            !pool.knownNodes.empty() && !pool.autoscales && old->minCount <= pool.count && pool.count <= old->maxCount;
        const Map range{{"minCount", old->written["minCount"]}, {"maxCount", old->written["maxCount"]}};
        *old = keepsRange ? NodePool::from(merged(pool.written, range)).value_or(pool) : pool;
    }
    return known;
}

} // namespace pw
