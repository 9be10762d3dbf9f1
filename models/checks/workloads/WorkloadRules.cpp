#include "base/Tr.h"
#include "chart/instancetypes/InstanceType.h"
#include "checks/workloads/WorkloadDocument.h"

#include <QSet>

namespace pw {
namespace {

Finding &conflictAt(WorkloadDocument &document, const Path &path, const QString &message)
{
    return document.add(path, Severity::Error, "workload-conflict", message);
}

void checkDeclaredShape(WorkloadDocument &document, const NodeGroup &group)
{
    const DeclaredShape shape = DeclaredShape::of(group.written);
    const Value &required = group.written["required_labels"];
    const QString type = required[rayAcceleratorLabel].display();
    const Path label = group.path / "required_labels" / rayAcceleratorLabel;
    const Value &selector = group.written["advanced_instance_config"]["spec"]["nodeSelector"];
    const bool namesSlice = (!shape.accelerator.isEmpty() && !shape.topology.isEmpty())
                            || (selector[tpuAcceleratorLabel].isSet() && selector[tpuTopologyLabel].isSet());
    if (!type.isEmpty() && !type.startsWith("TPU") && shape.gpus == 0)
        conflictAt(document, label,
                   Tr::tr("%1 asks for a %2 but for no GPU. Add GPU to its required_resources.").arg(group.name, type));
    else if ((type.startsWith("TPU") || shape.tpus > 0) && (shape.tpus == 0 || shape.tpuHosts == 0 || !namesSlice))
        conflictAt(document, group.path / "required_resources",
                   Tr::tr("A TPU group needs TPU and tpu_hosts, and the labels %1 and %2.")
                       .arg(rayAcceleratorLabel, rayTopologyLabel));
    for (const QString &key : {rayAcceleratorLabel, rayTopologyLabel}) {
        if (shape.tpus > 0 && required[key].isSet() && group.written["labels"][key].isSet())
            conflictAt(document, group.path / "labels" / key,
                       Tr::tr("Anyscale refuses %1 together with %2. Remove one.")
                           .arg("labels." + key, "required_labels." + key));
    }
    const QString selected = selector["cloud.google.com/gke-accelerator"].display();
    if (!type.isEmpty() && !selected.isEmpty() && !selected.contains(type.section(u'-', 0, 0), Qt::CaseInsensitive))
        document.add(label, Severity::Warning, "workload-conflict",
                     Tr::tr("%1 asks for a %2, but its node selector asks for %3.").arg(group.name, type, selected));
}

void checkNodeGroup(WorkloadDocument &document, const NodeGroup &group)
{
    if (group.written.isNil())
        return;
    if (group.instanceType().isEmpty() && !group.isDeclared())
        conflictAt(document, group.path, Tr::tr("The node needs an instance_type or required_resources."));
    else if (!group.instanceType().isEmpty() && group.isDeclared())
        conflictAt(
            document, group.path / "required_resources",
            Tr::tr("Anyscale refuses %1 together with %2. Remove one.").arg("instance_type", "required_resources"));
    else if (group.isDeclared())
        checkDeclaredShape(document, group);
    if (group.maxNodes < 1)
        conflictAt(document, group.path / "max_nodes", Tr::tr("max_nodes must be at least 1."));
    else if (group.minNodes > group.maxNodes)
        conflictAt(document, group.path / "min_nodes",
                   (group.written["max_nodes"].isNil()
                        ? Tr::tr("min_nodes is %1, and max_nodes is %2 by default. Add a max_nodes that is not lower.")
                        : Tr::tr("min_nodes is %1, and max_nodes is only %2. Change one of them."))
                       .arg(group.minNodes)
                       .arg(group.maxNodes));
}

void checkComputeConfig(WorkloadDocument &document, const ComputeConfig &config)
{
    QSet<QString> names;
    for (const NodeGroup &group : config.groups) {
        checkNodeGroup(document, group);
        if (group.isHead || group.name.isEmpty())
            continue;
        if (names.contains(group.name))
            conflictAt(document, group.path / "name",
                       Tr::tr("Two worker groups are called %1. Give each a name of its own.").arg(group.name));
        names << group.name;
    }
    if (config.written["auto_select_worker_config"].toBool() && config.listsWorkers())
        conflictAt(document, config.path / "auto_select_worker_config",
                   Tr::tr("Anyscale refuses %1 together with %2. Remove one.")
                       .arg("auto_select_worker_config", "worker_nodes"));
    else if (!config.listsWorkers())
        document.add(config.path / "auto_select_worker_config", Severity::Info, "workload-unknown",
                     Tr::tr("Anyscale chooses the workers, so whether they fit is unknown."));
    if (config.written["zones"] == Value(List()))
        conflictAt(document, config.path / "zones", Tr::tr("Anyscale refuses an empty list of zones.")).fix =
            Fix{.title = Tr::tr("Allow all zones"), .edits = {Edit::remove(config.path / "zones")}};
}

void checkFallback(WorkloadDocument &document)
{
    const WorkloadSpec &spec = document.spec;
    if (spec.configs.empty())
        conflictAt(document, spec.path / "configs", Tr::tr("configs needs at least one entry."));
    QSet<QString> resources;
    QString cloud = spec.root.at(spec.path)["cloud"].display();
    for (const ComputeConfig &config : spec.configs) {
        if (resources.contains(config.resource()))
            conflictAt(
                document, config.path / "cloud_resource",
                config.resource().isEmpty()
                    ? Tr::tr("Two entries have no cloud_resource, so both mean the primary one.")
                    : Tr::tr("The cloud_resource %1 is named twice. Each entry needs its own.").arg(config.resource()));
        resources << config.resource();
        const QString own = config.written["cloud"].display();
        if (!own.isEmpty() && !cloud.isEmpty() && own != cloud)
            conflictAt(document, config.path / "cloud", Tr::tr("All entries must be of one cloud."));
        cloud = cloud.isEmpty() ? own : cloud;
    }
    if (spec.configs.size() > 1
        && (spec.kind == WorkloadSpec::Kind::Service || spec.kind == WorkloadSpec::Kind::Workspace))
        document.add(spec.path / "configs", Severity::Warning, "workload-resource",
                     Tr::tr("Only jobs fall back across cloud resources."));
}

} // namespace

void checkWorkloadRules(WorkloadDocument &document)
{
    const WorkloadSpec &spec = document.spec;
    if (spec.root["image_uri"].isSet() && spec.root["containerfile"].isSet())
        conflictAt(document, {"containerfile"},
                   Tr::tr("Anyscale refuses %1 together with %2. Remove one.").arg("image_uri", "containerfile"));
    if (const Value &config = spec.root.at(spec.path); config.isString())
        document.add(spec.path, Severity::Info, "workload-unknown",
                     Tr::tr("The compute config %1 is registered with Anyscale, so its nodes are unknown here.")
                         .arg(config.string()));
    if (spec.fallsBack())
        checkFallback(document);
    for (const ComputeConfig &config : spec.configs)
        checkComputeConfig(document, config);
}

} // namespace pw
