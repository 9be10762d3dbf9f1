#include "operations/azure/Cors.h"

#include "chart/values/KeyCatalogue.h"

#include <algorithm>

namespace pw {
namespace {

/// What each cloud calls the parts of a rule. Google has one list for the headers of both ways.
struct CorsKeys {
    const char *origins;
    const char *methods;
    const char *headers;
    const char *exposed;
    const char *maxAge;
};

CorsKeys corsKeysOf(BucketKind kind)
{
    if (kind == BucketKind::Google)
        return {"origin", "method", "responseHeader", "responseHeader", "maxAgeSeconds"};
    if (kind == BucketKind::Azure)
        return {"allowedOrigins", "allowedMethods", "allowedHeaders", "exposedHeaders", "maxAgeInSeconds"};
    return {"AllowedOrigins", "AllowedMethods", "AllowedHeaders", "ExposeHeaders", "MaxAgeSeconds"};
}

Value consoleRule(BucketKind kind, const QString &origin)
{
    constexpr int hour = 3600;
    const CorsKeys keys = corsKeysOf(kind);
    Map rule{{keys.origins, List{Value(origin)}},
             {keys.methods,
              kind == BucketKind::Azure ? List{"GET", "HEAD", "PUT"} : List{"GET", "HEAD", "PUT", "POST", "DELETE"}},
             {keys.headers, List{Value("*")}}};
    if (kind != BucketKind::Google)
        rule.set(keys.exposed, List{"Accept-Ranges", "Content-Range", "Content-Length"});
    rule.set(keys.maxAge, hour);
    return rule;
}

/// Whether one of the patterns, each with at most one star, matches.
bool corsAllows(const Value &patterns, const QString &text)
{
    return std::ranges::any_of(stringsOf(patterns), [&](const QString &pattern) {
        return pattern.contains(u'*')
                   ? text.startsWith(pattern.section(u'*', 0, 0)) && text.endsWith(pattern.section(u'*', 1))
                   : pattern.compare(text, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

BucketKind bucketKindOf(const CloudResource &resource)
{
    const QString scheme = resource.bucket.section("://", 0, 0);
    if (scheme == u"abfss" || scheme == u"azure")
        return BucketKind::Azure;
    return scheme == u"s3" ? BucketKind::S3 : scheme == u"gs" ? BucketKind::Google : BucketKind::Other;
}

QString storageAccountOf(const CloudResource &resource)
{
    const QString host =
        resource.bucket.contains(u'@') ? resource.bucket.section(u'@', 1) : resource.endpoint.section("//", 1);
    return host.section(u'.', 0, 0);
}

List withConsoleRule(BucketKind kind, const List &rules, const QString &origin)
{
    const CorsKeys keys = corsKeysOf(kind);
    const Value wanted = consoleRule(kind, origin);
    const auto isServed = [&](const Value &method) {
        const auto deciding = std::ranges::find_if(rules, [&](const Value &rule) {
            return corsAllows(rule[keys.origins], origin) && corsAllows(rule[keys.methods], method.string());
        });
        const auto grants = [&](const char *key) {
            return std::ranges::all_of(stringsOf(wanted[key]),
                                       [&](const QString &header) { return corsAllows((*deciding)[key], header); });
        };
        return deciding != rules.end() && grants(keys.headers) && grants(keys.exposed);
    };
    List all = rules;
    if (!std::ranges::all_of(wanted[keys.methods].list(), isServed))
        all.insert(all.begin(), wanted);
    return all;
}

Value corsDocument(BucketKind kind, const List &rules)
{
    if (kind == BucketKind::Google)
        return rules;
    return Map{{kind == BucketKind::Azure ? "corsRules" : "CORSRules", rules}};
}

} // namespace pw
