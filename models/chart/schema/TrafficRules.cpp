#include "base/Names.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

#include <algorithm>

namespace pw::rules {
namespace {

QString serviceNameProblem(const QString &name)
{
    return name.front().isDigit() ? Tr::tr("Start a Service's name with a letter.") : names::dnsLabelProblem(name);
}

QString hostProblem(const QString &host)
{
    if (names::isIpAddress(host))
        return Tr::tr("Use a DNS name, not an IP address.");
    return names::dnsNameProblem(host.startsWith("*.") ? host.mid(2) : host);
}

void ingressRules(const Subject &it)
{
    it.name("ingressClassName", names::dnsNameProblem);
    if (!it["rules"].isSet() && it["defaultBackend"].isNil())
        it.refuse({}, Tr::tr("An Ingress needs rules or a default backend."));
}

void ingressPathRules(const Subject &it)
{
    const QString &path = it["path"].string();
    if (!path.startsWith(u'/') && (!path.isEmpty() || it["pathType"] != "ImplementationSpecific"))
        it.refuse({"path"}, Tr::tr("Start the path with a slash."), u'/' + path);
}

void serviceRules(const Subject &it)
{
    checkLabelMap(it["selector"], it.path / "selector", false, it.found);
    if (it["type"] != "ExternalName" && it["clusterIP"] != "None")
        it.required("ports");
    it.unique("ports", "name");
}

void backendPortRules(const Subject &it)
{
    it.range({"number"}, 1, highestPort);
    it.name("name", portNameProblem);
    it.oneOf({"name", "number"});
}

} // namespace

void addTrafficRules(Table &table)
{
    table.emplace("Ingress", [](const Subject &it) { it.required("spec"); });
    table.emplace("IngressSpec", ingressRules);
    table.emplace("HTTPIngressPath", ingressPathRules);
    table.emplace("IngressBackend", [](const Subject &it) { it.oneOf({"service", "resource"}); });
    table.emplace("IngressServiceBackend", [](const Subject &it) {
        it.name("name", serviceNameProblem);
        it.required("port");
    });
    table.emplace("IngressRule", [](const Subject &it) { it.name("host", hostProblem); });
    table.emplace("HTTPIngressRuleValue", [](const Subject &it) { it.required("paths"); });
    table.emplace("ServiceSpec", serviceRules);
    table.emplace("ServicePort", [](const Subject &it) {
        it.range({"port"}, 1, highestPort);
        it.name("name", names::dnsLabelProblem);
    });
    table.emplace("ServiceBackendPort", backendPortRules);
}

} // namespace pw::rules
