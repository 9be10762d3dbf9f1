#include "base/Names.h"
#include "base/Tr.h"
#include "chart/objects/LoadBalancerRules.h"
#include "chart/values/LayerEdit.h"
#include "checks/Checks.h"
#include "checks/UserSetting.h"

#include <QUrl>

namespace pw {
namespace {

bool isHost(const QString &text)
{
    const QString name = (text.endsWith(u'.') ? text.chopped(1) : text).toLower();
    // No top-level domain is a number, so 10.0.0.300 is a mistyped address and not a name.
    const bool endsInNumber = std::ranges::all_of(name.section(u'.', -1), [](QChar c) { return c.isDigit(); });
    return names::isIpAddress(text) || (!endsInNumber && names::dnsNameProblem(name).isEmpty());
}

void checkHost(Report &report, const char *key)
{
    const UserSetting address(report, key);
    if (!address.isOpen || isHost(address.text))
        return;
    const QUrl url(address.text.contains("://") ? address.text : "//" + address.text);
    Report::Entry entry =
        report.error("bad-address", address.path,
                     Tr::tr("%1 is “%2”, but it must be a bare host name or IP address, without scheme, port or path.")
                         .arg(address.name, address.text));
    // Traffic comes to the standard port, whatever the address says.
    constexpr int httpsPort = 443;
    if (isHost(url.host()))
        entry.fixTo(url.host()).asGuess(url.port(httpsPort) != httpsPort);
}

void checkGateway(Report &report)
{
    const UserSetting enabled(report, "networking.gateway.enabled");
    const UserSetting name(report, "networking.gateway.name");
    const UserSetting hostname(report, "networking.gateway.hostname");
    const UserSetting ip(report, "networking.gateway.ip");
    if (ip.isOpen && !names::isIpAddress(ip.text)) {
        Report::Entry entry = report.error(
            "bad-address", ip.path,
            Tr::tr("%1 is “%2”, which is not an IP address. A name goes in %3.").arg(ip.name, ip.text, hostname.name));
        if (isHost(ip.text) && ip.text.back().isLetter())
            entry.fixMove(hostname.path);
    }
    if (!enabled.value.isSet()) {
        const UserSetting &given = name.value.isSet() ? name : hostname.value.isSet() ? hostname : ip;
        if (given.value.isSet() && !enabled.value.origin().isUsers()) {
            report
                .warning("setting-unused", given.path,
                         Tr::tr("%1 has no effect while %2 is off. Turn that on too.").arg(given.name, enabled.name))
                .fix(Tr::tr("Turn the gateway on"), {Edit::set(enabled.path, true)})
                .asGuess();
        }
        return;
    }
    if (!enabled.isOpen)
        return;
    if (!name.value.isSet())
        report
            .error("gateway-incomplete", name.path,
                   Tr::tr("The gateway is on, but %1 is not set, so routes attach to nothing. Name the Gateway object.")
                       .arg(name.name))
            .at(enabled.value.origin());
    if (!hostname.value.isSet() && !ip.value.isSet()) {
        report
            .warning("gateway-incomplete", hostname.path,
                     Tr::tr("The gateway is on, but neither %1 nor %2 is set. Give the address of its load balancer.")
                         .arg(hostname.name, ip.name))
            .at(enabled.value.origin());
    }
}

void checkIngressController(Report &report)
{
    const UserSetting nginx(report, "ingress-nginx.enabled");
    const UserSetting served(report, "ingress-nginx.controller.ingressClassResource.name");
    const UserSetting chosen(report, "networking.ingress.classNameOverride");
    if (!nginx.isOpen)
        return;
    if (report.values.get("networking.gateway.enabled").isSet()) {
        report.warning(
            "nginx-unused", nginx.path,
            Tr::tr(
                "%1 installs NGINX and its load balancer, but traffic goes through the gateway. Turn one of them off.")
                .arg(nginx.name));
    } else if (chosen.isOpen && chosen.text != served.text) {
        report.warning("nginx-unused", chosen.path,
                       Tr::tr("%1 is %2, but the bundled NGINX serves the class %3, so it gets no Ingress. "
                              "Remove the override, or turn %4 off.")
                           .arg(chosen.name, chosen.text, served.text, nginx.name));
    }
}

void checkNginxProbe(Report &report, const Path &controller)
{
    const Value &service = report.values.inForce.at(controller / "service");
    const bool probesAnotherWay =
        service["externalTrafficPolicy"] == "Local" || service["appProtocol"] == false
        || std::ranges::any_of(service["annotations"].map().keys(), [](const QString &key) {
               return key.contains(u"health-probe") && (key.endsWith(u"request-path") || key.endsWith(u"protocol"));
           });
    if (report.values.provider() != Provider::Azure || service["type"] != "LoadBalancer" || service["enabled"] == false
        || probesAnotherWay)
        return;
    report
        .warning("nginx-probe", controller.parent() / "enabled",
                 Tr::tr("Azure's load balancer probes /, where NGINX answers 404, so no traffic gets in. Set the "
                        "annotation %1 to /healthz in %2.")
                     .arg(azureProbeAnnotation, (controller / "service" / "annotations").text()))
        .fixAtTheEnd(Tr::tr("Probe /healthz"), [&](LayerEdit &edit) {
            edit.assign(controller / "service" / "annotations" / azureProbeAnnotation, "/healthz");
        });
}

/// Anyscale Services guard their address with a snippet, which NGINX counts among its critical annotations.
void checkNginxSnippets(Report &report, const Path &controller)
{
    for (const auto &[tail, wanted] : {std::pair{Path{"allowSnippetAnnotations"}, Value(true)},
                                       {Path{"config", "allow-snippet-annotations"}, Value("true")},
                                       {Path{"config", "annotations-risk-level"}, Value("Critical")}}) {
        const Path path = controller + tail;
        const Value &written = report.values.user.at(path);
        const bool isRestated =
            report.values.inForce.at(controller)["config"]["allow-snippet-annotations"].text() == u"true"
            && tail.size() == 1;
        if (written.isAbsent() || written.text() == wanted.text() || isRestated
            || report.covers(path, Severity::Warning))
            continue;
        report
            .warning("nginx-snippets", path,
                     Tr::tr("With %1 at “%2”, NGINX refuses the snippets that Anyscale Services need. Set it to %3.")
                         .arg(path.text(), written.text(), wanted.text()))
            .fixTo(wanted)
            .asGuess();
    }
}

} // namespace

void checkNetworking(Report &report)
{
    checkHost(report, "networking.ingress.address");
    checkHost(report, "networking.gateway.hostname");
    checkGateway(report);
    checkIngressController(report);
    const Path nginx{"ingress-nginx"};
    if (report.values.get("ingress-nginx.enabled").isSet() && !report.values.get("networking.gateway.enabled").isSet()
        && !report.covers(nginx / "enabled", Severity::Warning)) {
        checkNginxProbe(report, nginx / "controller");
        checkNginxSnippets(report, nginx / "controller");
    }
}

} // namespace pw
