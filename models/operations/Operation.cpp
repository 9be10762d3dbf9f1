#include "operations/Operation.h"

namespace pw {

Result<Proposal> Operation::plan(const Environment &environment, const Task &task) const
{
    Result<Proposal> proposal = propose(environment, task);
    if (proposal)
        proposal->bindTo(environment);
    return proposal;
}

Result<Outcome> Operation::apply(const Proposal &proposal, const ApplyOptions &options, const Task &task) const
{
    Result<Outcome> outcome = proposal.checkPassed()
                                  .and_then([&] { return observe(proposal, task); })
                                  .and_then([&](const Map &now) { return proposal.fingerprint.check(now); })
                                  .and_then([&] { return carryOut(proposal, options, task); });
    if (outcome && !proposal.environment.isEmpty())
        outcome->reply.set("environment", proposal.environment);
    return outcome;
}

} // namespace pw
