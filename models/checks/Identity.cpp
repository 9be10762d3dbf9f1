#include "base/Names.h"
#include "base/Spelling.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "chart/values/Credentials.h"
#include "chart/values/LayerEdit.h"
#include "checks/Checks.h"
#include "checks/UserSetting.h"
#include "cloud/CloudResource.h"
#include "cloud/IdentityForms.h"

#include <QRegularExpression>
#include <QUrl>

namespace pw {
namespace {

void checkProvider(Report &report)
{
    const UserSetting provider(report, "global.cloudProvider");
    if (providerInValues(provider.text) || report.covers(provider.path)
        || report.values.effective.at(provider.path.parent()).isAbsent())
        return;
    if (!provider.value.isSet()) {
        const bool isOverlay = !report.values.get("global.cloudDeploymentId").isSet();
        report.add(
            isOverlay ? Severity::Warning : Severity::Error, "provider", provider.path,
            Tr::tr("%1 is not set, so the chart writes no identity, spot or GPU patches for any provider. Set it "
                   "here, or supply it from another values file or with --set %1=….")
                .arg(provider.name));
        return;
    }
    QStringList providers;
    for (const Provider each : allProviders)
        providers << valuesSpelling(each);
    const QString meant = meantProvider(provider.text, providers);
    Report::Entry entry =
        report.error("provider", provider.path,
                     Tr::tr("%1 is “%2”, which the chart does not know, so it drops the provider's identity, spot and "
                            "GPU patches. Write %3.")
                         .arg(provider.name, provider.text, meant.isEmpty() ? providers.join(Tr::tr(" or ")) : meant));
    if (!meant.isEmpty())
        entry.fixTo(meant);
}

void checkResourceId(Report &report)
{
    const UserSetting id(report, "global.cloudDeploymentId");
    if (!id.isOpen || matchesWhole(id.text, "cld[a-z]+_[A-Za-z0-9_]+"))
        return;
    const bool isAnotherId = id.text.startsWith("cld_") || id.text.contains(u'/') || id.text.startsWith("aph0_");
    report.add(
        isAnotherId ? Severity::Error : Severity::Warning, "cloud-resource-id", id.path,
        Tr::tr(
            "%1 is “%2”, but a cloud resource's ID starts with cldrsrc_. It is neither the cloud's ID nor an ARM ID.")
            .arg(id.name, id.text));
}

void checkOperatorIdentity(Report &report, Provider provider)
{
    const UserSetting identity(report, "global.auth.iamIdentity");
    const UserSetting token(report, "global.auth.anyscaleCliToken");
    const QString need = isIdentityOn(provider, identity.text) ? QString() : identityRuleOn(provider);
    if (identity.isOpen && !need.isEmpty())
        report.error("identity-format", identity.path,
                     Tr::tr("%1 cannot be “%2”. %3").arg(identity.name, identity.text, need));

    if (!report.values.get("global.cloudDeploymentId").isSet())
        return;
    const bool hasKeys = report.values.get("credentialMount.aws.enabled").isSet()
                         || report.values.get("credentialMount.gcp.enabled").isSet();
    if (token.value.isSet()) {
        // On the other clouds, the node's own identity stands in.
        if (provider == Provider::Azure && !identity.value.isSet() && !hasKeys)
            report.warning("no-credentials", identity.path,
                           Tr::tr("The token signs in to the control plane, but without %1 the operator has no "
                                  "workload identity, and fails on its storage. %2")
                               .arg(identity.name, need));
    } else if (provider == Provider::Generic) {
        report.warning("no-credentials", token.path,
                       Tr::tr("With the provider generic, the operator signs in with %1, which is not set. "
                              "Set it, or pass it with --set when you deploy.")
                           .arg(token.name));
    } else if (!identity.value.isSet() && !need.isEmpty() && !hasKeys) {
        report.warning("no-credentials", identity.path,
                       Tr::tr("Neither %1 nor %2 is set, so the operator may have no way to sign in. %3")
                           .arg(identity.name, token.name, need));
    }
}

void checkToken(Report &report)
{
    const UserSetting token(report, "global.auth.anyscaleCliToken");
    static const QRegularExpression wrapped(
        R"(\A\s*(?:Bearer\s+|(?:export\s+)?ANYSCALE_CLI_TOKEN=)?["']?([^\s"']+)["']?\s*\z)");
    const QString bare = token.isOpen ? wrapped.match(token.text).captured(1) : token.text;
    if (bare == token.text)
        return;
    Report::Entry entry = report.error("token-format", token.path,
                                       Tr::tr("%1 holds more than the token: white space, quotes or a prefix. "
                                              "Keep only the token itself.")
                                           .arg(token.name));
    if (!bare.isEmpty())
        entry.fixTo(bare);
}

void checkAwsRegion(Report &report)
{
    const UserSetting region(report, report.values.layout() == Layout::Flat ? "global.region" : "global.aws.region");
    constexpr const char *form = R"([a-z]{2,4}(-[a-z]+){1,2}-\d{1,2})";
    if (!region.isOpen || matchesWhole(region.text, form))
        return;
    static const QRegularExpression nearly(R"(\A([a-z]{2}(?:-[a-z]+){1,2})-?(\d)[a-z]?\z)");
    const QRegularExpressionMatch match = nearly.match(region.text.toLower().replace(u'_', u'-'));
    const QString meant = match.hasMatch() ? match.captured(1) + u'-' + match.captured(2) : QString();
    Report::Entry entry =
        report.error("region-format", region.path,
                     Tr::tr("%1 is “%2”, which is not an AWS region such as us-west-2.").arg(region.name, region.text)
                         + didYouMean(meant));
    if (!meant.isEmpty())
        entry.fixTo(meant);
}

void checkControlPlane(Report &report)
{
    const UserSetting setting(report, "global.controlPlaneURL");
    if (!setting.isOpen)
        return;
    const QUrl url(setting.text.contains("://") ? setting.text : "https://" + setting.text, QUrl::StrictMode);

    const QString meant = (names::isLoopbackHost(url.host()) ? url.scheme() : "https") + "://" + url.authority();
    const QString near = nearestSpelling(meant, {anyscaleControlPlane, azureControlPlane});
    if (!url.isValid() || url.host().isEmpty() || meant.compare(setting.text, Qt::CaseInsensitive) != 0) {
        Report::Entry entry = report.error(
            "control-plane-url", setting.path,
            Tr::tr("%1 is “%2”, but it must be https:// and a host, with no path.").arg(setting.name, setting.text));
        if (url.isValid() && !url.host().isEmpty())
            entry.fixTo(meant);
    } else if (!near.isEmpty() && near != meant && !meant.endsWith(".anyscale.com")) {
        report.warning("control-plane-url", setting.path,
                       Tr::tr("%1 is “%2”, which is not Anyscale's.").arg(setting.name, setting.text)
                           + didYouMean(near));
    }
}

void checkAudience(Report &report)
{
    const UserSetting audience(report, "global.auth.audience");
    const UserSetting url(report, "global.controlPlaneURL");
    const bool usesToken = report.values.get("global.auth.anyscaleCliToken").isSet();
    if (audience.path.isEmpty() || usesToken)
        return;
    if (!audience.value.isSet() && url.text == azureControlPlane) {
        report
            .warning("audience", audience.path,
                     Tr::tr("On AKS with Azure's control plane the operator needs %1 to sign in. Set it to %2.")
                         .arg(audience.name, azureTokenAudience))
            .at(url.value.origin())
            .fixTo(azureTokenAudience);
    } else if (audience.isOpen && !audience.text.endsWith("/.default")) {
        report.warning(
            "audience", audience.path,
            Tr::tr("%1 is a scope and ends in /.default, as %2 does.").arg(audience.name, azureTokenAudience));
    } else if (audience.text == azureTokenAudience && !url.value.isSet()) {
        report
            .warning("control-plane-url", url.path,
                     Tr::tr("The audience is that of Azure's control plane, but %1 is not set, so the operator "
                            "calls another one. Set it to %2.")
                         .arg(url.name, azureControlPlane))
            .at(audience.value.origin())
            .fixTo(azureControlPlane)
            .asGuess();
    }
}

void checkCredentialMount(Report &report, const QByteArray &section)
{
    const UserSetting enabled(report, (section + ".enabled").constData());
    const UserSetting create(report, (section + ".createSecret.create").constData());
    if (create.isOpen && !enabled.value.isSet())
        report.warning("setting-unused", create.path,
                       Tr::tr("%1 has no effect while %2 is off. Turn that on too.").arg(create.name, enabled.name));
    for (const char *key : {".fromSecret.operatorMountPath", ".fromSecret.podMountPath"}) {
        if (const UserSetting folder(report, (section + key).constData());
            folder.isOpen && !folder.text.startsWith(u'/'))
            report.error(
                "bad-name", folder.path,
                Tr::tr("%1 cannot be “%2”. %3").arg(folder.name, folder.text, Tr::tr("Start the path with a slash.")));
    }
    const UserSetting key(report, (section + ".createSecret.keyJsonB64").constData());
    if (key.isOpen && !secretBytesOf(key.text.simplified().remove(u' '))) {
        Report::Entry entry =
            report.error("token-format", key.path, Tr::tr("%1 is not base64. Encode the key file.").arg(key.name));
        if (key.text.trimmed().startsWith(u'{'))
            entry.fixTo(QString::fromLatin1(key.text.toUtf8().toBase64()));
    } else if (key.isOpen && !secretBytesOf(key.text)) {
        report
            .error("token-format", key.path,
                   Tr::tr("%1 has spaces inside its base64, as a folded block gives it. Write it as one word.")
                       .arg(key.name))
            .fixTo(key.text.simplified().remove(u' '));
    }
    if (const UserSetting endpoint(report, (section + ".createSecret.endpointUrl").constData());
        endpoint.isOpen && !endpoint.text.contains("://"))
        report.error(
            "bad-address", endpoint.path,
            Tr::tr("%1 is “%2”, but it must start with https:// or http://.").arg(endpoint.name, endpoint.text));
}

} // namespace

void checkIdentity(Report &report)
{
    const std::optional<Provider> provider = report.values.provider();
    checkProvider(report);
    checkResourceId(report);
    if (provider)
        checkOperatorIdentity(report, *provider);
    checkToken(report);
    checkControlPlane(report);
    if (provider == Provider::Aws)
        checkAwsRegion(report);
    if (provider == Provider::Azure)
        checkAudience(report);
    for (const char *section : {"credentialMount.aws", "credentialMount.gcp"})
        checkCredentialMount(report, section);
}

} // namespace pw
