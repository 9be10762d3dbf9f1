#include "domain/checks/Checks.h"

#include <algorithm>

namespace pw {
namespace {

void sortByPlace(Findings &findings, const Values &values)
{
    const auto place = [&](const Finding &finding) {
        const auto layer = std::ranges::find(values.layers, finding.origin.file(), &Layer::name);
        return std::tuple(layer - values.layers.begin(), finding.origin.span.line, finding.origin.span.column);
    };
    std::ranges::stable_sort(findings, {}, place);
}

} // namespace

Findings runChecks(const Analysis &analysis, const std::stop_token &stop)
{
    Report report(analysis, stop);
    checkReading(report);
    // With a file missing from the fold, anything else that is said might be untrue.
    if (analysis.values().errors.empty()) {
        for (const auto check : {checkChartVersion, checkRefusals, checkPatchedObjects}) {
            if (!stop.stop_requested())
                check(report);
        }
    }
    Findings findings = report.take();
    sortByPlace(findings, analysis.values());
    for (Finding &finding : findings)
        finding.message = analysis.redactor().masked(finding.message);
    return findings;
}

} // namespace pw
