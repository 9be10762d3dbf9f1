#include "scheduling/NodePool.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "scheduling/PlatformMarks.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/nodes/Allocatable.h"
#include "scheduling/provisioners/Provisioner.h"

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
        {"nodes", List},     {"provisioner", Map}, {"nodeClass", Map}};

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

const Platform *platformOfSize(const QString &name, const MachineSize *size)
{
    if (name.startsWith(u"ml.", Qt::CaseInsensitive))
        return Platform::find("hyperpod");
    const auto native = std::ranges::find_if(
        Platform::all(), [&](const Platform &each) { return size != nullptr && each.cloud == size->cloud; });
    return native != Platform::all().end() ? &*native : Platform::find("generic");
}

QStringList platformIds()
{
    QStringList ids;
    std::ranges::transform(Platform::all(), std::back_inserter(ids), &Platform::id);
    return ids;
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
    if (size != nullptr)
        pool.capacity = advertisedCapacity(*size);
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

Result<void> readKnownNodes(NodePool &pool, const Value &spec)
{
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

Result<void> readNodes(NodePool &pool, const Value &spec, const MachineSize *size)
{
    pool.pattern.pool = pool.name;
    pool.pattern.admitsDeviceUsers =
        pool.platform->kind != Platform::Kind::Generic && pool.platform->kind != Platform::Kind::Tmc;
    // Imported pools have all their labels written out.
    const bool isImported = spec["nodes"].isSet();
    pool.pattern.labels = merged(isImported ? Map() : platformLabels(pool, size), spec["labels"].map());
    pool.pattern.zoneLacksRegion =
        pool.platform->kind == Platform::Kind::Aks && !isImported && !pool.zones.isEmpty()
        && std::ranges::all_of(pool.zones, [](const QString &zone) { return zone.toInt() > 0; });
    List taints = spec["taints"].list();
    std::ranges::copy(platformTaints(pool, size), std::back_inserter(taints));
    for (const Value &each : taints) {
        const Result<Taint> taint = Taint::from(each);
        if (!taint)
            return failure(taint.error());
        if (std::ranges::count(pool.pattern.taints, *taint) == 0)
            pool.pattern.taints.push_back(*taint);
    }
    return readKnownNodes(pool, spec);
}

Result<void> readProvisioner(NodePool &pool, const Value &spec)
{
    for (const char *key : {"platform", "size", "accelerator", "minCount", "maxCount", "maxPods", "spot",
                            "controlPlane", "labels", "taints", "capacity", "allocatable"}) {
        if (!spec[key].isNil())
            return poolFailure(spec[key], Tr::tr("A pool with a provisioner has no field “%1”.").arg(key),
                               Tr::tr("Say it in the NodePool or ComputeClass."));
    }
    Result<Provisioner> read = Provisioner::from(spec["provisioner"], spec["nodeClass"]);
    const Result<Amounts> daemonSets = checkedAmounts(spec["daemonSets"]);
    if (!read || !daemonSets)
        return failure(read ? daemonSets.error() : read.error());
    if (read->name != pool.name)
        return poolFailure(spec["name"],
                           Tr::tr("A pool has the name of its provisioner, which is %1.").arg(read->name));
    pool.provisioner = std::make_shared<const Provisioner>(std::move(*read));
    const Provisioner &maker = *pool.provisioner;
    pool.platform = Platform::find(maker.isKarpenter() ? "karpenter" : "gke");
    pool.count = spec["nodes"].size();
    pool.autoscales = maker.makesNodes;
    pool.minCount = maker.replicas.value_or(0);
    const qint64 mostNodes = maker.limits.value("nodes", Quantity::fromUnits(NodePool::mostNodes)).units();
    pool.maxCount = maker.replicas.value_or(static_cast<int>(std::min<qint64>(mostNodes, NodePool::mostNodes)));
    pool.isSpot = !maker.variants.empty() && std::ranges::all_of(maker.variants, &Provisioner::Variant::isSpot);
    if (spec["daemonSets"].isSet())
        pool.daemonSets = *daemonSets;
    pool.pattern = {.pool = pool.name, .labels = Map(), .admitsDeviceUsers = true};
    if (!maker.offerings.empty()) {
        const Offering &plainest = *std::ranges::min_element(maker.offerings, {}, &Offering::isSpecial);
        pool.pattern = maker.nodeOf(plainest, maker.openLabelsFor({}));
        pool.capacity = pool.capacityOf(pool.pattern);
    }
    for (const Selector::Term &term : maker.openRequirements.terms) {
        if (term.key == zoneLabel && term.test == Selector::Test::In)
            pool.zones = term.values;
    }
    return readKnownNodes(pool, spec);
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
    NodePool pool;
    pool.written = spec;
    pool.name = spec["name"].string();
    pool.zones = stringsOf(spec["zones"]);
    if (!spec["provisioner"].isNil())
        return readProvisioner(pool, spec).map([&] { return pool; });
    pool.platform = spec["platform"].isSet() ? Platform::find(spec["platform"].string())
                                             : platformOfSize(spec["size"].string(), size);
    if (pool.platform == nullptr)
        return poolFailure(spec["platform"], Tr::tr("There is no platform “%1”.").arg(spec["platform"].string()),
                           Tr::tr("Use one of: %1.").arg(platformIds().join(", ")));
    pool.size = spec["size"].string();
    pool.accelerator =
        spec["accelerator"].isSet() || size == nullptr ? spec["accelerator"].string() : size->accelerator;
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
    return withGkeGpuTaints(std::move(pools));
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

QStringList NodePool::zoneLabels() const
{
    QStringList labels;
    for (const QString &zone : zones)
        labels << (pattern.zoneLacksRegion ? aksZoneName(pattern.labels[regionLabel].display(), zone) : zone);
    return labels;
}

Amounts NodePool::roomOn(const Node &node) const
{
    return roomLeft(node, daemonSets.value_or(Amounts()));
}

Amounts NodePool::leastRoomOn(const Node &node) const
{
    return roomLeft(node, daemonSets.value_or(typicalDaemonSets()));
}

bool NodePool::mayBeSpot() const
{
    return isSpot || std::ranges::any_of(knownNodes, &Node::isSpot)
           || (provisioner && std::ranges::any_of(provisioner->variants, &Provisioner::Variant::isSpot));
}

Amounts NodePool::capacityOf(const Node &node) const
{
    if (!provisioner)
        return capacity;
    const MachineSize *machine = MachineSize::find(node.size());
    Amounts whole = node.allocatable;
    whole.insert(machine == nullptr ? Amounts() : advertisedCapacity(*machine));
    return whole;
}

Usd NodePool::priceOf(const Node &node) const
{
    return prices ? priceOfNode(*prices, node, sizeOf(node), isSpot || node.isSpot()) : Usd();
}

QString NodePool::selectorLabel() const
{
    if (provisioner && !provisioner->isKarpenter())
        return computeClassLabel;
    return platform->poolLabel.isEmpty() ? sizeLabel : platform->poolLabel;
}

Usd priceOfNode(const Prices &prices, const Node &node, const QString &size, bool isSpot)
{
    const MachineSize *listed = MachineSize::find(size);
    const bool hasAttachedGpus =
        listed != nullptr && listed->gpus == 0 && !node.allocatable.value(gpuResource).isZero();
    return hasAttachedGpus ? prices.ownOf(size, isSpot) : prices.of(size, isSpot);
}

NodePools withPrices(NodePools pools, const Prices &prices)
{
    for (NodePool &pool : pools)
        pool.prices = prices;
    return pools;
}

Value withNodesOf(const Value &provisioned, const Value &other)
{
    if (!other["nodes"].isSet())
        return provisioned;
    return provisioned.map()
        .with("count", other["nodes"].size())
        .with("nodes", other["nodes"])
        .with("zones", other["zones"])
        .with("daemonSets", other["daemonSets"]);
}

QString controlPlaneNote()
{
    return Tr::tr("Control-plane nodes run the API server and etcd. They are tainted to keep workloads off, so they "
                  "take no work.");
}

QString lastPoolWarning(const NodePools &pools, const QStringList &removed)
{
    const auto remains = [&](const NodePool &pool) { return !pool.isControlPlane && !removed.contains(pool.name); };
    if (removed.isEmpty() || std::ranges::any_of(pools, remains))
        return {};
    return Tr::tr(
               "Deleting %1 removes the last worker pool. The cluster can then run nothing: every pod stays Pending, "
               "including DNS and the operator. Add another pool first.")
        .arg(removed.join(", "));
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
        if (pool.provisioner || (old->provisioner && pool.isOpenEnded())) {
            const Value both = pool.provisioner
                                   ? withNodesOf(pool.written, pool.knownNodes.empty() ? old->written : Value())
                                   : withNodesOf(old->written, pool.written);
            *old = NodePool::from(both).value_or(pool);
            continue;
        }
        const bool keepsRange =
            !pool.knownNodes.empty() && !pool.autoscales && old->minCount <= pool.count && pool.count <= old->maxCount;
        const Map range{{"minCount", old->written["minCount"]}, {"maxCount", old->written["maxCount"]}};
        *old = keepsRange ? NodePool::from(merged(pool.written, range)).value_or(pool) : pool;
    }
    return withGkeGpuTaints(std::move(known));
}

} // namespace pw
