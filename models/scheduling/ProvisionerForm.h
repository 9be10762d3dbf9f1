#pragma once

#include "scheduling/NodePool.h"
#include "scheduling/provisioners/Provisioner.h"

// A provisioner's pool as a form shows it. Each function takes and gives the pool's description, and keeps what the
// form does not show.
namespace pw {

/// With the requirements or the priority that most start from.
Value newProvisionerPool(Provisioner::Kind kind, const QString &name);
Value withProvisionerName(const Value &pool, const QString &name);
/// An empty value removes the field, and any section that it leaves empty.
Value withProvisionerField(Value pool, const Path &field, const Value &value);

/// Each with `key`, `operator`, `minValues`, and `values` as one text.
List requirementRows(const Value &pool);
Value withRequirementRows(const Value &pool, const Value &rows);
/// The keys that a requirement may sensibly have.
QStringList requirementKeys(Provisioner::Kind kind);

/// Each with `gpuType` and `gpuCount` beside its other fields.
List priorityRows(const Value &pool);
Value withPriorityRows(const Value &pool, const Value &rows);

/// A few words for each requirement or priority, in their order.
QStringList ruleTextsOf(const Value &pool);

/// Where the description keeps a node's most pods, and the size of its disk. Empty if this kind has no such setting.
Path maxPodsField(Provisioner::Kind kind);
Path diskField(const Value &pool, Provisioner::Kind kind);

/// The NodePool or ComputeClass, to apply with kubectl. A Karpenter pool of one size becomes a NodePool of that size.
QString provisionerManifest(const NodePool &pool);

} // namespace pw
