#include "scheduling/ProvisionerForm.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/provisioners/KarpenterSizes.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

using FormKind = Provisioner::Kind;

const Path requirementsField{"provisioner", "spec", "template", "spec", "requirements"};
const Path prioritiesField{"provisioner", "spec", "priorities"};

Value requirementIn(const QString &key, const QStringList &values)
{
    return Map{{"key", key}, {"operator", "In"}, {"values", Value::listOf(values)}};
}

Value nodePoolManifest(FormKind kind, const QString &name, const List &requirements)
{
    const bool onAzure = kind == FormKind::KarpenterAzure;
    const QString nodeClass = kind == FormKind::EksAutoMode ? "NodeClass" : "EC2NodeClass";
    const Map reference{{"group", Provisioner{.kind = kind}.labelPrefix().section(u'/', 0, 0)},
                        {"kind", onAzure ? "AKSNodeClass" : nodeClass},
                        {"name", "default"}};
    return Map{
        {"apiVersion", "karpenter.sh/v1"},
        {"kind", "NodePool"},
        {"metadata", Map{{"name", name}}},
        {"spec", Map{{"template", Map{{"spec", Map{{"nodeClassRef", reference}, {"requirements", requirements}}}}},
                     {"disruption", Map{{"consolidationPolicy", "WhenEmpty"}, {"consolidateAfter", "5m"}}}}}};
}

Value manifestOfOneSize(const NodePool &pool, const MachineSize &size)
{
    List requirements{requirementIn(sizeLabel, {size.name}),
                      requirementIn(capacityTypeLabel, {pool.isSpot ? "spot" : "on-demand"})};
    if (!pool.zones.isEmpty())
        requirements.push_back(requirementIn(zoneLabel, pool.zones));
    List taints;
    for (const Taint &taint : pool.pattern.taints)
        taints.emplace_back(Map{{"key", taint.key}, {"value", Value(taint.value).ifSet()}, {"effect", taint.effect}});
    const Value own = Map{{"template", Map{{"metadata", Value(Map{{"labels", pool.written["labels"]}}).ifSet()},
                                           {"spec", Map{{"taints", Value(taints).ifSet()}}}}},
                          {"limits", Map{{"cpu", size.cores * (pool.autoscales ? pool.maxCount : pool.count)}}}};
    const FormKind kind = size.cloud == Provider::Azure ? FormKind::KarpenterAzure : FormKind::KarpenterAws;
    return merged(nodePoolManifest(kind, pool.name, requirements), Map{{"spec", own}});
}

} // namespace

Value newProvisionerPool(Provisioner::Kind kind, const QString &name)
{
    if (kind == FormKind::ComputeClass) {
        const Map spec{{"priorities", List{Map{{"machineFamily", "n2"}}}},
                       {"nodePoolAutoCreation", Map{{"enabled", true}}}};
        return Map{{"name", name},
                   {"provisioner", Map{{"apiVersion", "cloud.google.com/v1"},
                                       {"kind", "ComputeClass"},
                                       {"metadata", Map{{"name", name}}},
                                       {"spec", spec}}}};
    }
    const QString prefix = Provisioner{.kind = kind}.labelPrefix();
    const Value families = kind == FormKind::KarpenterAzure ? requirementIn(prefix + "family", {"D", "E", "F"})
                                                            : requirementIn(prefix + "category", {"c", "m", "r"});
    return Map{{"name", name},
               {"provisioner", nodePoolManifest(kind, name,
                                                {requirementIn(archLabel, {"amd64"}),
                                                 requirementIn(capacityTypeLabel, {"on-demand"}), families})}};
}

Value withProvisionerName(const Value &pool, const QString &name)
{
    return withValue(withValue(pool, {"name"}, name), {"provisioner", "metadata", "name"}, name);
}

Value withProvisionerField(Value pool, const Path &field, const Value &value)
{
    pool = withValue(pool, field, value.isSet() || value.isNumber() ? value : Value());
    const int leastDepth = field[0].key() == u"provisioner" ? 2 : 0;
    for (Path section = field.parent(); section.size() > leastDepth && !pool.at(section).isSet();
         section = section.parent())
        pool = withValue(pool, section, {});
    return pool;
}

List requirementRows(const Value &pool)
{
    List rows;
    for (const Value &each : pool.at(requirementsField).list())
        rows.emplace_back(each.map().with("values", Value(stringsOf(each["values"]).join(", ")).ifSet()));
    return rows;
}

Value withRequirementRows(const Value &pool, const Value &rows)
{
    List requirements;
    for (const Value &row : rows.list()) {
        const Value values = Value::listOf(typedItems(row["values"].display())).ifSet();
        requirements.emplace_back(
            row.map().with("operator", row["operator"].isSet() ? row["operator"] : "In").with("values", values));
    }
    return withValue(pool, requirementsField, requirements);
}

QStringList requirementKeys(Provisioner::Kind kind)
{
    QStringList keys = karpenterSizeKeys(kind).values() << capacityTypeLabel << zoneLabel;
    keys.sort();
    return keys;
}

List priorityRows(const Value &pool)
{
    List rows;
    for (const Value &each : pool.at(prioritiesField).list())
        rows.emplace_back(each.map().with("gpuType", each["gpu"]["type"]).with("gpuCount", each["gpu"]["count"]));
    return rows;
}

Value withPriorityRows(const Value &pool, const Value &rows)
{
    List priorities;
    for (const Value &row : rows.list()) {
        const Value gpu = row["gpu"].map().with("type", row["gpuType"]).with("count", row["gpuCount"]);
        priorities.emplace_back(
            row.map().with("gpuType", {}).with("gpuCount", {}).with("gpu", row["gpuType"].isSet() ? gpu : Value()));
    }
    return withValue(pool, prioritiesField, priorities);
}

QStringList ruleTextsOf(const Value &pool)
{
    QStringList texts;
    for (const Value &row : requirementRows(pool))
        texts << QStringList{row["key"].display().section(u'/', -1), row["operator"].display(), row["values"].display()}
                     .join(u' ')
                     .trimmed();
    for (const Value &row : priorityRows(pool)) {
        QStringList words{row["machineType"].display(),
                          row["machineFamily"].display(),
                          row["gpuType"].display(),
                          row["tpu"]["type"].display(),
                          stringsOf(row["nodepools"]).join(", "),
                          row["spot"].toBool() ? "spot" : "",
                          row["flexStart"].isSet() ? "flex start" : ""};
        words.removeAll(QString());
        texts << QStringLiteral("%1. %2").arg(texts.size() + 1).arg(words.join(" · "));
    }
    return texts;
}

Path maxPodsField(Provisioner::Kind kind)
{
    if (kind == FormKind::KarpenterAzure)
        return {"nodeClass", "spec", "maxPods"};
    return kind == FormKind::KarpenterAws ? Path{"nodeClass", "spec", "kubelet", "maxPods"} : Path();
}

Path diskField(const Value &pool, Provisioner::Kind kind)
{
    const Path spec{"nodeClass", "spec"};
    switch (kind) {
    case FormKind::KarpenterAws:
        return spec / "blockDeviceMappings" / std::max(podVolumeIn(pool.at(spec)), 0) / "ebs" / "volumeSize";
    case FormKind::EksAutoMode:
        return spec / "ephemeralStorage" / "size";
    case FormKind::KarpenterAzure:
        return spec / "osDiskSizeGB";
    case FormKind::ComputeClass:
        return {};
    }
    Q_UNREACHABLE();
}

QString provisionerManifest(const NodePool &pool)
{
    if (!pool.provisioner) {
        const MachineSize *size = MachineSize::find(pool.size);
        if (pool.platform->kind != Platform::Kind::Karpenter || pool.isOpenEnded() || size == nullptr)
            return "# " + Tr::tr("Only a provisioner, or a Karpenter pool of one size, has a manifest.") + u'\n';
        return toYaml(manifestOfOneSize(pool, *size));
    }
    QString text = toYaml(pool.written["provisioner"]);
    if (const Value &nodeClass = pool.written["nodeClass"]["spec"]; nodeClass.isSet())
        text += "# " + Tr::tr("Its node class is taken to have these settings:") + "\n#   "
                + toYaml(nodeClass).trimmed().replace("\n", "\n#   ") + u'\n';
    return text;
}

} // namespace pw
