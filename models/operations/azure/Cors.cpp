#include "operations/azure/Cors.h"

#include "chart/values/KeyCatalogue.h"

#include <algorithm>

namespace pw {
namespace {

const List consoleMethods{"GET", "HEAD", "PUT", "POST", "DELETE"};

Value consoleRule(BucketKind kind)
{
    constexpr int hour = 3600;
    const List origins{Value(azureControlPlane)};
    const List anything{Value("*")};
    if (kind == BucketKind::Google)
        return Map{
            {"origin", origins}, {"method", consoleMethods}, {"responseHeader", anything}, {"maxAgeSeconds", hour}};
    return Map{{"AllowedOrigins", origins},
               {"AllowedMethods", consoleMethods},
               {"AllowedHeaders", anything},
               {"ExposeHeaders", List{"Accept-Ranges", "Content-Range", "Content-Length"}},
               {"MaxAgeSeconds", hour}};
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

List withConsoleRule(BucketKind kind, const List &rules)
{
    const bool isGoogle = kind == BucketKind::Google;
    const Value wanted = consoleRule(kind);
    const auto isServed = [&](const Value &method) {
        const auto deciding = std::ranges::find_if(rules, [&](const Value &rule) {
            return corsAllows(rule[isGoogle ? "origin" : "AllowedOrigins"], azureControlPlane)
                   && corsAllows(rule[isGoogle ? "method" : "AllowedMethods"], method.string());
        });
        const auto grants = [&](const char *key) {
            return std::ranges::all_of(stringsOf(wanted[key]),
                                       [&](const QString &header) { return corsAllows((*deciding)[key], header); });
        };
        return deciding != rules.end() && grants("responseHeader") && grants("AllowedHeaders")
               && grants("ExposeHeaders");
    };
    List all = rules;
    if (!std::ranges::all_of(consoleMethods, isServed))
        all.insert(all.begin(), wanted);
    return all;
}

Value corsDocument(BucketKind kind, const List &rules)
{
    return kind == BucketKind::Google ? Value(rules) : Value(Map{{"CORSRules", rules}});
}

} // namespace pw
