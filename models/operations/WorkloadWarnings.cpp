#include "operations/WorkloadWarnings.h"

#include "project/replies/ReviewReport.h"
#include "yaml/YamlWriter.h"

namespace pw {

void warnOfWorkloads(Proposal &proposal, const Environment &environment, const Value &before, const Value &after,
                     bool isStrict)
{
    if (environment.workloads.files.empty())
        return;
    // Both sides go by the built-in rules, since the chart of the deployed side is not at hand.
    const auto inputOf = [&](const Value &values) {
        return ValuesInput::ofText("values", toYaml(values).toUtf8(), environment.values.chart);
    };
    const Surroundings around = environment.surroundings();
    const std::vector<WorkloadChange> changes =
        workloadChanges(Analysis(inputOf(before)), around, Analysis(inputOf(after)), around);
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
