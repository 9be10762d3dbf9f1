#include "chart/objects/BaseNetworking.h"

#include "chart/patches/Annotations.h"

namespace pw {
namespace {

using Traffic = Scenario::Traffic;

constexpr int servePort = 8000;

Map ingressAnnotations(Traffic traffic, int canaryWeight)
{
    if (traffic == Traffic::Head)
        return {};
    const bool rollsOut = traffic != Traffic::Service;
    Map map{{annotations::ingressType, traffic == Traffic::RolloutCanary ? "canary" : "primary"},
            {annotations::canaryExists, rollsOut ? "true" : "false"},
            {annotations::primaryService, "svc-primary"},
            {annotations::primaryWeight, QString::number(rollsOut ? 100 - canaryWeight : 100)}};
    if (rollsOut) {
        map.set(annotations::canaryService, "svc-canary");
        map.set(annotations::canaryWeight, QString::number(canaryWeight));
    }
    map.set(annotations::bearerToken, "example-token");
    if (traffic == Traffic::RolloutCanary) {
        map.set(annotations::nginxCanary, "true");
        map.set(annotations::nginxCanaryWeight, QString::number(canaryWeight));
    }
    return map;
}

} // namespace

Value baseIngress(Traffic traffic, int canaryWeight)
{
    const bool isHead = traffic == Traffic::Head;
    const QString name = isHead ? "ray-head" : traffic == Traffic::RolloutCanary ? "svc-canary" : "svc-primary";
    const Map annotations = ingressAnnotations(traffic, canaryWeight);
    const Value backend =
        Map{{"service", Map{{"name", name}, {"port", Map{{"name", isHead ? "dashboard" : "serve"}}}}}};
    const Value path = Map{{"path", "/"}, {"pathType", "Prefix"}, {"backend", backend}};
    const Value rule = Map{{"host", "svc.example.com"}, {"http", Map{{"paths", List{path}}}}};
    return Map{{"apiVersion", "networking.k8s.io/v1"},
               {"kind", "Ingress"},
               {"metadata", Map{{"name", name}, {"annotations", isHead ? Value() : Value(annotations)}}},
               {"spec", Map{{"ingressClassName", "nginx"}, {"rules", List{rule}}}}};
}

Value baseService()
{
    return Map{{"apiVersion", "v1"},
               {"kind", "Service"},
               {"metadata", Map{{"name", "svc-primary"}}},
               {"spec", Map{{"selector", Map{{"ray-node-type", "head"}}},
                            {"ports", List{Map{{"name", "serve"}, {"port", servePort}}}}}}};
}

Value baseRoute(const Values &values)
{
    const Value &name = values.get("networking.gateway.name");
    const Value &space = values.get("networking.gateway.namespace");
    const Value parent = Map{{"name", name.isSet() ? name.text() : QStringLiteral("gateway")},
                             {"namespace", space.isSet() ? Value(space.text()) : Value()}};
    const Value rule = Map{{"backendRefs", List{Map{{"name", "svc-primary"}, {"port", servePort}}}}};
    return Map{
        {"apiVersion", "gateway.networking.k8s.io/v1"},
        {"kind", "HTTPRoute"},
        {"metadata", Map{{"name", "svc"}}},
        {"spec", Map{{"parentRefs", List{parent}}, {"hostnames", List{"svc.example.com"}}, {"rules", List{rule}}}}};
}

} // namespace pw
