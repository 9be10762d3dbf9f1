#include "operations/live/ClusterState.h"

namespace pw {

std::optional<PodEvents> ClusterState::eventsOf(const WatchedPod &pod) const
{
    const auto inNamespace = events.constFind(pod.kubernetesNamespace);
    if (inNamespace == events.constEnd())
        return std::nullopt;
    PodEvents found;
    for (const PodEvent &event : *inNamespace) {
        if (event.podUid != pod.uid)
            continue;
        found.push_back(event);
        found.back().message = operatorState.redactor.masked(event.message);
    }
    std::ranges::stable_sort(found, std::less(), &PodEvent::time);
    return found;
}

} // namespace pw
