#include "checks/Finding.h"

#include <algorithm>

#include <QTextBoundaryFinder>

namespace pw {

QString severityName(Severity severity)
{
    static const QStringList names{"info", "warning", "error"};
    return names[static_cast<int>(severity)];
}

int countOf(const Findings &findings, Severity severity)
{
    return static_cast<int>(std::ranges::count(findings, severity, &Finding::severity));
}

FindingDetails detailsOf(const Finding &finding)
{
    if (finding.details)
        return *finding.details;
    const qsizetype end = QTextBoundaryFinder(QTextBoundaryFinder::Sentence, finding.message).toNextBoundary();
    return {.headline = finding.message.left(end).trimmed(), .note = finding.message.mid(end)};
}

Findings bySeverity(Findings findings)
{
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

} // namespace pw
