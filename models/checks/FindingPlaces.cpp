#include "checks/FindingPlaces.h"

#include "chart/instancetypes/InstanceType.h"

namespace pw {

const Finding *worstFinding(const Findings &findings, const Path &path)
{
    const Finding *worst = nullptr;
    for (const Finding &finding : findings) {
        if (finding.path.startsWith(path) && (worst == nullptr || finding.severity > worst->severity))
            worst = &finding;
    }
    return worst;
}

QHash<QString, Severity> worstByInstanceType(const Findings &findings, Layout layout)
{
    QHash<QString, Severity> worst;
    const TypeSections sections(layout);
    const int depth = sections.defaults.size();
    for (const Finding &finding : findings) {
        if (finding.path.size() > depth
            && (finding.path.startsWith(sections.defaults) || finding.path.startsWith(sections.additional)))
            worst[finding.path[depth].key()] = std::max(worst.value(finding.path[depth].key()), finding.severity);
    }
    return worst;
}

} // namespace pw
