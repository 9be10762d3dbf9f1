#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// One of Helm's --set, --set-string or --set-json arguments.
struct SetFlag {
    /// In the order in which Helm applies the kinds, whatever their order on the command line.
    enum class Kind { Json, Typed, String, Literal };

    Kind kind = Kind::Typed;
    QString text;

    /// "--set" and so on.
    [[nodiscard]] QString name() const;
    bool operator==(const SetFlag &) const = default;
};

struct Assignment {
    Path path;
    Value value;
};

[[nodiscard]] Result<std::vector<Assignment>> parseSetFlag(const SetFlag &flag);

/// Reads a path as Path::text() writes it.
[[nodiscard]] Result<Path> parsePath(const QString &text);

/// Applies an assignment as Helm does: it refuses to reach through a scalar.
[[nodiscard]] Result<Value> assigned(const Value &values, const Assignment &assignment);

/// What --set makes of a word: a boolean, null, an integer, or else text.
Value setFlagScalar(const QString &word, const Origin &origin = {});

} // namespace pw
