#include "chart/objects/Routes.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "chart/patches/Annotations.h"

#include <algorithm>

namespace pw {
namespace {

/// Weights are relative: this turns them into percentages.
void normalise(std::vector<Route::Target> &targets)
{
    double total = 0;
    for (const Route::Target &target : targets)
        total += target.percent;
    for (Route::Target &target : targets)
        target.percent = total > 0 ? 100 * target.percent / total : 0;
}

double weightOf(const Value &target)
{
    return target["weight"].isNil() ? 1 : std::max(target["weight"].number(), 0.0);
}

void followAction(Route &route, const QString &name, const Value &annotation)
{
    const Result<Value> action = parseJson(annotation.string().toUtf8());
    if (annotation.isAbsent() || !action) {
        route.note = annotation.isAbsent() ? Tr::tr("There is no action “%1”: the load balancer answers 503.").arg(name)
                                           : Tr::tr("The action “%1” is not valid JSON.").arg(name);
        return;
    }
    route.note = Tr::tr("Load balancer action “%1” (%2)").arg(name, (*action)["type"].display());
    if ((*action)["targetGroupARN"].isSet())
        route.targets.push_back({(*action)["targetGroupARN"].display(), {}, 1});
    for (const Value &group : (*action)["forwardConfig"]["targetGroups"].list()) {
        const Value &service = group[group["serviceName"].isSet() ? "serviceName" : "targetGroupARN"];
        route.targets.push_back({service.display(), group["servicePort"].display(), weightOf(group)});
    }
    normalise(route.targets);
}

Route ingressRoute(const Value &ingress, const QString &host, const QString &path, const Value &backend)
{
    const Value &marks = ingress["metadata"]["annotations"];
    const Value &service = backend["service"];
    const QString name = service.isMap() ? service["name"].display() : backend["resource"]["name"].display();
    const QString port = service["port"][service["port"]["name"].isSet() ? "name" : "number"].display();
    Route route{host, path, {}, {}};
    if (port == u"use-annotation") {
        followAction(route, name, marks[annotations::albPrefix + "actions." + name]);
        return route;
    }
    route.targets.push_back({name, port});
    const bool usesAlb =
        ingress["spec"]["ingressClassName"] == "alb" || std::ranges::any_of(marks.map(), [](const Map::Entry &entry) {
            return entry.key.startsWith(annotations::albPrefix);
        });
    if (usesAlb || marks[annotations::canaryExists] != "true")
        return route;
    const bool isCanary = marks[annotations::nginxCanary] == "true";
    const double weight = std::clamp(
        marks[isCanary ? annotations::nginxCanaryWeight : annotations::canaryWeight].display().toDouble(), 0.0, 100.0);
    route.targets.front().percent = isCanary ? weight : 100 - weight;
    route.targets.push_back({marks[isCanary ? annotations::primaryService : annotations::canaryService].display(), port,
                             100 - route.targets.front().percent});
    route.note = Tr::tr("NGINX splits the traffic between the primary and the canary Ingress.");
    return route;
}

std::vector<Route> ingressRoutes(const Value &ingress)
{
    std::vector<Route> routes;
    for (const Value &rule : ingress["spec"]["rules"].list()) {
        for (const Value &path : rule["http"]["paths"].list())
            routes.push_back(ingressRoute(ingress, rule["host"].display(), path["path"].display(), path["backend"]));
    }
    if (const Value &fallback = ingress["spec"]["defaultBackend"]; fallback.isMap())
        routes.push_back(ingressRoute(ingress, {}, Tr::tr("default backend"), fallback));
    return routes;
}

std::vector<Route> gatewayRoutes(const Value &spec)
{
    std::vector<Route> routes;
    for (const Value &rule : spec["rules"].list()) {
        const Value &path = rule["matches"].item(0)["path"]["value"];
        Route route{spec["hostnames"].item(0).display(),
                    path.isSet() ? path.display() : "/",
                    {},
                    Tr::tr("Through the gateway “%1”").arg(spec["parentRefs"].item(0)["name"].display())};
        for (const Value &backend : rule["backendRefs"].list())
            route.targets.push_back({backend["name"].display(), backend["port"].display(), weightOf(backend)});
        normalise(route.targets);
        routes.push_back(route);
    }
    return routes;
}

std::vector<Route> serviceRoutes(const Value &service)
{
    QStringList labels;
    for (const auto &[key, value] : service["spec"]["selector"].map())
        labels << key + u'=' + value.display();
    std::vector<Route> routes;
    for (const Value &port : service["spec"]["ports"].list()) {
        const Route::Target pods{labels.join(", "), port[port["targetPort"].isSet() ? "targetPort" : "port"].display()};
        routes.push_back({service["metadata"]["name"].display(),
                          u':' + port["port"].display(),
                          {pods},
                          Tr::tr("To the pods with these labels")});
    }
    return routes;
}

} // namespace

std::vector<Route> routesOf(const Value &object)
{
    if (object["kind"] == "Ingress")
        return ingressRoutes(object);
    if (object["kind"] == "HTTPRoute")
        return gatewayRoutes(object["spec"]);
    return object["kind"] == "Service" ? serviceRoutes(object) : std::vector<Route>();
}

} // namespace pw
