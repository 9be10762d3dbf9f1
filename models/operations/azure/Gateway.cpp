#include "operations/azure/Gateway.h"

#include "base/Names.h"
#include "base/Tr.h"

#include <algorithm>

#include <QVersionNumber>

namespace pw {
namespace {

constexpr const char *gatewayApi = "gateway.networking.k8s.io/v1";
constexpr int httpsPort = 443;

struct SecureListener {
    QString name;
    QString hostname;
    QString certificate;
};

std::vector<SecureListener> secureListeners(const GatewaySettings &settings)
{
    const QString slug = QString(settings.resourceId).replace(u'_', u'-');
    const QString domain = settings.isOnAzure ? "azure.anyscaleuserdata.com" : "anyscaleuserdata.com";
    return {{"https", "*.i." + domain, "anyscale-" + slug + "-certificate"},
            {"https-session", "*.s." + domain, "anyscale-svc-" + slug + "-certificate"}};
}

Value loadBalancerAnnotations(const GatewaySettings &settings)
{
    const QString prefix = "service.beta.kubernetes.io/";
    if (settings.provider == Provider::Azure)
        return Map{{prefix + "azure-load-balancer-internal", settings.isInternal ? "true" : "false"}};
    if (settings.provider == Provider::Aws) {
        return Map{{prefix + "aws-load-balancer-type", "external"},
                   {prefix + "aws-load-balancer-nlb-target-type", "instance"},
                   {prefix + "aws-load-balancer-scheme", settings.isInternal ? "internal" : "internet-facing"}};
    }
    if (settings.provider == Provider::Gcp && settings.isInternal)
        return Map{{"networking.gke.io/load-balancer-type", "Internal"}};
    return {};
}

Value routesFrom(const char *namespaces)
{
    return Map{{"namespaces", Map{{"from", namespaces}}}};
}

} // namespace

GatewaySettings GatewaySettings::of(const Environment &environment, const CloudResource &resource)
{
    GatewaySettings settings{.provider = resource.knownProvider().value_or(Provider::Generic),
                             .resourceId = resource.id,
                             .kubernetesNamespace = environment.target.kubernetesNamespace,
                             .isOnAzure = resource.isInArm()};
    const Values values = Values::read(environment.values);
    if (const Value &name = values.get("networking.gateway.name"); name.isSet())
        settings.name = name.display();
    if (const Value &space = values.get("networking.gateway.namespace"); space.isSet())
        settings.kubernetesNamespace = space.display();
    return settings;
}

Result<void> GatewaySettings::validate() const
{
    if (resourceId.isEmpty())
        return failure(
            "no-resource-id",
            Tr::tr("The gateway's certificates are named after the resource's cldrsrc_ ID, which is not known."),
            Tr::tr("Create the resource first."));
    for (const QString &each : {name, className, kubernetesNamespace}) {
        if (const QString problem = names::dnsNameProblem(each); !problem.isEmpty())
            return failure("usage", Tr::tr("“%1” cannot be a name.").arg(each), problem);
    }
    if (chart.isEmpty() || chart.startsWith(u'-'))
        return failure("usage", Tr::tr("“%1” is not a chart.").arg(chart));
    return {};
}

QString GatewaySettings::objectionOn(const QString &kubernetesVersion) const
{
    const auto minorOf = [](QString text) { return QVersionNumber::fromString(text.remove(u'v')).minorVersion(); };
    // The minor versions of Kubernetes for those of Envoy Gateway, from its compatibility matrix.
    const QHash<int, std::pair<int, int>> ranges{{4, {30, 33}}, {5, {30, 33}}, {6, {30, 33}},
                                                 {7, {32, 35}}, {9, {33, 36}}, {10, {34, 37}}};
    constexpr int lastEnded = 7;
    const int own = minorOf(chartVersion);
    const int cluster = minorOf(kubernetesVersion);
    QStringList sentences;
    if (const auto [least, most] = ranges.value(own); least > 0 && cluster > 0 && (cluster < least || cluster > most))
        sentences << Tr::tr("Envoy Gateway %1 is for Kubernetes 1.%2 to 1.%3, but the cluster has %4.")
                         .arg(chartVersion, QString::number(least), QString::number(most), kubernetesVersion);
    if (own > 0 && own <= lastEnded)
        sentences << Tr::tr("Envoy Gateway %1 gets no more fixes.").arg(chartVersion);
    return sentences.join(u' ');
}

List gatewayManifests(const GatewaySettings &settings)
{
    const Value service = Map{{"type", "LoadBalancer"}, {"annotations", loadBalancerAnnotations(settings)}};
    const Value proxy =
        Map{{"apiVersion", "gateway.envoyproxy.io/v1alpha1"},
            {"kind", "EnvoyProxy"},
            {"metadata", Map{{"name", "envoy-proxy"}, {"namespace", GatewaySettings::controllerNamespace}}},
            {"spec", Map{{"provider", Map{{"type", "Kubernetes"}, {"kubernetes", Map{{"envoyService", service}}}}}}}};
    const Value parameters = Map{{"group", "gateway.envoyproxy.io"},
                                 {"kind", "EnvoyProxy"},
                                 {"name", "envoy-proxy"},
                                 {"namespace", GatewaySettings::controllerNamespace}};
    const Value gatewayClass = Map{{"apiVersion", gatewayApi},
                                   {"kind", "GatewayClass"},
                                   {"metadata", Map{{"name", settings.className}}},
                                   {"spec", Map{{"controllerName", "gateway.envoyproxy.io/gatewayclass-controller"},
                                                {"parametersRef", parameters}}}};
    List listeners{
        Value(Map{{"name", "http"}, {"port", 80}, {"protocol", "HTTP"}, {"allowedRoutes", routesFrom("Same")}})};
    for (const SecureListener &listener : secureListeners(settings)) {
        const Value certificate = Map{{"kind", "Secret"}, {"name", listener.certificate}};
        listeners.emplace_back(Map{{"name", listener.name},
                                   {"port", httpsPort},
                                   {"protocol", "HTTPS"},
                                   {"hostname", listener.hostname},
                                   {"tls", Map{{"mode", "Terminate"}, {"certificateRefs", List{certificate}}}},
                                   {"allowedRoutes", routesFrom("All")}});
    }
    const Value gateway = Map{{"apiVersion", gatewayApi},
                              {"kind", "Gateway"},
                              {"metadata", Map{{"name", settings.name}, {"namespace", settings.kubernetesNamespace}}},
                              {"spec", Map{{"gatewayClassName", settings.className}, {"listeners", listeners}}}};
    return {proxy, gatewayClass, gateway};
}

std::vector<Assignment> gatewayValues(const GatewaySettings &settings, const QString &address)
{
    const Path section{"networking", "gateway"};
    return {{section / "enabled", true},
            {section / "name", settings.name},
            {section / "className", settings.className},
            {section / "namespace", settings.kubernetesNamespace},
            {section / "apiVersion", gatewayApi},
            {section / "hostname", address},
            {section / "ip", Value()}};
}

QString gatewayAddress(const Value &gateway)
{
    return gateway["status"]["addresses"].item(0)["value"].string();
}

Findings checkGatewayListeners(const Value &gateway, const GatewaySettings &settings)
{
    Findings findings;
    const auto add = [&](Severity severity, const QString &message) {
        findings.push_back({"gateway-listener", severity, message, {}, {}, {}});
    };
    const List &listeners = gateway["spec"]["listeners"].list();
    for (const SecureListener &wanted : secureListeners(settings)) {
        const auto secureWith = [&](const char *key, const Value &value) {
            return std::ranges::find_if(
                listeners, [&](const Value &each) { return each["protocol"] == "HTTPS" && each[key] == value; });
        };
        const auto serving = secureWith("hostname", wanted.hostname);
        if (serving == listeners.end()) {
            const auto named = secureWith("name", wanted.name);
            const bool hasCatchAll = secureWith("hostname", Value()) != listeners.end();
            add(hasCatchAll ? Severity::Warning : Severity::Error,
                named != listeners.end() && (*named)["hostname"].isSet()
                    ? (settings.isOnAzure ? Tr::tr("The listener %1 serves %2, but a cloud on Azure needs %3.")
                                          : Tr::tr("The listener %1 serves %2, but a cloud outside Azure needs %3."))
                          .arg(wanted.name, (*named)["hostname"].string(), wanted.hostname)
                    : Tr::tr("No HTTPS listener has the hostname %1.").arg(wanted.hostname));
            continue;
        }
        const QString name = (*serving)["name"].string();
        if (std::ranges::none_of((*serving)["tls"]["certificateRefs"].list(),
                                 [&](const Value &each) { return each["name"] == wanted.certificate; }))
            add(Severity::Error,
                Tr::tr("The listener %1 does not use this resource's certificate, %2.").arg(name, wanted.certificate));
        if ((*serving)["port"] != httpsPort)
            add(Severity::Error, Tr::tr("The listener %1 is not on port 443.").arg(name));
    }
    return findings;
}

} // namespace pw
