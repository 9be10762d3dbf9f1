#include "scheduling/GroupPods.h"

#include "base/Tr.h"
#include "chart/instancetypes/Accelerators.h"
#include "chart/objects/BasePod.h"
#include "chart/objects/StrategicMerge.h"

namespace pw {
namespace {

/// Anyscale's own selectors for what a declared shape asks of a node, beyond what the chart's patches see to.
Value selectorsOfShape(const NodeGroup &group)
{
    const DeclaredShape shape = DeclaredShape::of(group.written);
    const Origin &origin = group.written["required_resources"].origin();
    const auto label = [&](bool applies, const QString &text) {
        return applies && !text.isEmpty() ? Value(text, origin) : Value();
    };
    const Map selector{{"kubernetes.io/arch", label(shape.isArm, "arm64")},
                       {tpuAcceleratorLabel, label(shape.tpus > 0, gkeTpuLabelValue(shape.accelerator))},
                       {tpuTopologyLabel, label(shape.tpus > 0, shape.topology)}};
    return selector.isEmpty() ? Value() : Value(Map{{"spec", Map{{"nodeSelector", selector}}}}, origin);
}

List overlaysOf(const ComputeConfig &config, const NodeGroup &group)
{
    List overlays{group.isDeclared() ? selectorsOfShape(group) : Value(), config.written["advanced_instance_config"],
                  group.written["advanced_instance_config"]};
    std::erase_if(overlays, [](const Value &overlay) { return !overlay.isSet(); });
    return overlays;
}

Result<Preview> previewOfType(const Analysis &analysis, const InstanceType &type, const Scenario &scenario,
                              bool isDeclared, PatchEngine::Record record)
{
    if (!isDeclared)
        return analysis.preview(scenario, record);
    return basePod(type, scenario).map([&](const Preview &base) { return analysis.engine().run(base, record); });
}

} // namespace

const InstanceType *defaultHeadType(const Analysis &analysis)
{
    const InstanceType *smallest = nullptr;
    std::pair<Quantity, Quantity> least;
    for (const InstanceType &type : analysis.instanceTypes()) {
        const Result<Shape> shape = type.shape();
        if (shape && shape->devices.empty() && (smallest == nullptr || std::pair(shape->cpu, shape->memory) < least)) {
            smallest = &type;
            least = {shape->cpu, shape->memory};
        }
    }
    return smallest;
}

Result<InstanceType> typeOfGroup(const Analysis &analysis, const NodeGroup &group)
{
    if (group.isDeclared()) {
        const DeclaredShape shape = DeclaredShape::of(group.written);
        const bool hasDevice = shape.gpus + shape.tpus > 0 && !shape.accelerator.isEmpty();
        const Map resources{{"CPU", shape.cpus},
                            {"memory", shape.memory.bytesText()},
                            {"GPU", Value(shape.gpus).ifSet()},
                            {"TPU", Value(shape.tpus).ifSet()},
                            {tpuHostsKey, Value(shape.tpuHosts).ifSet()},
                            {"accelerators", hasDevice ? Value::listOf({shape.accelerator}) : Value()}};
        return InstanceType{.name = shape.name(), .spec = Map{{"resources", resources}}};
    }
    const bool isChosen = group.isHead && group.written.isNil();
    if (const InstanceType *type = isChosen ? defaultHeadType(analysis) : analysis.instanceType(group.instanceType()))
        return *type;
    if (isChosen)
        return failure("unknown-instance-type", Tr::tr("No instance type without a device is there for the head."));
    Error error = analysis.preview({.instanceType = group.instanceType()}).error();
    error.origin = group.written["instance_type"].origin();
    return failure(error);
}

Result<std::vector<InstanceType>> typesOfGroups(const Analysis &analysis, const ComputeConfig &config)
{
    std::vector<InstanceType> types;
    for (const NodeGroup &group : config.groups) {
        const Result<InstanceType> type = typeOfGroup(analysis, group);
        if (!type)
            return failure(type.error());
        types.push_back(*type);
    }
    return types;
}

Result<Preview> previewGroup(const Analysis &analysis, const ComputeConfig &config, const NodeGroup &group,
                             const PodChoice &choice, PatchEngine::Record record)
{
    const Result<InstanceType> type = typeOfGroup(analysis, group);
    if (!type)
        return failure(type.error());
    Scenario scenario{.instanceType = type->name,
                      .market = choice.market,
                      .role = group.isHead ? Scenario::Role::Head : Scenario::Role::Worker,
                      .zone = choice.zone};
    // Each overlay gets a step of its own, so that a line of the pod leads to the one that wrote it.
    std::vector<Step> earlier;
    for (const Value &overlay : overlaysOf(config, group)) {
        if (scenario.advancedConfig.isAbsent()) {
            scenario.advancedConfig = overlay;
            continue;
        }
        const Result<Preview> soFar = basePod(*type, scenario);
        const Result<Value> both = soFar ? strategicMerge(scenario.advancedConfig, overlay) : failure(soFar.error());
        if (!both)
            return failure(both.error());
        earlier.push_back(soFar->steps.back());
        scenario.advancedConfig = *both;
    }
    Result<Preview> preview = previewOfType(analysis, *type, scenario, group.isDeclared(), record);
    if (preview)
        preview->steps.insert(preview->steps.begin(), earlier.begin(), earlier.end());
    return preview;
}

QStringList podAssumptions(const ComputeConfig &config, const NodeGroup &group)
{
    QStringList assumptions;
    if (config.written["advanced_instance_config"].isSet() && group.written["advanced_instance_config"].isSet())
        assumptions << Tr::tr("A group's advanced config is taken to merge over the cluster's, not to replace it.");
    if (group.isDeclared())
        assumptions << Tr::tr("Patches that select an instance type are taken not to match a declared shape.");
    for (const QString &key : group.written["required_labels"].map().keys()) {
        if (key != rayAcceleratorLabel && key != rayTopologyLabel)
            assumptions << Tr::tr("The required label %1 is left out: how it reaches the pod is not known.").arg(key);
    }
    return assumptions;
}

Result<GroupPodPtr> GroupPods::podOf(const ComputeConfig &config, const NodeGroup &group, const PodChoice &choice)
{
    const List parts{group.isDeclared() ? group.written : Value(), config.written["advanced_instance_config"].ifSet(),
                     group.written["advanced_instance_config"].ifSet()};
    QStringList words{group.instanceType(), choice.zone, marketNames()[static_cast<int>(choice.market)],
                      QString::number(static_cast<int>(group.isHead))};
    for (const Value &part : parts)
        words << QString::number(reinterpret_cast<quintptr>(part.identity()));
    const QString key = words.join(u'\n');
    if (const auto known = m_made.constFind(key); known != m_made.constEnd())
        return known->pod;
    const Result<Preview> preview = previewGroup(m_analysis, config, group, choice, PatchEngine::Record::MatchesOnly);
    if (!preview)
        return failure(preview.error());
    if (const Step *failed = preview->failedStep())
        return failure("patch-failed", Tr::tr("A patch fails, so there is no pod. %1").arg(failed->reason), {},
                       failed->cause.origin);
    const auto pod = std::make_shared<const GroupPod>(
        GroupPod{*preview, validate(preview->object, *SchemaType::named("Pod"), preview->base, &m_sound),
                 std::make_shared<PodNeeds>(preview->object)});
    m_made.insert(key, {parts, pod});
    return pod;
}

} // namespace pw
