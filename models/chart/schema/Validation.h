#pragma once

#include "base/Value.h"
#include "chart/schema/KubernetesSchema.h"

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
    /// What was surely meant: the field's name for UnknownField, else its value. Absent if unsure.
    Value meant;
    /// A number or boolean stands where text belongs.
    bool needsQuotes = false;
};
using Violations = std::vector<Violation>;
/// The parts that earlier calls found sound, by identity and type. Holding them keeps their identity from reuse.
using SoundParts = QHash<std::pair<const void *, const SchemaType *>, Value>;

/// Checks fields and types against the schema, and then the API server's rules for each type.
/// Parts that `value` shares with `known` are taken to be valid.
Violations validate(const Value &value, const SchemaType &type, const Value &known = {}, SoundParts *sound = nullptr);

/// The rules that the schema cannot state, for one node whose own fields have the right types.
void applyTypeRules(const Value &value, const SchemaType &type, const Path &path, Violations &found);

/// Checks the keys of a map of labels and, unless they are annotations, its values.
void checkLabelMap(const Value &map, const Path &path, bool isAnnotations, Violations &found);

} // namespace pw
