#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// SHA-256 of a value's content, whatever the order of its keys.
QString digestOf(const Value &value);

/// Something that a plan takes for granted.
struct Premise {
    QString key;
    Value state;
    /// Says what has changed if it no longer holds. A %2 in it stands for the present state.
    QString reason;
    /// The state that applying the plan leaves, where that is known: an earlier try is no one else's change.
    Value stateAfter;
};

/// All that a plan is bound to.
struct Fingerprint {
    std::vector<Premise> premises;

    /// By key.
    [[nodiscard]] Map states() const;
    [[nodiscard]] QString digest() const { return digestOf(states()); }
    /// The one test of staleness: fails with "stale-plan" for the first premise that `now` contradicts.
    /// Those that `now` does not speak of are passed over.
    [[nodiscard]] Result<void> check(const Map &now) const;
};

} // namespace pw
