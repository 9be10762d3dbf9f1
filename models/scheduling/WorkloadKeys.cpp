#include "scheduling/WorkloadKeys.h"

#include "yaml/Resources.h"

#include <map>

namespace pw {
namespace {

WorkloadKey workloadKeyFrom(const Value &entry)
{
    using Type = WorkloadKey::Type;
    static const QHash<QString, Type> types{
        {"flag", Type::Flag},         {"count", Type::Count},     {"number", Type::Number}, {"duration", Type::Duration},
        {"quantity", Type::Quantity}, {"texts", Type::Texts},     {"list", Type::List},     {"map", Type::Map},
        {"textMap", Type::TextMap},   {"amounts", Type::Amounts}, {"any", Type::Any}};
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

} // namespace pw
