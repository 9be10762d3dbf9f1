#include "operations/helm/PodEvent.h"

namespace pw {

PodEvent PodEvent::from(const Value &event)
{
    // The scheduler writes through events.k8s.io and the kubelet through the core API, and they fill different fields.
    const auto firstOf = [](std::initializer_list<Value> values) {
        const auto *const found = std::ranges::find_if(values, &Value::isSet);
        return found == values.end() ? Value() : *found;
    };
    const Value time = firstOf({event["series"]["lastObservedTime"], event["lastTimestamp"], event["eventTime"],
                                event["metadata"]["creationTimestamp"]});
    return {.podUid = event["involvedObject"]["uid"].string(),
            .reason = event["reason"].string(),
            .message = event["message"].string(),
            .source = firstOf({event["source"]["component"], event["reportingComponent"]}).string(),
            .isWarning = event["type"] == "Warning",
            .count = static_cast<int>(firstOf({event["series"]["count"], event["count"], 1}).number()),
            .time = QDateTime::fromString(time.string(), Qt::ISODateWithMs)};
}

} // namespace pw
