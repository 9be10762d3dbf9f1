#include "base/Tr.h"
#include "base/Tree.h"
#include "project/convert/TerraformJson.h"
#include "project/convert/TerraformPools.h"
#include "yaml/WholeYaml.h"

namespace pw {
namespace {

/// Reads the attributes of one pool, and leaves out what is unknown or sensitive.
class TerraformPool {
public:
    TerraformPool(const TerraformResource &resource, Path place) : m_resource(resource), m_place(std::move(place)) {}

    [[nodiscard]] Value get(const Path &path) const
    {
        const bool isHidden = m_resource.isSensitive(m_place + path);
        const Value &value = m_resource.values.at(m_place + path);
        return isHidden || value.isNull() || value == TerraformResource::unknown ? Value() : value;
    }

    /// The same for a list or a map, of which a part may be unknown. That is noted, since fit depends on it.
    Value members(const Path &path)
    {
        const Value all = get(path);
        const auto isKnown = [&](const Segment &member) {
            return !get(path / member).isAbsent() && !pathOfValue(all.child(member), TerraformResource::unknown);
        };
        Map map;
        for (const auto &[key, value] : all.map())
            map.set(key, isKnown(key) ? value : Value());
        List list;
        for (int index = 0; index < std::ssize(all.list()); ++index) {
            if (isKnown(index))
                list.push_back(all.item(index));
        }
        const Value known = all.isMap() ? Value(map) : Value(list);
        if (known.size() < all.size() || (all.isAbsent() && !m_resource.values.at(m_place + path).isNil()))
            unknown << path.last().key();
        return known.ifSet();
    }

    /// A name that the cloud completes is known only by its prefix, or by the resource's own.
    [[nodiscard]] Value name(const char *key, const char *prefixKey) const
    {
        static const QRegularExpression indexed(R"re(\["([^"]+)"\])re");
        static const QRegularExpression finalDash("-+$");
        const QString prefix = QString(get({prefixKey}).string()).remove(finalDash);
        const QString index = indexed.match(m_resource.address).captured(1);
        return get({key}).isSet() ? get({key})
                                  : Value(!prefix.isEmpty()  ? prefix
                                          : !index.isEmpty() ? index
                                                             : m_resource.address.section(u'.', -1));
    }

    QStringList unknown;

private:
    const TerraformResource &m_resource;
    Path m_place;
};

Value aksItem(TerraformPool &pool, bool isDefault)
{
    // Version 4 of the provider has renamed enable_auto_scaling.
    const bool autoscales = pool.get({"auto_scaling_enabled"}).toBool() || pool.get({"enable_auto_scaling"}).toBool();
    const Value count = pool.get({"node_count"});
    return Map{{"name", pool.name("name", "name")},
               {"vmSize", pool.get({"vm_size"})},
               {"count", count.isAbsent() ? pool.get({"min_count"}) : count},
               {"enableAutoScaling", autoscales},
               {"minCount", pool.get({"min_count"}).number()},
               {"maxCount", pool.get({"max_count"})},
               {"mode", isDefault ? Value("System") : pool.get({"mode"})},
               {"osType", pool.get({"os_type"})},
               {"availabilityZones", pool.members({"zones"})},
               {"scaleSetPriority", pool.get({"priority"})},
               {"maxPods", pool.get({"max_pods"})},
               {"nodeLabels", pool.members({"node_labels"})},
               {"nodeTaints", pool.get({"only_critical_addons_enabled"}).toBool()
                                  ? List{Value("CriticalAddonsOnly=true:NoSchedule")}
                                  : pool.members({"node_taints"})}};
}

Value eksItem(TerraformPool &pool)
{
    const auto size = [&](const char *key) { return pool.get({"scaling_config", 0, key}); };
    return Map{
        {"nodegroupName", pool.name("node_group_name", "node_group_name_prefix")},
        {"instanceTypes", pool.members({"instance_types"})},
        {"scalingConfig",
         Map{{"desiredSize", size("desired_size")}, {"minSize", size("min_size")}, {"maxSize", size("max_size")}}},
        {"capacityType", pool.get({"capacity_type"})},
        {"labels", pool.members({"labels"})},
        {"taints", pool.members({"taint"})}};
}

Value gkeItem(TerraformPool &pool)
{
    const Path config{"node_config", 0};
    const auto range = [&](const char *key) { return pool.get({"autoscaling", 0, key}); };
    const Value count = pool.get({"node_count"});
    return Map{{"name", pool.name("name", "name_prefix")},
               {"config",
                Map{{"machineType", pool.get(config / "machine_type")},
                    {"accelerators",
                     List{Value(Map{{"acceleratorType", pool.get(config + Path{"guest_accelerator", 0, "type"})},
                                    {"acceleratorCount", pool.get(config + Path{"guest_accelerator", 0, "count"})}})}},
                    {"spot", pool.get(config / "spot")},
                    {"preemptible", pool.get(config / "preemptible")},
                    {"labels", pool.members(config / "labels")},
                    {"taints", pool.members(config / "taint")}}},
               {"autoscaling", Map{{"enabled", pool.get({"autoscaling"}).isSet()},
                                   {"minNodeCount", range("min_node_count")},
                                   {"maxNodeCount", range("max_node_count")},
                                   {"totalMinNodeCount", range("total_min_node_count")},
                                   {"totalMaxNodeCount", range("total_max_node_count")}}},
               {"initialNodeCount", count.isAbsent() ? pool.get({"initial_node_count"}) : count},
               {"locations", pool.members({"node_locations"})},
               {"maxPodsConstraint", Map{{"maxPodsPerNode", pool.get({"max_pods_per_node"})}}}};
}

/// Where a resource has its pools.
std::vector<Path> poolPlacesIn(const TerraformResource &resource)
{
    if (QStringList{"azurerm_kubernetes_cluster_node_pool", "aws_eks_node_group", "google_container_node_pool"}
            .contains(resource.type))
        return {Path()};
    const char *key = resource.type == u"azurerm_kubernetes_cluster" ? "default_node_pool"
                      : resource.type == u"google_container_cluster" ? "node_pool"
                                                                     : "";
    std::vector<Path> places(resource.values[key].list().size());
    for (int index = 0; Path & place : places)
        place = {key, index++};
    return places;
}

} // namespace

List poolItemsInTerraform(const Value &shown, QStringList &notes)
{
    List items;
    QHash<QString, Value> byName;
    for (const TerraformResource &resource : TerraformResource::allIn(shown)) {
        if (resource.type == u"kubernetes_manifest" && !resource.isSensitive({"manifest"}))
            items.push_back(resource.values["manifest"]);
        if (resource.type == u"kubectl_manifest")
            items.push_back(loadYaml(resource.values["yaml_body_parsed"].string().toUtf8(), {}).value_or(Value()));
        for (const Path &place : poolPlacesIn(resource)) {
            TerraformPool pool(resource, place);
            const Value item = resource.type.startsWith("azurerm") ? aksItem(pool, !place.isEmpty())
                               : resource.type.startsWith("aws")   ? eksItem(pool)
                                                                   : gkeItem(pool);
            const QString name = item[item["name"].isSet() ? "name" : "nodegroupName"].display();
            if (!item["vmSize"].isSet() && !item["instanceTypes"].isSet() && !item["config"]["machineType"].isSet()) {
                notes
                    << Tr::tr("%1 is left out, because Terraform does not say its machine size.").arg(resource.address);
                continue;
            }
            // In a state, a GKE cluster repeats the pools that are resources of their own.
            if (std::exchange(byName[name], item) == item)
                continue;
            if (!pool.unknown.isEmpty())
                notes << Tr::tr("Of %1, these are unknown or sensitive and left out: %2.")
                             .arg(resource.address, pool.unknown.join(", "));
            items.push_back(placedAt(item, resource.values.origin()));
        }
    }
    std::erase_if(items, [](const Value &item) { return !item.isMap(); });
    return items;
}

} // namespace pw
