#include "operations/azure/Extension.h"

#include "chart/values/KeyCatalogue.h"
#include "cloud/CloudResource.h"
#include "remote/azure/ArmClient.h"

#include <QRegularExpression>

namespace pw {
namespace {

Map withCleared(Map settings, const QStringList &keys, const Value &blank)
{
    for (const QString &key : keys) {
        if (!settings.contains(key))
            settings.set(key, blank);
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
    return {"az",          "k8s-extension",  verb,         "--subscription", cluster.subscription, "--resource-group",
            cluster.group, "--cluster-name", cluster.name, "--cluster-type", "managedClusters"};
}

} // namespace

QStringList staleSecretKeys(const Extension &present, const Map &wanted, bool includesGuesses)
{
    QStringList keys = present.protectedKeys;
    for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys()) {
        if (key.isSecret && includesGuesses)
            keys << key.path.text();
    }
    // Left behind, an entry's secret would pass to whichever entry takes its place in the list.
    static const QRegularExpression pullSecret(R"(\A(.*imagePullSecrets\[\d+\])\.name\z)");
    static const QRegularExpression variable(R"(\A(.*(?:[eE]nv\[\d+\]|\.value|\.value\[\d+\]))\.name\z)");
    for (const auto &[key, name] : present.settings) {
        const bool goes = includesGuesses || wanted[key] != name;
        const QRegularExpressionMatch entry = variable.match(key);
        if (const QString value = entry.captured(1) + ".value";
            entry.hasMatch() && !present.settings.contains(value) && (goes || wanted.contains(value)))
            keys << value;
        if (const QRegularExpressionMatch match = pullSecret.match(key); match.hasMatch() && goes)
            keys << match.captured(1) + u'.' + Path{"data", ".dockerconfigjson"}.text();
    }
    keys.removeDuplicates();
    return keys;
}

Extension Extension::fromArm(const Value &resource)
{
    const Value &held = resource["properties"];
    const Value &home = held["scope"]["cluster"]["releaseNamespace"];
    Extension extension{.name = resource["name"].string(),
                        .type = held["extensionType"].string(),
                        .state = held["provisioningState"].string(),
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

QString Extension::listPathOn(const ArmId &cluster)
{
    return armPath(cluster.path() + "/providers/Microsoft.KubernetesConfiguration/extensions", apiVersion);
}

QString Extension::pathOn(const ArmId &cluster) const
{
    return armPath(cluster.childPath("providers/Microsoft.KubernetesConfiguration/extensions", name), apiVersion);
}

bool Extension::isOperator() const
{
    return sameInArm(type, ExtensionSpec{.isPreview = isPreview()}.type());
}

bool Extension::isSettled() const
{
    return QStringList{"", "Succeeded", "Failed", "Canceled"}.contains(state, Qt::CaseInsensitive);
}

QString ExtensionSpec::type() const
{
    return isPreview ? "preview." + extensionType.toLower() : extensionType;
}

Value ExtensionSpec::creation() const
{
    Map properties = changeableProperties(*this, settings.open, settings.secret);
    properties.set("extensionType", type());
    properties.set("scope", Map{{"cluster", Map{{"releaseNamespace", kubernetesNamespace}}}});
    return Map{{"plan", marketplacePlan()}, {"properties", properties}};
}

Value ExtensionSpec::updateOf(const Extension &present) const
{
    return Map{
        {"properties", changeableProperties(*this, withCleared(settings.open, present.settings.keys(), Value::null()),
                                            withCleared(settings.secret, clearedSecrets, ""))}};
}

QStringList manual::deployExtension(const ArmId &cluster, const ExtensionSpec &spec, bool exists,
                                    const QString &protectedFile)
{
    QStringList command = azExtension(exists ? "update" : "create", cluster)
                          + QStringList{"--name", spec.name, "--release-train", spec.releaseTrain};
    if (exists) {
        command << "--yes";
    } else {
        command << "--extension-type" << spec.type() << "--release-namespace" << spec.kubernetesNamespace;
        for (const auto &[key, value] : spec.marketplacePlan())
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

QStringList manual::showExtension(const ArmId &cluster, const QString &name)
{
    return azExtension("show", cluster) << "--name" << name;
}

QStringList manual::findExtension(const ArmId &cluster)
{
    // Azure gives the type back in lower case, or as it was sent.
    const QString query =
        QStringLiteral("[?ends_with(extensionType, '%1') || ends_with(extensionType, '%2')].name | [0]")
            .arg(extensionType.toLower(), extensionType);
    return azExtension("list", cluster) + QStringList{"--query", query, "-o", "tsv"};
}

QStringList manual::removeExtension(const ArmId &cluster, const QString &name)
{
    return azExtension("delete", cluster) << "--name" << name << "--yes";
}

QStringList manual::acceptTerms(const QString &subscription, const ExtensionSpec &spec)
{
    const Map plan = spec.marketplacePlan();
    return {"az",
            "vm",
            "image",
            "terms",
            "accept",
            "--subscription",
            subscription,
            "--publisher",
            plan["publisher"].string(),
            "--offer",
            plan["product"].string(),
            "--plan",
            plan["name"].string()};
}

} // namespace pw
