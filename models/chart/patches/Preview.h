#pragma once

#include "chart/patches/PatchEntry.h"

namespace pw {

/// What became of one patch operation.
struct Step {
    enum class Status { Applied, Skipped, Failed };
    /// Whether a live object had the operation's effect already. An overridden one leaves none.
    enum class Presence { NotLive, Shown, Missing, Overridden, Unknown };

    /// The index of the entry in patches.yaml; -1 for a workload's advanced configuration.
    int patch = -1;
    /// Absent where the entry as a whole is at fault, or has no operations.
    Value operation;
    Cause cause;
    Status status = Status::Applied;
    /// Why it was skipped or failed; for an applied step, a warning if there is one.
    QString reason;
    /// The object once this step is done.
    Value after;
    /// False only where it is certain that the step took nothing away.
    bool overwrites = true;
    Presence presence = Presence::NotLive;
};

/// An object on its way through the patches.
struct Preview {
    Value base;
    Value object;
    std::vector<Step> steps;
    /// What the user should know about the result as a whole.
    QStringList notes;

    [[nodiscard]] const Step *failedStep() const;
    /// The step that put this part of a snapshot there; null if the base has it.
    [[nodiscard]] const Step *writerOf(const Value &part) const;
    /// The step that took this part of a snapshot away or overwrote it; null if it is still there.
    [[nodiscard]] const Step *removerOf(const Value &part) const;
    /// The place to show for a part that `step` wrote: the part's own line if the user wrote it.
    static Cause causeOf(const Step &step, const Value &part);
};

} // namespace pw
