#include "project/WorkloadEdits.h"

#include "chart/instancetypes/TypeFields.h"
#include "scheduling/GroupPods.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

Value newWorkerGroup(const QString &name, const QString &instanceType)
{
    return Map{{"name", name}, {"instance_type", instanceType}, {"min_nodes", 1}, {"max_nodes", 4}};
}

QString declaredKeyOf(const NodeGroup &group, const QString &key)
{
    for (const QString &written : group.written["required_resources"].map().keys()) {
        if (written.compare(key, Qt::CaseInsensitive) == 0)
            return written;
    }
    return key;
}

/// An edit that removes what is not there would be refused.
void setUnlessSame(Edits &edits, const NodeGroup &group, const Path &within, const Value &value)
{
    if (group.written.at(within) != value)
        edits.push_back(Edit::set(group.path + within, value));
}

} // namespace

QByteArray newWorkloadText(WorkloadSpec::Kind kind, const QString &name, const QString &command,
                           const Analysis &analysis)
{
    const InstanceType *smallest = defaultHeadType(analysis);
    const QString type = smallest != nullptr ? smallest->name : QString();
    const Map config{{"head_node", Map{{"instance_type", type}}},
                     {"worker_nodes", List{newWorkerGroup("workers", type)}}};
    Map workload{{"name", name}};
    switch (kind) {
    case WorkloadSpec::Kind::ComputeConfig:
        return toYaml(config).toUtf8();
    case WorkloadSpec::Kind::Job:
        workload.set("entrypoint", command);
        break;
    case WorkloadSpec::Kind::Service:
        workload.set("applications", List{Map{{"import_path", command}}});
        break;
    case WorkloadSpec::Kind::Workspace:
        workload.set("idle_termination_minutes", 120);
        break;
    }
    return toYaml(workload.with("compute_config", config)).toUtf8();
}

Edits workloads::addGroup(const ComputeConfig &config, const QString &instanceType)
{
    QString name = "workers";
    for (int number = 2; config.group(name) != nullptr; ++number)
        name = QStringLiteral("workers-%1").arg(number);
    const Value &listed = config.written["worker_nodes"];
    const Value group = newWorkerGroup(name, instanceType);
    const Path path = config.path / "worker_nodes";
    return {listed.isList() && listed.isSet() ? Edit::insert(path / listed.size(), group)
                                              : Edit::set(path, List{group})};
}

Edits workloads::useInstanceType(const NodeGroup &group, const QString &name)
{
    if (name.isEmpty() && group.isHead)
        return group.written.isAbsent() ? Edits() : Edits{Edit::remove(group.path)};
    Edits edits;
    setUnlessSame(edits, group, {"instance_type"}, name);
    setUnlessSame(edits, group, {"required_resources"}, {});
    setUnlessSame(edits, group, {"required_labels"}, {});
    return edits;
}

Edits workloads::declareShape(const NodeGroup &group, const InstanceType *former)
{
    if (group.isDeclared())
        return {};
    const Value spec = former != nullptr ? former->spec : Map{{"resources", Map{{"CPU", 4}, {"memory", "16Gi"}}}};
    Edits edits{Edit::set(group.path / "required_resources", Map{{"CPU", typeField(spec, TypeField::Cpu)},
                                                                 {"memory", typeField(spec, TypeField::Memory)},
                                                                 {"GPU", typeField(spec, TypeField::Gpu).ifSet()}})};
    setUnlessSame(edits, group, {"required_labels", rayAcceleratorLabel},
                  typeField(spec, TypeField::Accelerator).ifSet());
    setUnlessSame(edits, group, {"instance_type"}, {});
    return edits;
}

const Value &workloads::declaredAmount(const NodeGroup &group, const QString &key)
{
    return group.written["required_resources"][declaredKeyOf(group, key)];
}

Edits workloads::setDeclaredAmount(const NodeGroup &group, const QString &key, const Value &amount)
{
    Edits edits;
    setUnlessSame(edits, group, {"required_resources", declaredKeyOf(group, key)}, amount);
    return edits;
}

Edits workloads::setAccelerator(const NodeGroup &group, const Value &accelerator)
{
    Edits edits;
    if (group.written["required_resources"]["accelerator"].isSet())
        setUnlessSame(edits, group, {"required_resources", "accelerator"}, accelerator);
    else
        setUnlessSame(edits, group, {"required_labels", rayAcceleratorLabel}, accelerator);
    return edits;
}

Edits workloads::addFallback(const WorkloadSpec &spec, const QString &primary, const QString &resource)
{
    const ComputeConfig &last = spec.configs.back();
    Map copy{{"cloud_resource", resource}};
    // Zones are named after their region, which another resource seldom shares.
    for (const auto &[key, value] : last.written.map()) {
        if (!QStringList{"cloud_resource", "cloud", "flags", "zones"}.contains(key))
            copy.set(key, value);
    }
    const Path entries = spec.path / "configs";
    if (spec.fallsBack())
        return {Edit::insert(entries / static_cast<int>(spec.configs.size()), copy)};

    Edits edits{
        Edit::set(spec.path / "flags" / "cloud_resource_strategy", "input_order"),
        Edit::set(entries, List{Map{{"cloud_resource", last.resource().isEmpty() ? primary : last.resource()}}})};
    for (const QString &key : last.written.map().keys()) {
        if (key == u"cloud_resource")
            edits.push_back(Edit::remove(spec.path / key));
        else if (key != u"cloud" && key != u"flags")
            edits.push_back(Edit::relocate(spec.path / key, entries / 0 / key));
    }
    edits.push_back(Edit::insert(entries / 1, copy));
    return edits;
}

} // namespace pw
