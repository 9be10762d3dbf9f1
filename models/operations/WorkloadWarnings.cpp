#include "operations/WorkloadWarnings.h"

#include "base/Tr.h"
#include "checks/review/CostChanges.h"
#include "project/replies/ReviewReport.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

void noteCosts(Proposal &proposal, const CostChanges &cost)
{
    constexpr size_t mostNoted = 8;
    List reply;
    for (const CostChange &change : cost.changes) {
        if (reply.size() < mostNoted)
            proposal.notes << change.sentence();
        reply.emplace_back(Map{{"subject", change.subject},
                               {"measure", change.measure},
                               {"before", usdValue(change.before)},
                               {"after", usdValue(change.after)}});
    }
    if (reply.size() > mostNoted)
        proposal.notes << Tr::tr("%n more price(s) change.", nullptr, static_cast<int>(reply.size() - mostNoted));
    if (!reply.empty())
        proposal.notes << cost.caption;
    proposal.reply.set("cost", cost.caption.isEmpty() ? Value::null() : Value(reply));
}

} // namespace

void warnOfWorkloads(Proposal &proposal, const Environment &environment, const Value &before, const Value &after,
                     bool isStrict)
{
    if (environment.workloads.files.empty() && environment.pools.empty())
        return;
    // Both sides go by the built-in rules, since the chart of the deployed side is not at hand.
    const auto inputOf = [&](const Value &values) {
        return ValuesInput::ofText("values", toYaml(values).toUtf8(), environment.values.namedChart());
    };
    const Surroundings around = environment.surroundings();
    const Analysis deployed(inputOf(before));
    const Analysis next(inputOf(after));
    noteCosts(proposal, CostChanges::between(deployed, around, next, around));
    if (environment.workloads.files.empty())
        return;
    const std::vector<WorkloadChange> changes = workloadChanges(deployed, around, next, around);
    proposal.reply.set("workloads", workloadChangesReply(changes));
    for (const WorkloadChange &change : changes) {
        const QString sentence = change.sentence(environment.name);
        if (!change.ranBefore) {
            proposal.notes << sentence;
            continue;
        }
        proposal.warnings << sentence + u' ' + change.reason;
        if (isStrict && !proposal.refusal)
            proposal.refusal = {"findings", proposal.warnings.last(), {}, change.origin};
    }
}

} // namespace pw
