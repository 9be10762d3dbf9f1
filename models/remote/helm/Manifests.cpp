#include "remote/helm/Manifests.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/DataFile.h"
#include "yaml/YamlFile.h"

#include <cmath>

namespace pw {

namespace {

/// Helm's order of names such as 8xA100 and 40CPU-320GB varies from run to run. This one is like it, but fixed.
Value inFixedOrder(const Value &types)
{
    const auto leadingNumber = [](const Map::Entry &type) {
        const auto *end = std::ranges::find_if_not(type.key, [](QChar each) { return each.isDigit(); });
        return end == type.key.begin() ? HUGE_VAL : QStringView(type.key.begin(), end).toDouble();
    };
    std::vector<Map::Entry> entries = types.map().sorted();
    std::ranges::stable_sort(entries, {}, leadingNumber);
    Map ordered;
    for (const Map::Entry &entry : entries)
        ordered.set(entry.key, entry.value);
    return types.isMap() ? Value(ordered, types.origin()) : types;
}

} // namespace

Result<List> parseManifests(const QString &text)
{
    Result<List> documents = parseDocuments(text.toUtf8(), makeSource(Source::Kind::ChartDefault, "manifest"));
    if (!documents)
        return failure(
            "helm-output",
            Tr::tr("Line %1 of the release's manifest cannot be read.").arg(documents.error().origin.span.line));
    std::erase_if(*documents, [](const Value &document) { return !document["kind"].isSet(); });
    return documents;
}

QString objectName(const Value &manifest)
{
    return manifest["kind"].display() + u'/' + manifest["metadata"]["name"].display();
}

Value inNamespace(const Value &manifest, const QString &kubernetesNamespace)
{
    const Path path{"metadata", "namespace"};
    return manifest.at(path).isSet() ? manifest : withValue(manifest, path, kubernetesNamespace);
}

OperatorConfig OperatorConfig::among(const List &manifests)
{
    OperatorConfig config;
    const auto take = [](const Value &manifest, const char *key, Value &map, Value &contents) {
        const Value &text = manifest["data"][key];
        const bool isHook = manifest["metadata"]["annotations"]["helm.sh/hook"].isSet();
        if (manifest["kind"] != "ConfigMap" || text.isAbsent() || isHook || map.isSet())
            return;
        map = manifest;
        const Result<YamlFilePtr> parsed = parseYaml(
            text.string().toUtf8(), makeSource(Source::Kind::ChartDefault, key), YamlFile::Dialect::Manifests);
        if (!parsed || (*parsed)->value.isSet())
            contents = parsed ? (*parsed)->value : text;
    };
    for (const Value &manifest : manifests) {
        take(manifest, typesKey, config.typesMap, config.instanceTypes);
        take(manifest, patchesKey, config.patchesMap, config.patches);
    }
    config.instanceTypes = inFixedOrder(config.instanceTypes);
    return config;
}

} // namespace pw
