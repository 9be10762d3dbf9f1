#pragma once

#include "base/Value.h"

namespace pw {

/// The parts of an instance type that a form shows. Some have more than one spelling in the values.
enum class TypeField {
    Cpu,
    Memory,
    Gpu,
    Accelerator,
    Tpu,
    TpuTopology,
    TpuHosts,
    Architecture,
    /// Every key of `resources` that no other field stands for.
    OtherResources,
    NodeSelector,
    Tolerations,
};

Value typeField(const Value &spec, TypeField field);

/// Keeps the spelling that `spec` uses. A value that is not set removes the field.
Value withTypeField(const Value &spec, TypeField field, const Value &value);

/// An amount as typed into a form: a plain number becomes a number, anything else stays text.
Value amountFromText(const QString &text);

/// "8CPU-32GB-1xT4", made unique among `taken` with a suffix.
QString suggestedTypeName(const Value &spec, const QStringList &taken = {});

/// The chips that a topology such as "2x2x4" has; 0 if it is none.
int chipsInTopology(const QString &topology);

} // namespace pw
