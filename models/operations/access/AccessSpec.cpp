#include "operations/access/AccessSpec.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "cloud/Regions.h"
#include "operations/Fingerprint.h"
#include "operations/azure/Cors.h"
#include "operations/azure/ImpliedValues.h"

namespace pw {
namespace {

struct NameRules {
    const char *bucket;
    const char *identity;
    QString bucketRule;
    QString identityRule;
};

NameRules nameRulesOn(Provider provider)
{
    const char *bucket = "[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]";
    const QString bucketRule = Tr::tr("A bucket's name has 3 to 63 lower-case letters, digits, dots and dashes.");
    if (provider == Provider::Aws)
        return {bucket, R"(\w[\w+=,.@-]{0,63})", bucketRule,
                Tr::tr("A role's name has up to 64 letters, digits and the signs _+=,.@-.")};
    if (provider == Provider::Gcp)
        return {"[a-z0-9][a-z0-9._-]{1,61}[a-z0-9]", R"([a-z][a-z0-9-]{4,28}[a-z0-9](@[a-z0-9.-]+)?)", bucketRule,
                Tr::tr("A service account's name has 6 to 30 lower-case letters, digits and dashes.")};
    return {"[a-z0-9]{3,24}", R"([A-Za-z0-9][\w-]{2,127})",
            Tr::tr("A storage account's name has 3 to 24 lower-case letters and digits."),
            Tr::tr("A managed identity's name has 3 to 128 letters, digits, dashes and underscores.")};
}

QString slugOf(const QString &text, int longest)
{
    static const QRegularExpression unfit("[^a-z0-9]+");
    return text.toLower().replace(unfit, " ").left(longest).trimmed().replace(u' ', u'-');
}

} // namespace

AccessSpec AccessSpec::of(const CloudResource &resource, const Environment &environment)
{
    AccessSpec spec{.provider = resource.knownProvider().value_or(Provider::Generic),
                    .owner = resource.knownProvider() == Provider::Gcp ? resource.project : QString(),
                    .kubernetesNamespace = environment.target.kubernetesNamespace,
                    .serviceAccount = operatorAccountIn(Values::read(environment.values)),
                    .origin = resource.console()};
    spec.takeCluster(environment.target.context);
    if (resource.isAzure())
        spec.takeCluster(resource.aksCluster.isEmpty() ? environment.target.aksCluster : resource.aksCluster);
    if (!resource.region.isEmpty())
        spec.region = resource.region;
    spec.takeBucket(resource.bucket);
    if (resource.bucket.startsWith("azure://"))
        spec.bucket = storageAccountOf(resource);
    spec.takeIdentity(resource.identityId.isEmpty() ? resource.identity : resource.identityId);
    return spec;
}

void AccessSpec::takeCluster(const QString &text)
{
    static const std::array<QRegularExpression, 5> forms{
        QRegularExpression(R"(\Aarn:[\w-]+:eks:(?<region>[\w-]+):(?<owner>\d+):cluster/(?<name>.+)\z)"),
        QRegularExpression(R"(\A(?:.+@)?(?<name>[\w-]+)\.(?<region>[\w-]+)\.eksctl\.io\z)"),
        QRegularExpression(R"(\Agke_(?<owner>[^_]+)_(?<region>[a-z]+-[a-z]+\d+)(?:-[a-z])?_(?<name>.+)\z)"),
        QRegularExpression(
            R"(\Aprojects/(?<owner>[^/]+)/\w+/(?<region>[a-z]+-[a-z]+\d+)(?:-[a-z])?/clusters/(?<name>.+)\z)"),
        QRegularExpression(
            R"((?i)\A/subscriptions/(?<owner>[^/]+)/resourceGroups/(?<group>[^/]+)/.+/(?<name>[^/]+)\z)")};
    if (text.trimmed().isEmpty())
        return;
    cluster = text.trimmed();
    for (const QRegularExpression &form : forms) {
        const QRegularExpressionMatch match = form.match(text.trimmed());
        for (const auto &[name, member] : {std::pair("name", &AccessSpec::cluster),
                                           {"owner", &AccessSpec::owner},
                                           {"region", &AccessSpec::region},
                                           {"group", &AccessSpec::group}}) {
            if (!match.captured(name).isEmpty())
                this->*member = match.captured(name);
        }
    }
}

void AccessSpec::takeContext(const KubeContext &context)
{
    takeCluster(context.name);
    const QStringList arguments = stringsOf(context.exec["args"]);
    for (const auto &[option, member] : {std::pair("--cluster-name", &AccessSpec::cluster),
                                         {"--region", &AccessSpec::region},
                                         {"--profile", &AccessSpec::profile}}) {
        if (arguments.contains("get-token") && arguments.contains(option))
            this->*member = arguments.value(arguments.indexOf(option) + 1);
    }
    for (const Value &variable : context.exec["env"].list()) {
        if (variable["name"] == "AWS_PROFILE")
            profile = variable["value"].display();
    }
}

void AccessSpec::takeBucket(const QString &text)
{
    const QString name = withoutTrailingSlashes(text.trimmed()).section("://", -1);
    if (name.isEmpty())
        return;
    const bool namesContainer = name.contains(u'@') || text.startsWith("azure://");
    if (namesContainer)
        container = name.section(u'@', 0, 0);
    bucket = namesContainer ? name.section(u'@', 1).section(u'.', 0, 0) : name;
}

void AccessSpec::takeIdentity(const QString &text)
{
    if (!text.trimmed().isEmpty())
        identity = text.trimmed().section(u'/', -1);
}

AccessSpec AccessSpec::named() const
{
    AccessSpec spec = *this;
    // People name a zonal GKE cluster by its zone, and an Azure region as the portal shows it.
    if (provider != Provider::Aws)
        spec.region = provider == Provider::Gcp ? region.section(u'-', 0, 1) : plainAzureRegion(region);
    // Buckets share one space of names across all customers, and roles one across all regions.
    const QString digest = digestOf(List{owner.toLower(), group.toLower(),
                                         provider == Provider::Azure ? QString() : spec.region, cluster.toLower()});
    if (bucket.isEmpty())
        spec.bucket = provider == Provider::Azure ? "anyscale" + digest.left(12)
                                                  : "anyscale-" + slugOf(cluster, 40) + u'-' + digest.left(8);
    if (identity.isEmpty())
        spec.identity = "anyscale-" + slugOf(cluster, provider == Provider::Gcp ? 14 : 40) + u'-' + digest.left(6);
    return spec;
}

Result<void> AccessSpec::validate() const
{
    if (!isPublicCloud(provider))
        return failure("usage", Tr::tr("A bucket and an identity are made on aws, gcp and azure only."),
                       Tr::tr("Choose one of these providers."));
    if (cluster.isEmpty())
        return failure("usage", Tr::tr("The cluster is not named."), Tr::tr("Give its name, its ARN or its ARM ID."));
    const NameRules rules = nameRulesOn(provider);
    const QString plain = Tr::tr("Use letters, digits, dots, dashes and underscores.");
    const std::array<std::tuple<QString, const char *, QString>, 10> checks{
        {{cluster, R"(\w[\w.-]*)", plain},
         {owner, R"(\w[\w.:-]*)", plain},
         {group, R"([^/\\"'\s]+)", plain},
         {region, "[a-z0-9]+(-[a-z0-9]+)*", Tr::tr("A region is written like us-west-2, europe-west4 or westeurope.")},
         {bucket, rules.bucket, rules.bucketRule},
         {container, "(?=.{3,63}$)[a-z0-9]+(-[a-z0-9]+)*",
          Tr::tr("A container's name has 3 to 63 lower-case letters, digits and single dashes.")},
         {identity, rules.identity, rules.identityRule},
         {issuer, R"(https://[\w.:/-]+)", Tr::tr("An issuer is https:// with a host and a path.")},
         {origin, R"(https?://[\w.:-]+)", Tr::tr("A control plane is https:// and a host, with no path.")},
         {serviceAccount, "[a-z0-9][a-z0-9.-]*", names::dnsNameProblem(serviceAccount)}}};
    for (const auto &[text, form, rule] : checks) {
        if (!text.isEmpty() && !matchesWhole(text, form))
            return failure("usage", Tr::tr("“%1” cannot be used.").arg(text), rule);
    }
    return Target{.kubernetesNamespace = kubernetesNamespace}.checkNames();
}

QString AccessSpec::subject() const
{
    return subjectOf(kubernetesNamespace, serviceAccount);
}

QString AccessSpec::bucketUri() const
{
    if (provider == Provider::Azure)
        return "abfss://" + container + u'@' + bucket + ".dfs.core.windows.net";
    return (provider == Provider::Gcp ? "gs://" : "s3://") + bucket;
}

Map AccessSpec::toMap() const
{
    return {{"provider", valuesSpelling(provider)},
            {"owner", owner},
            {"group", group},
            {"cluster", cluster},
            {"region", region},
            {"profile", profile},
            {"issuer", issuer},
            {"bucket", bucket},
            {"container", container},
            {"identity", identity},
            {"namespace", kubernetesNamespace},
            {"serviceAccount", serviceAccount},
            {"origin", origin}};
}

} // namespace pw
