#include "base/Json.h"
#include "base/Names.h"
#include "base/Tr.h"
#include "chart/objects/OperatorObjects.h"
#include "chart/values/Credentials.h"
#include "checks/Checks.h"
#include "checks/PodTraps.h"
#include "checks/UserSetting.h"
#include "yaml/Scalars.h"

#include <QMap>

namespace pw {
namespace {

/// The templates print these without quotes, and Kubernetes needs text.
void checkPrintedBare(Report &report)
{
    for (const char *key :
         {"operator.name", "operator.serviceAccount.name", "workloads.instanceTypes.configMap.name"}) {
        const UserSetting name(report, key);
        const bool hasFallback = name.path.size() > 3;
        if (name.path.isEmpty() || !report.values.reads(name.path) || report.covers(name.path, Severity::Warning)
            || name.value.isCollection())
            continue;
        if (name.text.isEmpty() && !hasFallback && report.values.inForce.at(name.path.parent()).isMap())
            report.error(
                "bad-name", name.path,
                Tr::tr("%1 is empty, and Kubernetes refuses an object without a name. Give it one, or remove the key.")
                    .arg(name.name));
        else if (name.value.isSet() && !plainScalar(name.text).isString())
            report.error("bad-name", name.path,
                         Tr::tr("%1 cannot be “%2”. %3").arg(name.name, name.text, unquotedByChartAdvice()));
    }
}

/// Each of these is the end of an argument that stands without quotes, where such a colon makes a map of it.
void checkArguments(Report &report)
{
    const bool hasGateway = report.values.get("networking.gateway.enabled").isSet();
    for (const char *key : {"global.cloudDeploymentId", "global.region", "global.auth.audience",
                            "operator.config.kubernetesClient.kubeConfigPath", "networking.gateway.ip"}) {
        const UserSetting setting(report, key);
        if (setting.isOpen && (hasGateway || setting.path.last().key() != u"ip")
            && (setting.text + u' ').contains(u": "))
            report.error(
                "bad-name", setting.path,
                Tr::tr("%1 cannot be “%2”. %3")
                    .arg(setting.name, setting.text,
                         Tr::tr(
                             "The chart drops your quotes, so it cannot have a colon at the end or before a space.")));
    }
}

void checkImages(Report &report)
{
    if (report.values.layout() == Layout::Flat || report.values.get("global.azure.extension.enabled").isSet())
        return;
    for (const char *container : {"container", "vector"}) {
        const Path image{"operator", container, "image"};
        if (report.values.user.at(image).isNull())
            report.error(
                "invalid-object", image,
                Tr::tr("%1 is null, which leaves a container without an image. Remove the key.").arg(image.text()));
    }
}

void checkOperatorName(Report &report, const OperatorObjects &objects)
{
    constexpr qsizetype longestLabel = 63;
    const UserSetting name(report, "operator.name");
    const qsizetype longest =
        longestLabel - (objects.hookName.isEmpty() ? 0 : objects.hookName.size() - name.text.size());
    if (name.isOpen && name.text.size() > longest) {
        report.error("bad-name", name.path,
                     Tr::tr("%1 is too long: %2 goes into a label, which has 63 characters at most. Keep to %3.")
                         .arg(name.name, objects.hookName.isEmpty() ? name.text : objects.hookName)
                         .arg(longest));
    }
    const Path label = report.values.pathOf("operator.labels") / "app";
    const Value &own = report.values.inForce.at(label);
    const QString selected = name.path.isEmpty() ? operatorName : name.text;
    if (!own.isAbsent() && own.text() != selected && !report.covers(label)) {
        report
            .error("invalid-object", label,
                   Tr::tr("The operator's Deployment selects its pods by the label app=%1, so Kubernetes refuses it "
                          "with another value. Use another label.")
                       .arg(selected))
            .atKey();
    }
}

void checkSecretData(Report &report, const Path &path, const Value &secret)
{
    static const QMap<QString, QString> keyOfType{{"", ".dockerconfigjson"},
                                                  {"kubernetes.io/dockerconfigjson", ".dockerconfigjson"},
                                                  {"kubernetes.io/dockercfg", ".dockercfg"}};
    const Value &data = secret["data"];
    const QString wanted = keyOfType.value(secret["type"].text());
    if (report.covers(path, Severity::Warning) || data.isNil())
        return;
    if (!data.isMap() || (!wanted.isEmpty() && data[wanted].isAbsent())) {
        report.error("invalid-object", path / "data",
                     Tr::tr("The pull secret's data must be a map with the key %1.")
                         .arg(wanted.isEmpty() ? keyOfType.first() : wanted));
        return;
    }
    for (const auto &[key, text] : data.map()) {
        const Path place = path / "data" / key;
        const std::optional<QByteArray> decoded =
            text.isString() || text.isNull() ? secretBytesOf(text.string()) : std::nullopt;
        if (const QString problem = names::dataKeyProblem(key); !problem.isEmpty()) {
            report.error("invalid-object", place, Tr::tr("“%1” is not allowed as a key. %2").arg(key, problem)).atKey();
        } else if (!decoded) {
            Report::Entry entry = report.error(
                "token-format", place,
                Tr::tr("%1 is not base64, and the chart does not encode it. Encode it.").arg(place.text()));
            if (text.string().trimmed().startsWith(u'{'))
                entry.fixTo(QString::fromLatin1(text.string().toUtf8().toBase64()));
        } else if (key == wanted && !parseJson(*decoded).value_or(Value()).isMap()) {
            report.error("token-format", place,
                         Tr::tr("%1 must be a registry's JSON file in base64, but what it decodes to is not JSON.")
                             .arg(place.text()));
        }
    }
}

/// Helm refuses two objects of one kind and name.
void checkMadeObjects(Report &report)
{
    const Values &values = report.values;
    QStringList secrets;
    const auto make = [&](QStringList &made, const Path &path) {
        const QString name = values.inForce.at(path).text();
        if (made.contains(name) && !report.covers(path))
            report.error("bad-name", path,
                         Tr::tr("%1 cannot be “%2”. %3")
                             .arg(path.text(), name, Tr::tr("The chart makes another object of that kind and name.")));
        made << name;
    };
    if (values.get("global.auth.anyscaleCliToken").isSet())
        secrets << "anyscale-cli-token";
    for (const char *cloud : {"aws", "gcp"}) {
        const Value &mount = values.inForce["credentialMount"][cloud];
        if (mount["enabled"].isSet() && mount["createSecret"]["create"].isSet())
            make(secrets, {"credentialMount", cloud, "fromSecret", "name"});
    }
    const Path pullSecrets{"workloads", "imagePullSecrets"};
    for (int index = 0; index < std::ssize(values.inForce.at(pullSecrets).list()); ++index) {
        if (const Value &secret = values.inForce.at(pullSecrets / index); secret["create"].isSet()) {
            make(secrets, pullSecrets / index / "name");
            checkSecretData(report, pullSecrets / index, secret);
        }
    }
    QStringList configMaps{"patches", "vector"};
    if (!report.analysis.instanceTypes().empty())
        make(configMaps, {"workloads", "instanceTypes", "configMap", "name"});
}

} // namespace

void checkOperator(Report &report)
{
    const Values &values = report.values;
    // Another chart has objects of its own, which its dry run judges.
    if (values.exactChart && !values.chart.hasBuiltInRules())
        return;
    const OperatorObjects objects = OperatorObjects::of(values, !report.analysis.instanceTypes().empty());
    checkPrintedBare(report);
    checkArguments(report);
    checkImages(report);
    checkOperatorName(report, objects);
    checkMadeObjects(report);
    for (const Violation &violation : validate(objects.pod, *SchemaType::named("Pod"))) {
        // A key's own faults have been reported, and at worst further in than the rules for the whole pod look.
        const Path path = objects.settingOf(violation.path);
        if (!path.isEmpty() && !report.covers(path.first(std::min(path.size(), 2)), Severity::Warning))
            reportViolation(report, path, violation,
                            Tr::tr("In the operator's pod, from %1: %2").arg(path.text(), violation.message));
    }
    if (const std::optional<PodTrap> trap = proxyTrapIn(objects.pod, {"spec", "containers", 0}))
        report.warning(trap->rule, objects.settingOf(trap->path), trap->message);
}

} // namespace pw
