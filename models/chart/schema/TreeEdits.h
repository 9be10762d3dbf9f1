#pragma once

#include "base/Path.h"
#include "chart/schema/KubernetesSchema.h"

namespace pw {

/// The value as another type, keeping what can be kept.
Value convertedTo(const Value &value, Value::Type type);
/// An empty value of the kind that the schema wants; text if there is no schema.
Value emptyValueFor(const SchemaType *type);
/// What was typed over a value, in that value's type. Text that is no number is kept as text rather than lost.
Value retypedValue(const Value &old, const QString &text);
/// The tree without the keys that an editor has added and that have no name yet.
Value withoutUnnamedKeys(const Value &node);
/// The type at a path below `root`; null if either is unknown.
const SchemaType *schemaTypeAt(const SchemaType *root, const Path &path);
/// The tree with a key renamed. An empty value takes the kind that the schema wants under the new name.
/// Absent if the name is empty or taken.
Value withRenamedKey(const Value &tree, const Path &path, const QString &name, const SchemaType *root);

} // namespace pw
