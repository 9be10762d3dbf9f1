#include "base/Tr.h"
#include "domain/checks/Checks.h"

#include <QSet>

namespace pw {

void checkPatchedObjects(Report &report)
{
    QSet<QString> reported;
    for (const Scenario &scenario : report.analysis.everyScenario()) {
        const Result<Preview> preview = report.analysis.preview(scenario, PatchEngine::Record::MatchesOnly);
        if (!preview || report.isCancelled())
            continue;
        for (const Step &step : preview->steps) {
            if (step.status != Step::Status::Failed || reported.contains(step.cause.path.text()))
                continue;
            reported.insert(step.cause.path.text());
            report.error("patch-fails", step.cause.path,
                         Tr::tr("The patch fails on %1. %2").arg(scenario.description(), step.reason));
        }
    }
}

} // namespace pw
