#pragma once

#include "operations/Proposal.h"

namespace pw {

/// Says which of the environment's workloads stop or start running when the deployed values go from `before` to
/// `after`, and what then costs more or less. With `isStrict`, one that stops is a refusal.
void warnOfWorkloads(Proposal &proposal, const Environment &environment, const Value &before, const Value &after,
                     bool isStrict);

} // namespace pw
