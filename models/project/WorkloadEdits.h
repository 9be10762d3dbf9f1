#pragma once

#include "chart/analysis/Analysis.h"
#include "chart/instancetypes/InstanceType.h"
#include "scheduling/WorkloadSpec.h"
#include "yaml/YamlEdit.h"

namespace pw {

/// The text of a workload with a head and one worker group, of the smallest type.
QByteArray newWorkloadText(WorkloadSpec::Kind kind, const QString &name, const QString &command,
                           const Analysis &analysis);

/// What the form of a compute config does to a workload's file. Each keeps the rest of the text.
namespace workloads {

Edits addGroup(const ComputeConfig &config, const QString &instanceType);
/// An empty name leaves the choice to Anyscale.
Edits useInstanceType(const NodeGroup &group, const QString &name);
/// With the sizes of the type that it had, if that is known.
Edits declareShape(const NodeGroup &group, const InstanceType *former);
/// `key` is CPU, GPU or memory. The spelling that the file has stays.
Edits setDeclaredAmount(const NodeGroup &group, const QString &key, const Value &amount);
const Value &declaredAmount(const NodeGroup &group, const QString &key);
Edits setAccelerator(const NodeGroup &group, const Value &accelerator);
/// A copy of the last entry, for this cloud resource. A single config becomes the first entry, for `primary`.
Edits addFallback(const WorkloadSpec &spec, const QString &primary, const QString &resource);

} // namespace workloads

} // namespace pw
