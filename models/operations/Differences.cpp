#include "operations/Differences.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>

namespace pw {
namespace {

Value withoutSecrets(const Value &value, const Redactor &redactor)
{
    const bool isSecretObject = redactor.hides() && value["kind"] == "Secret";
    return mapScalars(redactor.masked(value), [&](const Path &path, const Value &scalar) {
        const bool isPayload = isSecretObject && (path[0].key() == u"data" || path[0].key() == u"stringData");
        return isPayload ? Value(Redactor::mask.toString()) : scalar;
    });
}

void addDifference(Differences &differences, const QString &subject, const Value &before, const Value &after,
                   const Redactor &redactor)
{

    if (before != after)
        differences.push_back(
            {changeBetween(!before.isAbsent(), !after.isAbsent()), subject, valueDiff(before, after, redactor)});
}

Differences memberDifferences(const Value &before, const Value &after, const QString &subject, const Redactor &redactor)
{
    QStringList names = before.map().keys() + after.map().keys();
    names.removeDuplicates();
    Differences differences;
    for (const QString &name : names)
        addDifference(differences, subject.arg(name), before[name], after[name], redactor);
    return differences;
}

Value resultOf(const Analysis &analysis, const Scenario &scenario)
{
    const Result<Value> object = analysis.sentObject(scenario);
    return object ? *object : Map{{Tr::tr("Not created"), object.error().message}};
}

/// Objects whose diffs add and remove the same lines.
struct Alike {
    QString diff;
    std::vector<Scenario> scenarios;

    [[nodiscard]] QString subject() const
    {
        constexpr int podsPerType = 4;
        QHash<QString, int> counts;
        for (const Scenario &scenario : scenarios)
            counts[scenario.instanceType] +=
                scenario.object == Scenario::Object::Pod && scenario.zone.isEmpty() ? 1 : 0;
        QStringList types;
        QStringList others;
        for (const Scenario &scenario : scenarios)
            counts[scenario.instanceType] == podsPerType ? types << scenario.instanceType
                                                         : others << scenario.description();
        types.removeDuplicates();
        if (!types.isEmpty())
            others.prepend(Tr::tr("all pods of %1").arg(types.join(", ")));
        return others.join("; ");
    }
};

const char *stateName(Difference::State state)
{
    switch (state) {
    case Difference::State::Missing:
        return "missing";
    case Difference::State::Edited:
        return "edited";
    case Difference::State::Hook:
        return "hook";
    case Difference::State::Relabelled:
        return "relabelled";
    case Difference::State::Planned:
        break;
    }
    return "planned";
}

} // namespace

QString Difference::title() const
{
    if (state == State::Missing)
        return Tr::tr("Missing in the cluster: %1").arg(subject);
    if (state == State::Edited)
        return Tr::tr("Edited in the cluster: %1").arg(subject);
    if (state == State::Hook)
        return Tr::tr("Hook: %1").arg(subject);
    return (kind == Change::Added     ? Tr::tr("Added: %1")
            : kind == Change::Removed ? Tr::tr("Removed: %1")
                                      : Tr::tr("Changed: %1"))
        .arg(subject);
}

Value Difference::reply() const
{
    return Map{{"change", changeName(kind)}, {"subject", subject}, {"diff", diff}, {"state", stateName(state)}};
}

Value withSortedKeys(const Value &value)
{
    List items;
    std::ranges::transform(value.list(), std::back_inserter(items), withSortedKeys);
    Map members;
    for (const Map::Entry &entry : value.map().sorted())
        members.set(entry.key, withSortedKeys(entry.value));
    return value.isList() ? Value(items) : value.isMap() ? Value(members) : value;
}

QString valueDiff(const Value &before, const Value &after, const Redactor &redactor)
{
    const Value old = withoutSecrets(before, redactor);
    const Value now = mapScalars(withoutSecrets(after, redactor), [&](const Path &path, const Value &scalar) {
        const bool hidesChange = scalar == old.at(path) && before.at(path) != after.at(path);
        return hidesChange ? Value(scalar.display() + " (changed)") : scalar;
    });
    const auto text = [](const Value &value) { return value.isSet() ? toYaml(withSortedKeys(value)) : QString(); };
    return unifiedDiff(text(old), text(now));
}

std::optional<Difference> objectDifference(const QString &subject, const Value &before, const Value &after,
                                           const Redactor &redactor)
{
    if (before == after)
        return {};
    return Difference{changeBetween(!before.isAbsent(), !after.isAbsent()), subject,
                      valueDiff(before, after, redactor)};
}

Differences manifestDifferences(const List &before, const List &after, const Redactor &redactor)
{
    const auto byName = [](const List &manifests) {
        Map map;
        for (const Value &manifest : manifests) {
            const QString name = objectName(manifest);
            map.set(map.contains(name) ? name + " (" + manifest["metadata"]["namespace"].display() + u')' : name,
                    manifest);
        }
        return map;
    };
    return memberDifferences(byName(before), byName(after), "%1", redactor);
}

Differences configDifferences(const OperatorConfig &before, const OperatorConfig &after, const Redactor &redactor)
{
    Differences differences;
    if (before.instanceTypes.isMap() && after.instanceTypes.isMap())
        differences =
            memberDifferences(before.instanceTypes, after.instanceTypes, Tr::tr("instance type %1"), redactor);
    else
        addDifference(differences, OperatorConfig::typesKey, before.instanceTypes, after.instanceTypes, redactor);
    addDifference(differences, "patches", before.patches, after.patches, redactor);
    return differences;
}

Differences resultDifferences(const Analysis &before, const Analysis &after, const Redactor &redactor)
{
    Differences differences;
    const auto addOnlyIn = [&](const Analysis &one, const Analysis &other, Change kind) {
        for (const InstanceType &type : one.instanceTypes()) {
            const Value pod = other.instanceType(type.name) == nullptr
                                  ? resultOf(one, {.instanceType = type.name, .role = Scenario::Role::Worker})
                                  : Value();
            if (pod.isSet())
                differences.push_back(
                    {kind, Tr::tr("all pods of %1").arg(type.name),
                     kind == Change::Added ? valueDiff({}, pod, redactor) : valueDiff(pod, {}, redactor)});
        }
    };
    addOnlyIn(before, after, Change::Removed);
    addOnlyIn(after, before, Change::Added);

    static const QRegularExpression changedLine("^[-+]");
    QStringList order;
    QHash<QString, Alike> groups;
    for (const Scenario &scenario : after.everyScenario()) {
        if (scenario.object == Scenario::Object::Pod && before.instanceType(scenario.instanceType) == nullptr)
            continue;
        const Value old = resultOf(before, scenario);
        const Value now = resultOf(after, scenario);
        if (old == now)
            continue;
        const QString diff = valueDiff(old, now, redactor);
        const QString key = diff.split(u'\n').filter(changedLine).join(u'\n');
        if (!groups.contains(key)) {
            order << key;
            groups[key].diff = diff;
        }
        groups[key].scenarios.push_back(scenario);
    }
    for (const QString &key : order)
        differences.push_back({Change::Changed, groups[key].subject(), groups[key].diff});
    return differences;
}

Value differencesReply(const Differences &differences)
{
    List replies;
    std::ranges::transform(differences, std::back_inserter(replies), &Difference::reply);
    return replies;
}

QString differencesText(const Differences &differences)
{
    QString text;
    for (const Difference &difference : differences)
        text += "--- " + difference.title() + u'\n' + difference.diff + u'\n';
    return text;
}

} // namespace pw
