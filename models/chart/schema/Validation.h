#pragma once

#include "base/Value.h"
#include "chart/schema/KubernetesSchema.h"

#include <functional>

namespace pw {

/// Something for which the API server would refuse an object, or drop a part of it.
struct Violation {
    enum class Kind {
        /// Dropped without a word, unless validation is strict.
        UnknownField,
        WrongType,
        Invalid,
    };

    Kind kind = Kind::Invalid;
    Path path;
    QString message;
    /// What was meant: the field's name for UnknownField, else its value. Absent if nothing suggests itself.
    Value meant;
    /// A number or boolean stands where text belongs.
    bool needsQuotes = false;
    /// The value in `meant` is only the likeliest.
    bool isGuess = false;
    /// Without the unknown field, what is left is refused.
    bool isFatal = false;
    /// What `meant` would replace.
    Value part;
};
using Violations = std::vector<Violation>;
/// The parts that earlier calls found sound, by identity and type. Holding them keeps their identity from reuse.
using SoundParts = QHash<std::pair<const void *, const SchemaType *>, Value>;

/// Checks fields and types against the schema, and then the API server's rules for each type.
/// Parts that `value` shares with `known` are taken to be valid.
Violations validate(const Value &value, const SchemaType &type, const Value &known = {}, SoundParts *sound = nullptr);

/// The list of this type that a map stands for: its one item, or an item for each of its keys, as in `{NAME: value}`.
/// Absent if that is not clear. `textOf` gives the text that a scalar was meant to be.
Value listMeantBy(const Value &map, const SchemaType &list, const std::function<QString(const Value &)> &textOf);

/// Such a field is dropped unless the cluster has its feature gate on, so only its types are certain to count.
bool isBehindFeatureGate(const QString &field);

/// The rules that the schema cannot state, for one node whose own fields have the right types.
void applyTypeRules(const Value &value, const SchemaType &type, const Path &path, Violations &found);

/// Checks the keys of a map of labels and, unless they are annotations, its values.
void checkLabelMap(const Value &map, const Path &path, bool isAnnotations, Violations &found);

} // namespace pw
