#include "pages/workloads/Waypoint.h"

namespace pw {

std::vector<Waypoint> Waypoint::allOf(const WorkloadOutlook &outlook, const QStringList &environments)
{
    const std::vector<ComputeConfig> &configs = outlook.document->spec.configs;
    std::vector<Waypoint> points;
    if (!outlook.document->isAccepted() || configs.empty()) {
        // The form must still reach each entry of a file that is refused.
        for (int index = 0; const ComputeConfig &config : configs)
            points.push_back({.title = config.resource(), .config = index++, .attempt = outlook.stops.front().attempt});
        if (points.empty())
            points.push_back({.attempt = outlook.stops.front().attempt});
        return points;
    }
    for (int index = 0; const WorkloadOutlook::Stop &stop : outlook.stops)
        points.push_back({stop.isTried ? Kind::Tried : Kind::NotTried,
                          environments.value(stop.environment, stop.resource), stop.environment, index++, stop.attempt,
                          stop.waitSeconds});
    for (int index = 0; index < std::ssize(outlook.attempts); ++index) {
        const std::optional<Attempt> &attempt = outlook.attempts[static_cast<size_t>(index)];
        if (attempt && std::ranges::count(points, index, &Waypoint::environment) == 0)
            points.push_back({Kind::Elsewhere, environments.value(index), index, 0, *attempt, {}});
    }
    return points;
}

} // namespace pw
