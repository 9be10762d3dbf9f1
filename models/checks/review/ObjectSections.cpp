#include "base/Tr.h"
#include "chart/analysis/AlikeTypes.h"
#include "chart/objects/PodResources.h"
#include "chart/patches/Annotations.h"
#include "checks/review/Sections.h"

#include <map>

namespace pw::review {
namespace {

/// The kinds of pod that an instance type has, as bits.
enum PodKinds : unsigned { OnDemandHead = 1, OnDemandWorker = 2, SpotHead = 4, SpotWorker = 8, Zonal = 16 };

Scenario podScenario(const QString &type, unsigned kind)
{
    return {.instanceType = type,
            .market = (kind & (SpotHead | SpotWorker)) != 0 ? Market::Spot : Market::OnDemand,
            .role = (kind & (OnDemandHead | SpotHead)) != 0 ? Scenario::Role::Head : Scenario::Role::Worker,
            .zone = kind == Zonal ? "zone-1" : ""};
}

/// Empty for all kinds.
QString podKindsText(unsigned kinds)
{
    if (kinds == Zonal)
        return Tr::tr("pinned to a zone");
    const std::initializer_list<std::pair<unsigned, QString>> groups{
        {OnDemandHead | OnDemandWorker | SpotHead | SpotWorker, {}},
        {OnDemandHead | OnDemandWorker, Tr::tr("on-demand")},
        {SpotHead | SpotWorker, Tr::tr("spot")},
        {OnDemandHead | SpotHead, Tr::tr("head")},
        {OnDemandWorker | SpotWorker, Tr::tr("worker")},
        {OnDemandHead, Tr::tr("on-demand head")},
        {OnDemandWorker, Tr::tr("on-demand worker")},
        {SpotHead, Tr::tr("spot head")},
        {SpotWorker, Tr::tr("spot worker")}};
    QStringList names;
    for (const auto &[group, name] : groups) {
        if ((kinds & group) == group) {
            names << name;
            kinds &= ~group;
        }
    }
    return names.join(", ");
}

QString outcomeText(const Result<Value> &object)
{
    return object ? Tr::tr("Created.") : Tr::tr("Not created. %1").arg(object.error().message);
}

std::vector<Row> objectRows(const Sides &sides, const QString &subject, const Scenario &scenario)
{
    const Result<Value> before = sides.before.sentObject(scenario);
    const Result<Value> after = sides.after.sentObject(scenario);
    std::vector<Row> rows;
    if (before && after) {
        for (const ValueChange &change : valueChanges(*before, *after))
            rows.push_back(sides.rowFor(subject, change));
    } else if (before || after) {
        rows.push_back(makeRow(subject, {}, outcomeText(before), outcomeText(after)));
    }
    return rows;
}

/// One change, and all the pods that it reaches.
struct PodChange {
    Row row;
    /// By the index of a group of types whose pods change alike.
    std::map<size_t, unsigned> kindsByGroup;

    [[nodiscard]] QString subject(const std::vector<QStringList> &groups, size_t typeCount) const
    {
        std::map<QString, QStringList> typesByKinds;
        for (const auto &[group, kinds] : kindsByGroup)
            typesByKinds[podKindsText(kinds)] << groups[group];
        QStringList parts;
        for (auto &[kinds, types] : typesByKinds) {
            const bool isAll = types.size() > 1 && static_cast<size_t>(types.size()) == typeCount;
            if (!isAll)
                types.sort();
            const QString names = isAll ? Tr::tr("All instance types") : types.join(", ");
            parts << (kinds.isEmpty() ? names : names + " (" + kinds + u')');
        }
        return parts.join("; ");
    }
};

/// Whether the chart itself writes the same on both sides, apart from the patches of single types.
bool haveTheSameChartPatches(const Sides &sides)
{
    const auto chartsOf = [](const Analysis &analysis) {
        List specs;
        for (const PatchEntry &entry : analysis.rendered().patches) {
            if (!entry.isUsers && !entry.selector().startsWith(annotations::instanceType))
                specs.push_back(entry.spec);
        }
        return specs;
    };
    return !sides.before.isExact() && !sides.after.isExact()
           && sides.before.values().layout() == sides.after.values().layout()
           && sides.before.input().measuredPods == sides.after.input().measuredPods
           && chartsOf(sides.before) == chartsOf(sides.after);
}

/// What decides where the worker of a new instance type runs.
Row newPodRow(const Sides &sides, const QString &type)
{
    const QString subject = type + " (" + podKindsText(OnDemandWorker) + u')';
    const Result<Value> pod = sides.after.sentObject(podScenario(type, OnDemandWorker));
    if (!pod)
        return makeRow(subject, {}, {}, outcomeText(pod));

    const Value &spec = (*pod)["spec"];
    const Map needs{{"requests", amountsValue(podRequests(*pod))},
                    {"nodeSelector", spec["nodeSelector"]},
                    {"tolerations", spec["tolerations"]}};
    return sides.rowFor(subject, {{}, {}, {}, needs});
}

} // namespace

Section podChanges(const Sides &sides)
{
    Section section = makeSection("pods", Tr::tr("Pods"), Tr::tr("Pods of"), Tr::tr("Field"));
    std::vector<PodChange> changes;
    QHash<QStringList, size_t> indexes;
    size_t commonTypes = 0;
    const AlikeTypes alikeBefore(sides.before);
    const AlikeTypes alikeAfter(sides.after);
    const bool sharesWork = haveTheSameChartPatches(sides);
    std::vector<QStringList> groups;
    QHash<QStringList, size_t> groupIndexes;
    for (const InstanceType &type : sides.after.instanceTypes()) {
        if (sides.stop.stop_requested())
            break;
        const InstanceType *old = sides.before.instanceType(type.name);
        if (old == nullptr) {
            section.rows.push_back(newPodRow(sides, type.name));
            continue;
        }
        ++commonTypes;
        const QStringList looks = sharesWork && old->spec == type.spec
                                      ? QStringList{alikeBefore.standInFor(type.name), alikeAfter.standInFor(type.name)}
                                      : QStringList{type.name};
        const size_t group = groupIndexes.value(looks, groups.size());
        if (group < groups.size()) {
            groups[group] << type.name;
            continue;
        }
        groupIndexes.insert(looks, group);
        groups.push_back({type.name});
        for (const PodKinds kind : {OnDemandHead, OnDemandWorker, SpotHead, SpotWorker, Zonal}) {
            for (const Row &row : objectRows(sides, {}, podScenario(type.name, kind))) {
                const QStringList key{row.place, row.before, row.after};
                if (!indexes.contains(key)) {
                    indexes.insert(key, changes.size());
                    changes.push_back({row, {}});
                }
                changes[indexes[key]].kindsByGroup[group] |= kind;
            }
        }
    }
    for (PodChange &change : changes) {
        change.row.subject = change.subject(groups, commonTypes);
        section.rows.push_back(change.row);
    }
    return section;
}

Section trafficChanges(const Sides &sides)
{
    Section section =
        makeSection("ingresses", Tr::tr("Ingresses, services and routes"), Tr::tr("Object"), Tr::tr("Field"));
    for (const Scenario &scenario : sides.after.everyScenario()) {
        if (scenario.object == Scenario::Object::Pod)
            continue;
        const bool isIngress = scenario.object == Scenario::Object::Ingress;
        const QString subject =
            scenario.kind()
            + (isIngress ? " (" + trafficNames()[static_cast<int>(scenario.traffic)] + u')' : QString());
        for (const Row &row : objectRows(sides, subject, scenario)) {
            const auto same = std::ranges::find_if(section.rows, [&](const Row &other) {
                return other.place == row.place && other.before == row.before && other.after == row.after;
            });
            if (same == section.rows.end())
                section.rows.push_back(row);
            else
                same->subject += ", " + subject;
        }
    }
    return section;
}

} // namespace pw::review
