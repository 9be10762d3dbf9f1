#include "scheduling/ColdStart.h"

#include "base/Shell.h"
#include "base/Tr.h"
#include "chart/instancetypes/InstanceType.h"
#include "scheduling/ProvisionerForm.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>

namespace pw {
namespace {

const char *const pauseImage = "registry.k8s.io/pause:3.10";

QString objectName(const QString &prefix, const NodePool &pool)
{
    static const QRegularExpression notAllowed("[^a-z0-9]+");
    return (prefix + u' ' + pool.name.toLower().replace(notAllowed, " ").left(40)).simplified().replace(u' ', u'-');
}

/// A controller whose pods run on the pool's nodes, whatever their taints.
Value controllerOn(const NodePool &pool, const char *kind, const QString &name, Map spec, Map podSpec)
{
    const QString key = pool.selectorLabel();
    if (pool.pattern.labels[key].isSet())
        podSpec.set("nodeSelector", Map{{key, pool.pattern.labels[key].display()}});
    List tolerations;
    for (const Taint &taint : pool.pattern.taints)
        tolerations.emplace_back(Map{{"key", taint.key}, {"operator", "Exists"}});
    podSpec.set("tolerations", tolerations.empty() ? Value() : Value(tolerations));
    const Value labels = Map{{"app", name}};
    spec.set("selector", Map{{"matchLabels", labels}});
    spec.set("template", Map{{"metadata", Map{{"labels", labels}}}, {"spec", podSpec}});
    return Map{{"apiVersion", "apps/v1"}, {"kind", kind}, {"metadata", Map{{"name", name}}}, {"spec", spec}};
}

QString prePull(const NodePool &pool, QStringList images, const QStringList &pullSecrets)
{
    images.removeDuplicates();
    List pulls;
    for (const QString &image : std::as_const(images)) {
        const QString name = pulls.empty() ? QStringLiteral("pull") : QStringLiteral("pull-%1").arg(pulls.size() + 1);
        pulls.emplace_back(Map{{"name", name}, {"image", image}, {"command", List{"true"}}});
    }
    List secrets;
    for (const QString &name : pullSecrets)
        secrets.emplace_back(Map{{"name", name}});
    const Map podSpec{{"initContainers", Value(pulls).ifSet()},
                      {"containers", List{Map{{"name", "pause"}, {"image", pauseImage}}}},
                      {"imagePullSecrets", Value(secrets).ifSet()}};
    QString advice =
        "# " + Tr::tr("Pulls the images as soon as a node is up. It helps only where the node is there before the pod.")
        + u'\n';
    if (!secrets.empty())
        advice += "# " + Tr::tr("Apply it in the operator's namespace, where the pull secrets are.") + u'\n';
    return advice + toYaml(controllerOn(pool, "DaemonSet", objectName("pre-pull", pool), {}, podSpec));
}

QString warmCapacity(const NodePool &pool, int spareNodes)
{
    // Over half of a node, so that each placeholder holds one to itself. -10 is the lowest priority that still adds
    // nodes.
    const Value cpu = Quantity::fromMilli(pool.roomOn(pool.pattern)["cpu"].milli() * 3 / 4).countText();
    const Value priority = Map{{"apiVersion", "scheduling.k8s.io/v1"},
                               {"kind", "PriorityClass"},
                               {"metadata", Map{{"name", "warm-spare"}}},
                               {"value", -10},
                               {"preemptionPolicy", "Never"}};
    const Map podSpec{
        {"priorityClassName", "warm-spare"},
        {"terminationGracePeriodSeconds", 0},
        {"containers",
         List{Map{{"name", "pause"}, {"image", pauseImage}, {"resources", Map{{"requests", Map{{"cpu", cpu}}}}}}}}};
    return "# "
           + Tr::tr("Holds spare nodes, which are billed. Real pods displace the placeholders, and that starts the "
                    "next node.")
           + u'\n' + toYaml(priority) + "---\n"
           + toYaml(
               controllerOn(pool, "Deployment", objectName("warm-spare", pool), {{"replicas", spareNodes}}, podSpec));
}

} // namespace

ColdStart ColdStart::typicalOf(const NodePool &pool)
{
    return typicalOf(pool.capacity);
}

ColdStart ColdStart::typicalOf(const Amounts &node)
{
    constexpr double gpuDriverSeconds = 90;
    return {.driverSeconds = node.value(gpuResource).isZero() ? 0 : gpuDriverSeconds};
}

const QStringList &poolExportNames()
{
    static const QStringList names{"autoscaler-tags", "pre-pull", "warm-capacity", "artifact-streaming", "manifest"};
    return names;
}

Map autoscalerTags(const NodePool &pool)
{
    const bool onAzure = pool.platform->kind == Platform::Kind::Aks;
    Map tags;
    const auto add = [&](const char *kind, QString name, const QString &value) {
        if (onAzure)
            tags.set(QStringLiteral("k8s.io_cluster-autoscaler_node-template_%1_").arg(kind)
                         + name.replace("_", "~2").replace("/", "_"),
                     value);
        else if (pool.platform->usesScalingGroups())
            tags.set(QStringLiteral("k8s.io/cluster-autoscaler/node-template/%1/").arg(kind) + name, value);
    };
    for (const auto &[resource, amount] : amountsValue(pool.pattern.allocatable).map().sorted()) {
        // Azure reads an underscore in a resource's name as a slash, however it is escaped.
        const bool isGuess = resource == u"ephemeral-storage" && pool.isEstimated();
        if (amount != "0" && !isGuess && !(onAzure && resource.contains(u'_')))
            add("resources", resource, amount.string());
    }
    for (const auto &[key, value] : pool.pattern.labels.map()) {
        if (!key.startsWith("kubernetes.io/") && !key.contains(".kubernetes.io/"))
            add("label", key, value.display());
    }
    for (const Taint &taint : pool.pattern.taints)
        add("taint", taint.key, taint.value + u':' + taint.effect);
    return tags;
}

QStringList imagesOf(const WorkloadFiles &workloads)
{
    QStringList images;
    for (const ValuesSource &file : workloads.files) {
        const YamlFilePtr yaml = file.parsed().value_or(nullptr);
        const QString image = yaml ? yaml->value["image_uri"].string() : QString();
        if (!image.isEmpty() && !image.startsWith("anyscale/image/") && !images.contains(image))
            images << image;
    }
    return images;
}

QStringList pullSecretsOf(const Values &values)
{
    QStringList names;
    for (const Value &secret : values.get("workloads.imagePullSecrets").list()) {
        if (secret["name"].isSet())
            names << secret["name"].display();
    }
    return names;
}

QString poolExport(const NodePool &pool, PoolExport kind, const PoolExportOptions &options)
{
    if (kind == PoolExport::Manifest)
        return provisionerManifest(pool);
    if (kind == PoolExport::PrePull)
        return prePull(pool, options.images, options.pullSecrets);
    if (kind == PoolExport::WarmCapacity)
        return warmCapacity(pool, options.spareNodes);
    if (kind == PoolExport::AutoscalerTags) {
        const Map tags = autoscalerTags(pool);
        return "# "
               + (tags.isEmpty() ? Tr::tr("Only AKS and EKS pools take node template tags.") + u'\n'
                                 : Tr::tr("Tags for the pool's scale set or Auto Scaling group, for scaling from zero.")
                                       + u'\n' + toYaml(tags));
    }
    if (pool.platform->kind != Platform::Kind::Aks)
        return "# " + Tr::tr("Artifact streaming is a feature of AKS.") + u'\n';
    return "# "
           + Tr::tr("Starts pods before the pull ends. It needs a Premium registry, Linux on amd64, pulls by tag and "
                    "no pull secrets.")
           + "\naz aks nodepool update --resource-group \"$RESOURCE_GROUP\" --cluster-name \"$CLUSTER\" --name "
           + shellQuoted(pool.name) + " --enable-artifact-streaming\n";
}

} // namespace pw
