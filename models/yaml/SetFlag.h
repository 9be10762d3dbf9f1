#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <array>
#include <optional>

namespace pw {

/// One of Helm's --set, --set-string or --set-json arguments.
struct SetFlag {
    /// In the order in which Helm applies the kinds, whatever their order on the command line.
    enum class Kind { Json, Typed, String, Literal };

    static constexpr std::array kinds{Kind::Json, Kind::Typed, Kind::String, Kind::Literal};

    Kind kind = Kind::Typed;
    QString text;

    /// "--set" and so on.
    static QString nameOf(Kind kind);
    static std::optional<Kind> kindNamed(const QString &name);
    [[nodiscard]] QString name() const { return nameOf(kind); }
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
