#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Pointer.h"
#include "checks/Checks.h"
#include "checks/UserSetting.h"

#include <algorithm>

namespace pw {
namespace {

/// How the controllers that a cloud has for ingresses, gateways and load balancers are addressed.
struct CloudControllers {
    Provider cloud;
    QStringList ingressClasses;
    QStringList annotationPrefixes;
};

const std::vector<CloudControllers> &cloudControllers()
{
    static const std::vector<CloudControllers> all{
        {Provider::Aws,
         {"alb"},
         {"alb.ingress.kubernetes.io/", "service.beta.kubernetes.io/aws-load-balancer-",
          "application-networking.k8s.aws/"}},
        {Provider::Azure,
         {"azure-application-gateway", "azure/application-gateway", "webapprouting.kubernetes.azure.com",
          "azure-alb-external"},
         {"appgw.ingress.kubernetes.io/", "alb.networking.azure.io/", "service.beta.kubernetes.io/azure-",
          "kubernetes.azure.com/tls-cert-keyvault-uri"}},
        {Provider::Gcp,
         {"gce", "gce-internal", "gce-regional-external"},
         {"networking.gke.io/", "ingress.gcp.kubernetes.io/", "kubernetes.io/ingress.global-static-ip-name",
          "kubernetes.io/ingress.regional-static-ip-name", "cloud.google.com/neg", "cloud.google.com/backend-config",
          "beta.cloud.google.com/backend-config", "cloud.google.com/load-balancer-type", "cloud.google.com/l4-rbs"}}};
    return all;
}

std::optional<Provider> cloudOfClass(const QString &name)
{
    for (const CloudControllers &each : cloudControllers()) {
        if (each.ingressClasses.contains(name))
            return each.cloud;
    }
    return {};
}

std::optional<Provider> cloudOfAnnotation(const QString &key)
{
    for (const CloudControllers &each : cloudControllers()) {
        if (std::ranges::any_of(each.annotationPrefixes, [&](const QString &prefix) { return key.startsWith(prefix); }))
            return each.cloud;
    }
    return {};
}

/// A class or an annotation that belongs to one cloud, and the values path at which it is written.
struct CloudMark {
    Provider cloud;
    QString name;
    Path path;
    bool isClass = false;
};

/// `place` is in the object that the value goes to.
void addCloudMark(std::vector<CloudMark> &marks, const Path &place, const Value &value, const Path &written)
{
    const QString key = place.isEmpty() ? QString() : place.last().key();
    const bool isAnnotation = place.size() > 1 && place.parent().last().key() == u"annotations";
    const bool isClass = key == u"ingressClassName" || (isAnnotation && key == u"kubernetes.io/ingress.class");
    const std::optional<Provider> cloud = isClass        ? cloudOfClass(value.string())
                                          : isAnnotation ? cloudOfAnnotation(key)
                                                         : std::nullopt;
    if (cloud)
        marks.push_back({*cloud, isClass ? value.string() : key, written, isClass});
}

std::vector<CloudMark> cloudMarksOfPatch(const Value &entry, const Path &path)
{
    std::vector<CloudMark> marks;
    for (int index = 0; const Value &operation : entry["patch"].list()) {
        const Path written = path / "patch" / index++;
        if (operation["op"] != "add" && operation["op"] != "replace")
            continue;
        Path start;
        for (const QString &segment : pointerSegments(operation["path"].string()))
            start.push(segment);
        walk(operation["value"], [&](const Path &tail, const Value &part) {
            addCloudMark(marks, start + tail, part, tail.isEmpty() ? written / "path" : written / "value" + tail);
            return true;
        });
    }
    return marks;
}

void reportCloudMark(Report &report, const CloudMark &mark, Provider own)
{
    const QString message =
        mark.isClass
            ? Tr::tr("The class %1 is served by a controller of %2, but the provider is %3, so nothing is likely "
                     "to serve the operator's ingresses. Use a class that this cluster has.")
            : Tr::tr("The annotation %1 is read by a controller of %2, but the provider is %3, so it has no "
                     "effect. Remove it, or move it to a file that only %2 clusters use.");
    report.warning("other-cloud", mark.path,
                   message.arg(mark.name, resourceSpelling(mark.cloud), resourceSpelling(own)));
}

/// Marks that stand together are one fault.
void reportCloudMarks(Report &report, const std::vector<CloudMark> &marks, Provider own)
{
    // Annotations for several clouds side by side are how one file serves them all.
    const bool isPortable = std::ranges::count(marks, own, &CloudMark::cloud) > 0;
    const auto foreign = std::ranges::find_if(marks, [&](const CloudMark &mark) {
        return mark.cloud != own && (mark.isClass || !isPortable) && !report.covers(mark.path, Severity::Warning);
    });
    if (foreign != marks.end())
        reportCloudMark(report, *foreign, own);
}

} // namespace

void checkOtherCloud(Report &report)
{
    // A generic cluster may well run in one of the clouds.
    const std::optional<Provider> own = report.values.provider();
    if (!own || !isPublicCloud(own))
        return;
    const UserSetting chosen(report, "networking.ingress.classNameOverride");
    const std::optional<Provider> cloud = chosen.isOpen ? cloudOfClass(chosen.text) : std::nullopt;
    // The bundled NGINX serves whatever class it is given.
    const bool hasNginx = report.values.get("ingress-nginx.enabled").isSet();
    if (cloud && !(hasNginx && report.values.get("ingress-nginx.controller.ingressClassResource.name") == chosen.value))
        reportCloudMarks(report, {{*cloud, chosen.text, chosen.path, true}}, *own);

    std::vector<CloudMark> marks;
    const Path service = Path::dotted("ingress-nginx.controller.service");
    walk(hasNginx ? report.values.user.at(service) : Value(), [&](const Path &tail, const Value &part) {
        addCloudMark(marks, tail, part, service + tail);
        return true;
    });
    reportCloudMarks(report, marks, *own);

    const Path patches = report.values.pathOf("patches");
    for (int index = 0; const Value &entry : report.values.user.at(patches).list()) {
        if (entry["kind"] != "Pod")
            reportCloudMarks(report, cloudMarksOfPatch(entry, patches / index), *own);
        ++index;
    }
}

} // namespace pw
