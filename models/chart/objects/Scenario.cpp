#include "chart/objects/Scenario.h"

#include "base/Tr.h"
#include "chart/patches/Annotations.h"

namespace pw {

QString Scenario::kind() const
{
    static const QStringList kinds{"Pod", "Ingress", "Service", "HTTPRoute"};
    return kinds[static_cast<int>(object)];
}

QString Scenario::description() const
{
    if (object == Object::Service || object == Object::Route)
        return Tr::tr("the %1").arg(kind());
    if (object == Object::Ingress) {
        return QStringList{Tr::tr("a cluster's Ingress"), Tr::tr("a service's Ingress"),
                           Tr::tr("the primary Ingress of a rollout"), Tr::tr("the canary Ingress of a rollout")}
            .at(static_cast<int>(traffic));
    }
    if (role == Role::Head) {
        return (market == Market::Spot ? Tr::tr("the spot head pod of %1") : Tr::tr("the head pod of %1"))
            .arg(instanceType);
    }
    return (market == Market::Spot ? Tr::tr("a spot worker pod of %1") : Tr::tr("a worker pod of %1"))
        .arg(instanceType);
}

const QStringList &marketNames()
{
    static const QStringList names{"on-demand", "spot"};
    return names;
}

const QStringList &roleNames()
{
    static const QStringList names{"head", "worker"};
    return names;
}

const QStringList &trafficNames()
{
    static const QStringList names{"head", "service", "rollout-primary", "rollout-canary"};
    return names;
}

Scenario scenarioOfLive(const Value &object)
{
    const Value &written = object["metadata"]["annotations"];
    const bool isHead =
        written[annotations::nodeType] == "head" || object["metadata"]["labels"]["ray-node-type"] == "head";
    return {.object = object["kind"] == "Pod" ? Scenario::Object::Pod : Scenario::Object::Ingress,
            .instanceType = written[annotations::instanceType].display(),
            .market = written[annotations::marketType] == "SPOT" ? Market::Spot : Market::OnDemand,
            .role = isHead ? Scenario::Role::Head : Scenario::Role::Worker,
            .zone = written[annotations::zone].display(),
            .liveBase = object};
}

} // namespace pw
