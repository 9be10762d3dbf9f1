#pragma once

#include "cli/Command.h"
#include "operations/Operation.h"

namespace pw::cli {

/// Takes any operation through a command: plan, show, confirm, apply, write back, answer.
struct OperationRun {
    /// Ends after showing the proposal, and saves it if --out is given.
    bool onlyPlans = false;
    /// The proposal must be bound to the same things as this one.
    std::optional<PlanFile> saved;
    /// The JSON of a failure holds the proposal too.
    bool failsWithProposal = false;
    /// Leaves standard output to the outcome.
    bool showsOnStandardError = false;
    /// If set, only this field of the outcome's reply is printed as text, for a shell variable to take.
    QString printedField;
    /// Stores more of the outcome than the values take.
    std::function<Result<void>(const Outcome &)> keep;

    /// Gives the exit status.
    [[nodiscard]] int run(const Invocation &call, const OperationPtr &operation, const Environment &environment,
                          const Task &task) const;
};

} // namespace pw::cli
