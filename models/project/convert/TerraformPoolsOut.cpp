#include "base/Hcl.h"
#include "base/Tr.h"
#include "chart/instancetypes/InstanceType.h"
#include "project/convert/TerraformPools.h"
#include "scheduling/machines/MachineSizes.h"

namespace pw {
namespace {

/// Labels in these domains are the platform's to set, and it refuses them from anyone else.
Value ownLabelsOf(const NodePool &pool)
{
    static const QRegularExpression reserved(
        R"(\A(([^/]*\.)?(kubernetes\.io|k8s\.io|kubernetes\.azure\.com|eks\.amazonaws\.com|cloud\.google\.com|gke\.io|eksctl\.io|k8s\.aws)/|(agentpool|accelerator|storageprofile|storagetier)\z))");
    Map labels;
    for (const auto &[key, value] : pool.written["labels"].map())
        labels.set(key, key.contains(reserved) ? Value() : Value(value.display()));
    return Value(labels).ifSet();
}

/// As AWS and Google take them. Google adds the taint of a GPU pool itself.
void addTaintBlocks(hcl::Block &block, const NodePool &pool)
{
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z])");
    for (const Taint &taint : pool.pattern.taints) {
        if (pool.platform->kind != Platform::Kind::Gke || taint.key != gpuResource)
            block.add(hcl::Block("taint")
                          .set("key", taint.key)
                          .set("value", taint.value)
                          .set("effect", QString(taint.effect).replace(wordStart, "_").toUpper()));
    }
}

hcl::Block resourceBlock(const char *type, const NodePool &pool)
{
    return hcl::Block("resource " + hcl::literal(type) + u' ' + hcl::literal(hcl::name(pool.name)));
}

/// The autoscaler changes the count, which Terraform must not put back.
hcl::Block leaveToAutoscaler(const QString &attribute)
{
    return hcl::Block("lifecycle").code("ignore_changes", hcl::tuple({attribute}));
}

hcl::Block aksPoolBlock(const NodePool &pool)
{
    // A spot pool's label and taint must be written out, or every plan would remove them.
    Map labels = ownLabelsOf(pool).map();
    labels.set("kubernetes.azure.com/scalesetpriority", pool.isSpot ? Value("spot") : Value());
    QStringList taints;
    std::ranges::transform(pool.pattern.taints, std::back_inserter(taints), &Taint::text);
    QStringList zones;
    for (const QString &zone : pool.zones)
        zones << zone.section(u'-', -1);
    hcl::Block block = resourceBlock("azurerm_kubernetes_cluster_node_pool", pool);
    block.set("name", pool.name)
        .code("kubernetes_cluster_id", "var.aks_cluster_id")
        .set("vm_size", pool.size)
        .set("node_count", pool.count);
    block.set("mode", pool.written["labels"]["kubernetes.azure.com/mode"] == "system" ? Value("System") : Value());
    if (pool.autoscales)
        block.set("auto_scaling_enabled", true).set("min_count", pool.minCount).set("max_count", pool.maxCount);
    if (pool.isSpot)
        block.set("priority", "Spot").set("eviction_policy", "Delete");
    block.set("zones", Value::listOf(zones).ifSet()).set("max_pods", pool.written["maxPods"]);
    block.set("node_taints", Value::listOf(taints).ifSet()).set("node_labels", Value(labels).ifSet());
    return pool.autoscales ? block.add(leaveToAutoscaler("node_count")) : block;
}

hcl::Block eksPoolBlock(const NodePool &pool)
{
    const bool isArm = pool.pattern.labels[archLabel] == "arm64";
    const QString image =
        QStringLiteral("AL2023_%1_%2")
            .arg(isArm ? "ARM_64" : "x86_64", pool.capacity.contains(gpuResource) ? "NVIDIA" : "STANDARD");
    hcl::Block block = resourceBlock("aws_eks_node_group", pool);
    block.set("node_group_name", pool.name)
        .code("cluster_name", "var.eks_cluster_name")
        .code("node_role_arn", "var.eks_node_role_arn")
        .code("subnet_ids", "var.eks_subnet_ids");
    block.set("instance_types", List{Value(pool.size)})
        .set("ami_type", image)
        .set("capacity_type", pool.isSpot ? "SPOT" : "ON_DEMAND")
        .set("labels", ownLabelsOf(pool));
    block.add(hcl::Block("scaling_config")
                  .set("desired_size", pool.count)
                  .set("min_size", pool.autoscales ? pool.minCount : pool.count)
                  .set("max_size", std::max(pool.autoscales ? pool.maxCount : pool.count, 1)));
    addTaintBlocks(block, pool);
    return pool.autoscales ? block.add(leaveToAutoscaler("scaling_config[0].desired_size")) : block;
}

hcl::Block gkePoolBlock(const NodePool &pool)
{
    hcl::Block config("node_config");
    config.set("machine_type", pool.size).set("spot", Value(pool.isSpot).ifSet()).set("labels", ownLabelsOf(pool));
    if (const Value &type = pool.pattern.labels["cloud.google.com/gke-accelerator"]; type.isSet())
        config.add(hcl::Block("guest_accelerator")
                       .set("type", type)
                       .set("count", pool.capacity.value(gpuResource).countText().toInt()));
    addTaintBlocks(config, pool);
    // The count is for each zone.
    const int zones = std::max(static_cast<int>(pool.zones.size()), 1);
    hcl::Block block = resourceBlock("google_container_node_pool", pool);
    block.set("name", pool.name)
        .code("cluster", "var.gke_cluster_id")
        .set("node_locations", Value::listOf(pool.zones).ifSet());
    block.set(pool.autoscales ? "initial_node_count" : "node_count", (pool.count + zones - 1) / zones)
        .set("max_pods_per_node", pool.written["maxPods"]);
    if (pool.autoscales)
        block.add(hcl::Block("autoscaling")
                      .set("total_min_node_count", pool.minCount)
                      .set("total_max_node_count", pool.maxCount));
    return block.add(config);
}

} // namespace

QString poolsAsTerraform(const NodePools &pools)
{
    QStringList variables;
    QStringList resources;
    for (const NodePool &pool : pools) {
        const Platform::Kind kind =
            pool.size.isEmpty() || pool.isControlPlane ? Platform::Kind::Generic : pool.platform->kind;
        if (pool.provisioner) {
            resources << resourceBlock("kubernetes_manifest", pool).set("manifest", pool.written["provisioner"]).text();
        } else if (kind == Platform::Kind::Aks) {
            variables << hcl::variable("aks_cluster_id", Tr::tr("The AKS cluster's ARM ID.")).text();
            resources << aksPoolBlock(pool).text();
        } else if (kind == Platform::Kind::Eks) {
            variables << hcl::variable("eks_cluster_name", Tr::tr("The EKS cluster's name.")).text()
                      << hcl::variable("eks_node_role_arn", Tr::tr("The IAM role of the nodes.")).text()
                      << hcl::variable("eks_subnet_ids", Tr::tr("The subnets of the nodes, which decide their zones."),
                                       "list(string)")
                             .text();
            resources << eksPoolBlock(pool).text();
        } else if (kind == Platform::Kind::Gke) {
            variables << hcl::variable("gke_cluster_id",
                                       Tr::tr("The GKE cluster, as projects/PROJECT/locations/LOCATION/clusters/NAME."))
                             .text();
            resources << gkePoolBlock(pool).text();
        } else {
            resources << "# "
                             + Tr::tr("%1 is left out: it is no managed pool of AKS, EKS or GKE with a machine size.")
                                   .arg(hcl::literal(pool.name));
        }
    }
    variables.removeDuplicates();
    return (variables + resources).join("\n\n") + u'\n';
}

} // namespace pw
