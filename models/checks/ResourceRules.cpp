#include "checks/ResourceRules.h"

#include "base/Names.h"
#include "base/Spelling.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "cloud/IdentityForms.h"
#include "cloud/Regions.h"
#include "cloud/RegistrationKeys.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace pw {
namespace {

/// What a wrong value was probably meant to be. Only a certain one becomes a fix.
struct Meant {
    QString text;
    bool isCertain = true;
};

/// A provider that is misspelt has its own finding, and its other fields are held to the loosest rules.
Provider rulesFor(const CloudResource &resource)
{
    return resource.knownProvider().value_or(Provider::Generic);
}

Meant regionFor(Provider provider, const QString &text)
{
    const QString near = meantRegion(provider, text);
    return {near, sameLetters(near, text)};
}

/// One field of the map, and the findings about it. Only a field's first fault is reported.
class ResourceField {
public:
    ResourceField(const Value &spec, const char *name, Findings &findings)
        : key(name), label(labelOf(spec, name)), value(spec[name]), text(value.display()),
          m_origin(value.isAbsent() ? spec.origin().atKey() : value.origin()), m_findings(findings)
    {}

    void error(const char *rule, const QString &remedy, const Meant &meant = {}) const
    {
        add(Severity::Error, rule, Tr::tr("%1 cannot be “%2”. %3").arg(label, text, remedy), meant);
    }
    void warning(const char *rule, const QString &remedy, const Meant &meant = {}) const
    {
        add(Severity::Warning, rule, Tr::tr("%1 is “%2”. %3").arg(label, text, remedy), meant);
    }
    void add(Severity severity, const char *rule, const QString &message, const Meant &meant = {}) const
    {
        if (std::ranges::count(m_findings, Path{key}, &Finding::path) > 0)
            return;
        m_findings.push_back({rule, severity, message, m_origin, {key}, {}});
        if (meant.text.isEmpty() || meant.text == text)
            return;
        m_findings.back().message += u' ' + Tr::tr("Did you mean %1?").arg(meant.text);
        if (meant.isCertain)
            m_findings.back().fix = Fix{Tr::tr("Change to %1").arg(meant.text), -1, {Edit::set({key}, meant.text)}, {}};
    }
    /// Reports a missing value, and tells whether there is one.
    [[nodiscard]] bool require(const QString &what) const
    {
        if (text.isEmpty())
            add(Severity::Error, "resource-required", Tr::tr("%1 is required. %2").arg(label, what));
        return !text.isEmpty();
    }
    [[nodiscard]] QRegularExpressionMatch match(const char *pattern) const
    {
        return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(pattern))).match(text);
    }
    [[nodiscard]] bool matches(const char *pattern) const { return matchesWhole(text, pattern); }

    QString key;
    /// The key as the file for its control plane spells it.
    QString label;
    Value value;
    QString text;

private:
    static QString labelOf(const Value &spec, const QString &name)
    {
        const auto *registered =
            std::ranges::find_if(registrationKeys, [&](const RegistrationKey &each) { return name == each.key; });
        return registered == registrationKeys.end() || CloudResource::from(spec).isInArm() ? name : registered->path;
    }

    Origin m_origin;
    Findings &m_findings;
};

void checkFieldText(const ResourceField &field)
{
    if (!field.value.isNil() && !field.value.isString()) {
        field.add(Severity::Error, "resource-parameter",
                  Tr::tr("%1 must be text in quotes, but it is %2.").arg(field.label, field.value.typeName()));
    } else if (field.matches(R"(.*(<[A-Za-z][^>]*>|\$\{.*\}|\$\(.*\)|\{\{.*\}\}|\$[A-Z]).*|\$[A-Za-z_]\w*)")) {
        field.add(Severity::Error, "placeholder",
                  Tr::tr("%1 still holds the placeholder %2. Put in the real value.").arg(field.label, field.text));
    } else if (field.text != field.text.trimmed()) {
        field.error("stray-space", Tr::tr("It starts or ends with white space."), {field.text.trimmed()});
    }
}

void checkResourceNames(const ResourceField &cloud, const ResourceField &name)
{
    constexpr const char *form = "[a-zA-Z0-9_-]{1,256}";
    const QString rule = Tr::tr("Use up to 256 letters, digits, dashes and underscores.");
    if (cloud.text.contains(u'/')) {
        cloud.error("resource-name", Tr::tr("It is only the last segment of the cloud's ARM ID."),
                    {cloud.text.section(u'/', -1, -1, QString::SectionSkipEmpty)});
    } else if (cloud.require(Tr::tr("It is the last segment of the cloud's ARM ID.")) && !cloud.matches(form)) {
        cloud.error("resource-name", rule);
    }
    if (name.require(rule) && !name.matches(form))
        name.error("resource-name", rule);
}

void checkControlPlane(const ResourceField &plane)
{
    const QUrl url(plane.text, QUrl::StrictMode);
    const bool isSafe = url.scheme() == u"https" || (url.scheme() == u"http" && names::isLoopbackHost(url.host()));
    if (!isSafe || !plane.matches(R"(\w+://[\w.:-]+/?)"))
        plane.error("control-plane-url", Tr::tr("A control plane is https:// and a host, with no path."));
}

void checkResourceProvider(const ResourceField &provider)
{
    const QString rule = Tr::tr("It is exactly Azure, AWS, GCP or Generic.");
    if (!provider.require(rule) || providerInResource(provider.text))
        return;
    provider.error("resource-provider", rule, {meantProvider(provider.text, CloudResource::providers())});
}

void checkKnownRegion(const ResourceField &field, const char *rule, Provider provider, const QString &what)
{
    const QStringList known = knownRegions(provider);
    if (known.isEmpty() || known.contains(field.text))
        return;
    if (!looksLikeRegionOf(provider, field.text))
        field.error(rule, what, regionFor(provider, field.text));
    else
        field.warning(rule, Tr::tr("Podwright knows no such %1 region.").arg(resourceSpelling(provider)),
                      regionFor(provider, field.text));
}

void checkResourceLocation(const ResourceField &location)
{
    const QString what = Tr::tr("It is the Azure region of the cloud, such as westus2, wherever compute runs.");
    if (!location.require(what))
        return;
    // ARM accepts a display name here, though not in region.
    if (const QString plain = plainAzureRegion(location.text);
        plain != location.text && knownRegions(Provider::Azure).contains(plain))
        location.warning("resource-location", Tr::tr("Azure writes it in lower case, without spaces."), {plain});
    checkKnownRegion(location, "resource-location", Provider::Azure, what);
}

void checkRegionForm(const ResourceField &region, Provider provider)
{
    constexpr int longest = 35;
    if (region.text.size() > longest || !region.matches("[a-z0-9]+(-[a-z0-9]+)*"))
        region.error("resource-region",
                     Tr::tr("Use up to 35 lower-case letters and digits, with single dashes between them."),
                     regionFor(provider, region.text));
}

void checkResourceRegions(const ResourceField &region, const ResourceField &bucketRegion, const CloudResource &resource)
{
    const Provider provider = rulesFor(resource);
    const QString what = Tr::tr("It is not a region of %1.").arg(resource.provider);
    if (region.require(Tr::tr("It is the region where the cluster runs."))) {
        checkRegionForm(region, provider);
        checkKnownRegion(region, "resource-region", provider, what);
    }
    if (bucketRegion.text.isEmpty())
        return;
    checkRegionForm(bucketRegion, provider);
    // Google has multi-regions such as "eu", and S3-compatible storage names its own.
    const bool isFree = provider == Provider::Gcp ? !bucketRegion.text.contains(u'-') && bucketRegion.text.size() < 6
                                                  : !resource.isAzure() && !resource.endpoint.isEmpty();
    if (!isFree)
        checkKnownRegion(bucketRegion, "resource-region", provider, what);
}

void checkAzureContainer(const ResourceField &bucket, const QString &scheme)
{
    const QRegularExpressionMatch parts = bucket.match(R"(\w+://([^@]+)(?:@([^.@]+)\.([^.@]+)\.([^@]+))?)");
    const QString container = parts.captured(1);
    static const QRegularExpression containerForm(R"(\A(?=.{3,63}\z)[a-z0-9]+(-[a-z0-9]+)*\z)");
    static const QRegularExpression accountForm(R"(\A[a-z0-9]{3,24}\z)");
    if (!parts.hasMatch() || (scheme == u"abfss") == parts.captured(2).isEmpty()) {
        bucket.error("resource-bucket",
                     Tr::tr("Write abfss://CONTAINER@ACCOUNT.dfs.core.windows.net or azure://CONTAINER."));
    } else if (!containerForm.match(container).hasMatch()) {
        bucket.error("resource-bucket",
                     Tr::tr("A container's name has 3 to 63 lower-case letters, digits and single dashes."));
    } else if (scheme == u"abfss" && !accountForm.match(parts.captured(2)).hasMatch()) {
        bucket.error("resource-bucket", Tr::tr("A storage account's name has 3 to 24 lower-case letters and digits."));
    } else if (scheme == u"abfss" && parts.captured(3) != u"dfs") {
        bucket.warning("resource-bucket", Tr::tr("An abfss address names the account's dfs host."),
                       {"abfss://" + container + u'@' + parts.captured(2) + ".dfs." + parts.captured(4)});
    }
}

/// Empty where any will do.
QStringList bucketSchemesOn(Provider provider)
{
    switch (provider) {
    case Provider::Azure:
        return {"abfss", "azure"};
    case Provider::Aws:
        return {"s3"};
    case Provider::Gcp:
        return {"gs"};
    case Provider::Generic:
        return {};
    }
    Q_UNREACHABLE();
}

void checkResourceBucket(const ResourceField &bucket, Provider provider)
{
    const QStringList schemes = bucketSchemesOn(provider);
    const QString form = provider == Provider::Azure
                             ? Tr::tr("Write abfss://CONTAINER@ACCOUNT.dfs.core.windows.net or azure://CONTAINER.")
                             : Tr::tr("Write it as %1://BUCKET.").arg(schemes.value(0, "s3"));
    if (!bucket.require(form))
        return;
    const QRegularExpressionMatch parts = bucket.match(R"(([a-z][a-z0-9+.-]*)://([^/?#\s]+)([/?#].*)?)");
    const QString scheme = parts.captured(1);
    if (!parts.hasMatch() || (!schemes.isEmpty() && !schemes.contains(scheme))) {
        const QRegularExpressionMatch portal = bucket.match(R"(https://(\w+)\.(?:blob|dfs)\.([\w.]+)/([\w-]+)/?)");
        const QRegularExpressionMatch bare = bucket.match("(?:arn:aws:s3:::)?([a-z0-9][a-z0-9._-]+)");
        bucket.error("resource-bucket", form,
                     {provider == Provider::Azure && portal.hasMatch()
                          ? "abfss://" + portal.captured(3) + u'@' + portal.captured(1) + ".dfs." + portal.captured(2)
                      : schemes.size() == 1 && bare.hasMatch() ? schemes.first() + "://" + bare.captured(1)
                                                               : QString()});
    } else if (!parts.captured(3).isEmpty()) {
        const QString remedy = Tr::tr("It names the bucket only, with nothing after it.");
        const Meant meant{scheme + "://" + parts.captured(2)};
        parts.captured(3) == u"/" ? bucket.warning("resource-bucket", remedy, meant)
                                  : bucket.error("resource-bucket", remedy, meant);
    } else if (provider == Provider::Azure) {
        checkAzureContainer(bucket, scheme);
    } else if (!schemes.isEmpty()
               && !bucket.matches(R"(s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]|gs://[a-z0-9][a-z0-9._-]{1,220}[a-z0-9])")) {
        bucket.warning("resource-bucket",
                       Tr::tr("A bucket's name has 3 to 63 lower-case letters, digits, dots and dashes."));
    }
}

void checkResourceEndpoint(const ResourceField &endpoint, const CloudResource &resource)
{
    static const QRegularExpression accountHost(R"(\Aabfss://[^@]+@(\w+)\.\w+\.([\w.]+)/?\z)");
    const QRegularExpressionMatch account = accountHost.match(resource.bucket);
    const QString implied = resource.isAzure() && account.hasMatch()
                                ? "https://" + account.captured(1) + ".blob." + account.captured(2)
                                : QString();
    if (endpoint.text.isEmpty()) {
        if (resource.isAzure() && resource.isInArm())
            endpoint.add(
                Severity::Error, "resource-endpoint",
                Tr::tr("%1 is required on Azure. It is the storage account's blob endpoint.").arg(endpoint.label),
                {implied});
        return;
    }
    const QUrl url(endpoint.text.contains("://") ? endpoint.text : "https://" + endpoint.text, QUrl::StrictMode);
    const QString origin = url.host().isEmpty() ? QString()
                                                : (resource.isAzure() ? "https" : url.scheme()) + "://"
                                                      + url.adjusted(QUrl::RemoveUserInfo).authority();
    const QString bare = Tr::tr("It is a scheme and a host, with no path, query or credentials.");
    if (endpoint.text.contains(u'@') || endpoint.text.contains(u'?')) {
        // The text may hold a key or a signature, so it is not repeated.
        endpoint.add(Severity::Error, "resource-endpoint",
                     Tr::tr("%1 holds credentials or a query. %2").arg(endpoint.label, bare), {origin});
    } else if (resource.isAzure() && endpoint.text.contains("://") && url.scheme() != u"https") {
        endpoint.error("resource-endpoint", Tr::tr("On Azure it starts with https://."), {origin});
    } else if (origin.isEmpty() || !sameInArm(origin, resource.normalized().endpoint)) {
        endpoint.error("resource-endpoint", bare, {origin});
    } else if (endpoint.text.endsWith(u'/')) {
        endpoint.warning("resource-endpoint",
                         Tr::tr("Azure may accept the final slash, and job logs are then lost for good."), {origin});
    } else if (!implied.isEmpty() && origin != implied && url.host().contains(".core.")) {
        endpoint.warning("resource-endpoint", Tr::tr("That is not the blob endpoint of the bucket's storage account."),
                         {implied, false});
    } else if (isPublicCloud(resource.knownProvider()) && !resource.isAzure()
               && url.host().endsWith(".core.windows.net")) {
        endpoint.warning("resource-endpoint",
                         Tr::tr("On %1, leave it empty unless the storage is S3-compatible.").arg(resource.provider));
    }
}

void checkResourceIdentity(const ResourceField &identity, const CloudResource &resource)
{
    const std::optional<Provider> provider = resource.knownProvider();
    const QString need = resource.isAzure() ? Tr::tr("On Azure it is the managed identity's principal ID, a GUID.")
                                            : identityRuleOn(rulesFor(resource));
    if (provider == Provider::Generic && !identity.text.isEmpty()) {
        identity.add(
            Severity::Warning, "resource-identity",
            Tr::tr(
                "%1 is not used with the provider Generic, whose operator signs in with a CLI token. Leave it empty.")
                .arg(identity.label));
    }
    if (!isPublicCloud(provider) || !identity.require(need))
        return;
    if (!isIdentityOn(rulesFor(resource), identity.text)) {
        identity.error("resource-identity", need);
    } else if (identity.matches("[0-]+")) {
        identity.warning("placeholder", Tr::tr("That is the guide's example. Put in the real principal ID."));
    } else if (identity.text.contains("::123456789012:")) {
        identity.add(Severity::Info, "placeholder",
                     Tr::tr("123456789012 is the account of AWS's examples. Put in your own."));
    }
}

void checkClientId(const ResourceField &clientId, const CloudResource &resource)
{
    if (!resource.isAzure() || clientId.text.isEmpty())
        return;
    if (!isGuid(clientId.text))
        clientId.error("resource-identity", identityRuleOn(Provider::Azure));
    else if (sameInArm(clientId.text, resource.identity))
        clientId.error("resource-identity", Tr::tr("The client ID and the principal ID are two different GUIDs."));
}

} // namespace

Findings checkResourceFields(const Value &spec)
{
    Findings findings;
    const auto field = [&](const char *key) { return ResourceField(spec, key, findings); };
    const CloudResource resource = CloudResource::from(spec);
    for (const CloudResource::Field &parameter : CloudResource::parameters())
        checkFieldText(field(parameter.key));
    if (resource.isInArm()) {
        checkResourceNames(field("cloudName"), field("resourceName"));
        checkResourceLocation(field("location"));
    } else {
        checkFieldText(field("project"));
        checkFieldText(field("tenantId"));
        checkControlPlane(field("controlPlane"));
    }
    checkResourceProvider(field("provider"));
    checkResourceRegions(field("region"), field("cloudStorageBucketRegion"), resource);
    checkResourceBucket(field("cloudStorageBucketName"), rulesFor(resource));
    checkResourceEndpoint(field("cloudStorageBucketEndpoint"), resource);
    checkResourceIdentity(field("anyscaleOperatorIamIdentity"), resource);
    checkClientId(field("clientId"), resource);
    return findings;
}

Result<void> requireValid(const Value &spec)
{
    for (const Finding &finding : checkResourceFields(spec)) {
        if (finding.severity == Severity::Error)
            return failure("invalid-resource", finding.message, {}, finding.origin);
    }
    return {};
}

} // namespace pw
