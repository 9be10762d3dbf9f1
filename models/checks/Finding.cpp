#include "checks/Finding.h"

#include <algorithm>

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

} // namespace pw
