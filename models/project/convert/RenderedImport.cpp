#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/InstanceType.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Pointer.h"
#include "chart/rules/Rendered.h"
#include "chart/values/LayerEdit.h"
#include "project/convert/Import.h"
#include "yaml/YamlWriter.h"

#include <algorithm>

namespace pw {
namespace {

/// Works back from patches to values by trial: a setting is kept if the chart then writes only entries
/// that are in the list, and more of them. What no setting explains becomes the user's own patches.
class PatchExplainer {
public:
    PatchExplainer(const Value &typeValues, const Value &patches) : m_patches(patches.list())
    {
        for (const Value &entry : m_patches) {
            for (const Value &operation : entry["patch"].list())
                m_operations.emplace_back(entry, operation);
        }
        m_values = merged(typeValues, setting("workloads.marketType.enableDefaults", false));
        m_values = merged(m_values, setting("workloads.accelerator.enableDefaults", false));
        m_values = merged(m_values, setting("workloads.enableProcessTracing", false));
    }

    Value explain()
    {
        providerAndMarkets();
        for (const char *key :
             {"workloads.enableZoneSelector", "workloads.enableProcessTracing", "global.aws.s3.usePathStyle"})
            attempt(setting(key, true));
        for (const auto &[entry, operation] : m_operations)
            fromOperation(entry, operation["path"].string(), operation["value"]);
        accelerators();
        const List own = unexplained(m_values).value_or(m_patches);
        return own.empty() ? m_values : withValue(m_values, {"patches"}, own);
    }

    static List rendering(const Value &user)
    {
        Values values;
        values.user = user;
        values.layOver(values.defaults());
        return renderChart(values).patchList().list();
    }

private:
    static Value setting(const char *path, const Value &value) { return withValue(Map(), Path::dotted(path), value); }

    /// The entries that the chart would not write by itself; nothing if it would write one that is not there.
    [[nodiscard]] std::optional<List> unexplained(const Value &values) const
    {
        List rest = m_patches;
        for (const Value &generated : rendering(values)) {
            const auto found = std::ranges::find(rest, generated);
            if (found != rest.end())
                rest.erase(found);
            else if (!generated["selector"].string().startsWith(annotations::instanceType))
                return std::nullopt;
        }
        return rest;
    }

    bool attempt(const Value &more)
    {
        const Value candidate = merged(m_values, more);
        const std::optional<List> rest = unexplained(candidate);
        const bool explainsMore = rest && rest->size() < unexplained(m_values).value_or(m_patches).size();
        if (explainsMore)
            m_values = candidate;
        return explainsMore;
    }

    [[nodiscard]] Value valueWrittenTo(const QString &pointerEnd) const
    {
        const auto found = std::ranges::find_if(
            m_operations, [&](const auto &each) { return each.second["path"].string().endsWith(pointerEnd); });
        return found == m_operations.end() ? Value() : found->second["value"];
    }

    [[nodiscard]] Provider patchesProvider() const
    {
        const QString all = toFlowYaml(m_patches);
        if (all.contains("azure.workload.identity"))
            return Provider::Azure;
        if (all.contains("eks.amazonaws.com") || all.contains("nvidia.com/gpu.count"))
            return Provider::Aws;
        return all.contains("cloud.google.com") ? Provider::Gcp : Provider::Generic;
    }

    void providerAndMarkets()
    {
        Value chosen = setting("global.cloudProvider", valuesSpelling(patchesProvider()));
        if (const Value port = valueWrittenTo("proxy-sidecar-port"); port.isSet())
            chosen = merged(chosen, setting("global.azure.workloadIdentity.proxyPort", port.string().toInt()));
        if (unexplained(merged(m_values, chosen)))
            m_values = merged(m_values, chosen);

        // The chart's own operations come first in each market's entry; what follows them is additional.
        for (const bool karpenter : {false, true}) {
            Value markets = merged(setting("workloads.marketType.enableDefaults", true),
                                   setting("workloads.enableKarpenterSupport", karpenter));
            for (const Value &generated : rendering(merged(m_values, markets)))
                markets = merged(markets, additionalMarketOperations(generated));
            if (attempt(markets))
                return;
        }
    }

    [[nodiscard]] Value additionalMarketOperations(const Value &generated) const
    {
        const QString &selector = generated["selector"].string();
        const List &own = generated["patch"].list();
        const bool isMarket = selector.startsWith(annotations::marketType)
                              || (selector.isEmpty() && own.front()["path"] == "/spec/tolerations/-");
        for (const Value &entry : isMarket ? m_patches : List()) {
            const List &all = entry["patch"].list();
            if (entry["selector"] == generated["selector"] && all.size() > own.size()
                && std::equal(own.begin(), own.end(), all.begin())) {
                const char *market = selector.isEmpty() ? "all" : selector.contains("SPOT") ? "spot" : "ondemand";
                return setting("workloads.marketType.additional",
                               Map{{market, List(all.begin() + std::ssize(own), all.end())}});
            }
        }
        return Map();
    }

    void fromOperation(const Value &entry, const QString &pointer, const Value &value)
    {
        if (pointer == u"/spec/serviceAccountName") {
            attempt(setting("workloads.serviceAccount",
                            Map{{"name", value}, {"iamMappingAnnotation", entry["selector"].string().mid(1)}}));
        } else if (pointer.endsWith("~1ingress-address")) {
            attempt(setting("networking.ingress.address", value));
        } else if (pointer == u"/spec/ingressClassName") {
            attempt(setting("networking.ingress.classNameOverride", value));
        } else if (pointer == u"/spec/imagePullSecrets/-") {
            attempt(setting("workloads.imagePullSecrets", valuesOf(entry)));
        } else if (pointer == u"/spec/volumes/-" && value["name"].string().endsWith("-creds")) {
            const Value &operations = entry["patch"];
            const Value secret = Map{{"name", value["secret"]["secretName"]},
                                     {"podMountPath", operations.item(operations.size() - 1)["value"]["mountPath"]}};
            Value mount =
                setting("credentialMount",
                        Map{{value["name"].string().left(3), Map{{"enabled", true}, {"fromSecret", secret}}}});
            if (const Value &project = operations.item(2)["value"]; project["name"] == "GCLOUD_PROJECT")
                mount = merged(mount, setting("global.gcp.projectId", project["value"]));
            attempt(mount);
        }
    }

    static List valuesOf(const Value &entry)
    {
        List values;
        for (const Value &operation : entry["patch"].list())
            values.push_back(operation["value"]);
        return values;
    }

    void accelerators()
    {
        const Path section{"workloads", "accelerator"};
        const QString &provider = m_values["global"]["cloudProvider"].string();
        const Value &defaults = chartDefaults(Layout::Nested).at(section);
        const QString prefix = annotations::acceleratorType + " in (";
        Map labels;
        QString key;
        List tolerations;
        for (const Value &entry : m_patches) {
            const QString &selector = entry["selector"].string();
            const QStringList target = pointerSegments(entry["patch"].item(0)["path"].string());
            if (selector == annotations::acceleratorType && target.value(1) == u"tolerations" && tolerations.empty())
                tolerations = valuesOf(entry);
            if (!selector.startsWith(prefix) || entry["patch"].size() != 1 || target.value(1) != u"nodeSelector"
                || !(key.isEmpty() || key == target.last()))
                continue;
            key = target.last();
            if (const QString name = selector.mid(prefix.size()).chopped(1); !labels.contains(name))
                labels.set(name, entry["patch"].item(0)["value"]);
        }
        const List &standard = defaults["tolerations"]["default"].list();
        const bool keepsStandard =
            tolerations.size() >= standard.size() && std::equal(standard.begin(), standard.end(), tolerations.begin());
        const Value lists =
            keepsStandard ? Map{{"additional", List(tolerations.begin() + std::ssize(standard), tolerations.end())}}
                          : Map{{"default", tolerations}};
        const Value table = overrideFor(defaults["nodeSelectors"][provider], labels);
        const Value on =
            Map{{"enableDefaults", true}, {"nodeSelectors", Map{{provider, table}}}, {"tolerations", lists}};
        if (!attempt(withValue(Map(), section, on))
            && !attempt(withValue(Map(), section, withValue(on, {"customNodeSelectorKey"}, key))))
            attempt(withValue(Map(), section / "tolerations" / "additional", tolerations));
    }

    const List &m_patches;
    std::vector<std::pair<Value, Value>> m_operations;
    Value m_values;
};

Value valuesForTypes(const Value &types)
{
    const TypeSections sections(Layout::Nested);
    const Value &defaults = chartDefaults(Layout::Nested).at(sections.defaults);
    Map kept;
    Map additional;
    for (const auto &[name, spec] : types.map())
        (defaults[name].isAbsent() ? additional : kept).set(name, spec);
    const Value section = Map{{"enableDefaults", !kept.isEmpty()},
                              {"defaults", kept.isEmpty() ? Value() : overrideFor(defaults, kept)},
                              {"additional", additional}};
    return withValue(Map(), sections.defaults.parent(), section);
}

/// Drops what equals the default, and empty sections and lists where the default is empty too.
Value withoutIdleSettings(const Value &user, const Value &defaults)
{
    if (user == defaults || (user.isCollection() && !user.isSet() && !defaults.isAbsent() && !defaults.isSet()))
        return {};
    if (!user.isMap() || !defaults.isMap())
        return user;
    Map map;
    for (const QString &key : defaults.map().keys() + user.map().keys())
        map.set(key, user[key].isAbsent() ? Value() : withoutIdleSettings(user[key], defaults[key]));
    return map.isEmpty() ? Value() : Value(map);
}

} // namespace

Imported valuesFromRendered(const Value &instanceTypes, const Value &patches)
{
    Imported imported{
        {}, {}, {Tr::tr("The ConfigMaps hold neither the cloud resource ID nor the operator's identity. Add them.")}};
    Value values = instanceTypes.isAbsent() ? Value(Map()) : valuesForTypes(instanceTypes);
    if (patches.isAbsent()) {
        imported.notes << Tr::tr("The patches ConfigMap is not here, so only instance types were imported.");
    } else {
        values = PatchExplainer(values, patches).explain();
        if (PatchExplainer::rendering(values) != patches.list())
            imported.notes << Tr::tr(
                "Chart 1.8.0 gives these patches in another order or form. Compare the previews before you deploy.");
    }
    imported.text = toYaml(withoutIdleSettings(values, chartDefaults(Layout::Nested)).map()).toUtf8();
    return imported;
}

} // namespace pw
