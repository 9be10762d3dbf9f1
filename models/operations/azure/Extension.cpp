#include "operations/azure/Extension.h"

#include "chart/values/KeyCatalogue.h"
#include "cloud/CloudResource.h"

#include <QRegularExpression>

namespace pw {
namespace {

constexpr const char *extensionType = "Anyscale.AKS.Operator";

Map marketplacePlan()
{
    return {
        {"name", "anyscale-operator"}, {"publisher", "anyscale1750870039553"}, {"product", "anyscale-operator-aks"}};
}

/// Azure need not name the protected keys that it holds, so these are the ones that values are likely to have put
/// there.
QStringList possibleSecretKeys(const Extension &present)
{
    QStringList keys = present.protectedKeys;
    for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys()) {
        if (key.isSecret)
            keys << key.path.text();
    }
    static const QRegularExpression pullSecret(R"(\A(.*imagePullSecrets\[\d+\])\.name\z)");
    static const QRegularExpression variable(R"(\A(.*(?:[eE]nv\[\d+\]|\.value|\.value\[\d+\]))\.name\z)");
    for (const QString &key : present.settings.keys()) {
        if (const QRegularExpressionMatch match = variable.match(key);
            match.hasMatch() && !present.settings.contains(match.captured(1) + ".value"))
            keys << match.captured(1) + ".value";
        if (const QRegularExpressionMatch match = pullSecret.match(key); match.hasMatch())
            keys << match.captured(1) + u'.' + Path{"data", ".dockerconfigjson"}.text();
    }
    return keys;
}

Map withNullsFor(Map settings, const QStringList &keys)
{
    for (const QString &key : keys) {
        if (!settings.contains(key))
            settings.set(key, Value::null());
    }
    return settings;
}

Map changeableProperties(const ExtensionSpec &spec, const Map &open, const Map &secret)
{
    // PATCH takes a missing autoUpgradeMinorVersion for true, which would unpin the version.
    return {{"releaseTrain", spec.releaseTrain},
            {"autoUpgradeMinorVersion", spec.version.isEmpty()},
            {"version", spec.version.isEmpty() ? Value() : Value(spec.version)},
            {"configurationSettings", open},
            {"configurationProtectedSettings", secret}};
}

QStringList azExtension(const char *verb, const ArmId &cluster)
{
    return {"az",           "k8s-extension",  verb,         "--subscription", cluster.subscription, "--resource-group",
            cluster.group,  "--cluster-name", cluster.name, "--cluster-type", "managedClusters",    "--name",
            Extension::name};
}

} // namespace

Extension Extension::fromArm(const Value &resource)
{
    const Value &held = resource["properties"];
    const Value &home = held["scope"]["cluster"]["releaseNamespace"];
    Extension extension{.state = held["provisioningState"].string(),
                        .version = held[held["currentVersion"].isSet() ? "currentVersion" : "version"].string(),
                        .pinnedVersion =
                            held["autoUpgradeMinorVersion"] == false ? held["version"].string() : QString(),
                        .releaseTrain = held["releaseTrain"].string(),
                        .kubernetesNamespace = home.isSet() ? home.string() : operatorName};
    for (const auto &[key, value] : held["configurationProtectedSettings"].map()) {
        if (!value.isNull())
            extension.protectedKeys << key;
    }
    for (const auto &[key, value] : held["configurationSettings"].map()) {
        if (!value.isNull())
            extension.settings.set(key, value.display());
    }
    for (const Value &status : held["statuses"].list())
        extension.messages << status[status["message"].isSet() ? "message" : "code"].string();
    extension.messages << held["errorInfo"]["message"].string();
    extension.messages.removeAll(QString());
    return extension;
}

QString Extension::pathOn(const ArmId &cluster)
{
    return cluster.childPath("providers/Microsoft.KubernetesConfiguration/extensions", name);
}

bool Extension::isSettled() const
{
    return QStringList{"", "Succeeded", "Failed", "Canceled"}.contains(state, Qt::CaseInsensitive);
}

Value ExtensionSpec::creation() const
{
    Map properties = changeableProperties(*this, settings.open, settings.secret);
    properties.set("extensionType", extensionType);
    return Map{{"plan", marketplacePlan()}, {"properties", properties}};
}

Value ExtensionSpec::updateOf(const Extension &present) const
{
    return Map{{"properties", changeableProperties(*this, withNullsFor(settings.open, present.settings.keys()),
                                                   withNullsFor(settings.secret, possibleSecretKeys(present)))}};
}

QStringList manual::deployExtension(const ArmId &cluster, const ExtensionSpec &spec, bool exists,
                                    const QString &protectedFile)
{
    QStringList command = azExtension(exists ? "update" : "create", cluster) << "--release-train" << spec.releaseTrain;
    if (exists) {
        command << "--yes";
    } else {
        command << "--extension-type" << extensionType;
        for (const auto &[key, value] : marketplacePlan())
            command << "--plan-" + key << value.string();
    }
    if (!spec.version.isEmpty())
        command << "--auto-upgrade-minor-version"
                << "false"
                << "--version" << spec.version;
    if (!spec.settings.secret.isEmpty())
        command << "--config-protected-file" << protectedFile;
    if (!spec.settings.open.isEmpty())
        command << "--configuration-settings";
    for (const auto &[key, value] : spec.settings.open)
        command << key + u'=' + value.string();
    return command;
}

QStringList manual::showExtension(const ArmId &cluster)
{
    return azExtension("show", cluster);
}

QStringList manual::removeExtension(const ArmId &cluster)
{
    return azExtension("delete", cluster) << "--yes";
}

} // namespace pw
