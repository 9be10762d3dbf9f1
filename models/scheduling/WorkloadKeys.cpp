#include "scheduling/WorkloadKeys.h"

#include "yaml/Resources.h"

#include <map>

namespace pw {
namespace {

WorkloadKey workloadKeyFrom(const Value &entry)
{
    using Type = WorkloadKey::Type;
    static const QHash<QString, Type> types{{"flag", Type::Flag},
                                            {"count", Type::Count},
                                            {"number", Type::Number},
                                            {"duration", Type::Duration},
                                            {"quantity", Type::Quantity},
                                            {"texts", Type::Texts},
                                            {"list", Type::List},
                                            {"map", Type::Map},
                                            {"textMap", Type::TextMap},
                                            {"amounts", Type::Amounts},
                                            {"any", Type::Any}};
    return {types.value(entry["type"].string(), Type::Text), entry["section"].string(), stringsOf(entry["choices"]),
            entry["help"]};
}

} // namespace

const WorkloadSection &WorkloadSection::named(const QString &name)
{
    static const std::map<QString, WorkloadSection> sections = [] {
        std::map<QString, WorkloadSection> all;
        const Value catalogue = loadChartResource(":/catalogues/workload-keys.yaml");
        for (const auto &[id, written] : catalogue.map()) {
            WorkloadSection &section = all[id];
            section.isOpen = written["open"].toBool();
            for (const QString &other : stringsOf(written["with"]))
                section.keys.insert(all.at(other).keys);
            for (const auto &[key, entry] : written["keys"].map())
                section.keys.insert(key, workloadKeyFrom(entry));
        }
        return all;
    }();
    return sections.at(name);
}

namespace {

Map propertiesOfSections(const QStringList &names)
{
    Map properties;
    for (const QString &name : names) {
        const QMap<QString, WorkloadKey> &keys = WorkloadSection::named(name).keys;
        for (auto key = keys.begin(); key != keys.end(); ++key) {
            Map schema{{"description", key->help.isSet() ? Value(resourceText(key->help)) : Value()},
                       {"enum", Value::listOf(key->choices).ifSet()}};
            if (key->type == WorkloadKey::Type::Flag)
                schema.set("type", List{Value("boolean")});
            if (!key->section.isEmpty()) {
                const Map inner{{"properties", propertiesOfSections({key->section})}};
                schema.setAll(key->type == WorkloadKey::Type::List ? Map{{"items", inner}} : inner);
            }
            properties.set(key.key(), schema);
        }
    }
    return properties;
}

} // namespace

const Value &workloadSchema()
{
    static const Value schema = Map{
        {"properties", propertiesOfSections({"job", "service", "workspace", "fallback", "config"})
                           .with("compute_config", Map{{"properties", propertiesOfSections({"fallback", "config"})}})}};
    return schema;
}

} // namespace pw
