#include "operations/Differences.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/YamlFile.h"

#include <QRegularExpression>

namespace pw {
namespace {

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

/// A ConfigMap's YAML and JSON files as trees, so that they are compared by content and shown line by line.
Value withParsedFiles(Value object)
{
    if (object["kind"] != "ConfigMap")
        return object;
    static const QRegularExpression structured(R"(\.(ya?ml|json)\z)");
    const Value data = object["data"];
    for (const auto &[name, text] : data.map()) {
        if (!text.isString() || !name.contains(structured))
            continue;
        const Result<YamlFilePtr> parsed = parseYaml(
            text.string().toUtf8(), makeSource(Source::Kind::ChartDefault, name), YamlFile::Dialect::Manifests);
        if (parsed && (*parsed)->value.isCollection())
            object = withValue(object, {"data", name}, (*parsed)->value);
    }
    return object;
}

Value withoutPart(const Value &object, const Path &path)
{
    return object.at(path).isAbsent() ? object : withValue(object, path, {});
}

/// Only the object's own labels: those of a pod template restart its pods.
Value withoutChartLabels(const Value &object)
{
    return withoutPart(withoutPart(object, {"metadata", "labels", "helm.sh/chart"}),
                       {"metadata", "labels", "app.kubernetes.io/version"});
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
    // Of an instance type, which is no object, it matters more whether it was added, changed or removed.
    if (state == State::Edited && subject.contains(u'/'))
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

Map objectsBySubject(const List &manifests)
{
    Map objects;
    for (const Value &manifest : manifests) {
        const QString name = objectName(manifest);
        objects.set(objects.contains(name) ? name + " (" + manifest["metadata"]["namespace"].display() + u')' : name,
                    manifest);
    }
    return objects;
}

std::optional<Difference> objectDifference(const QString &subject, const Value &before, const Value &after,
                                           const Redactor &redactor)
{
    Value old = withParsedFiles(before);
    Value now = withParsedFiles(after);
    if (old == now)
        return {};
    Difference difference{changeBetween(!before.isAbsent(), !after.isAbsent()), subject};
    if (withoutChartLabels(old) == withoutChartLabels(now))
        difference.state = Difference::State::Relabelled;

    for (const auto &[key, type] : {std::pair(OperatorConfig::typesKey, Value::Type::Map),
                                    std::pair(OperatorConfig::patchesKey, Value::Type::List)}) {
        const Path path{"data", key};
        const Value was = old.at(path);
        const Value is = now.at(path);
        if (was == is || (!was.isAbsent() && was.type() != type) || (!is.isAbsent() && is.type() != type))
            continue;
        const MemberDiff members = type == Value::Type::Map ? instanceTypesDiff(was.map(), is.map(), redactor)
                                                            : patchesDiff(was.list(), is.list(), redactor);
        if (members.diff.isEmpty())
            continue;
        difference.diff += members.diff;
        difference.remark = members.remark;
        old = withoutPart(old, path);
        now = withoutPart(now, path);
    }
    difference.diff += valueDiff(old, now, redactor);
    return difference;
}

Differences manifestDifferences(const List &before, const List &after, const Redactor &redactor)
{
    const Map old = objectsBySubject(before);
    const Map now = objectsBySubject(after);
    QStringList subjects = old.keys() + now.keys();
    subjects.removeDuplicates();
    Differences differences;
    for (const QString &subject : subjects) {
        if (const std::optional<Difference> found = objectDifference(subject, old[subject], now[subject], redactor))
            differences.push_back(*found);
    }
    return differences;
}

Differences configDifferences(const OperatorConfig &before, const OperatorConfig &after, const Redactor &redactor)
{
    Differences differences;
    if (before.instanceTypes.isMap() && after.instanceTypes.isMap())
        differences =
            memberDifferences(before.instanceTypes, after.instanceTypes, Tr::tr("instance type %1"), redactor);
    else
        addDifference(differences, OperatorConfig::typesKey, before.instanceTypes, after.instanceTypes, redactor);
    if (!before.patches.isList() || !after.patches.isList()) {
        addDifference(differences, "patches", before.patches, after.patches, redactor);
    } else if (before.patches != after.patches) {
        const MemberDiff patches = patchesDiff(before.patches.list(), after.patches.list(), redactor);
        differences.push_back({.subject = "patches", .diff = patches.diff, .remark = patches.remark});
    }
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
    int relabelled = 0;
    for (const Difference &difference : differences) {
        if (difference.state == Difference::State::Relabelled) {
            ++relabelled;
            continue;
        }
        text += "--- " + difference.title() + u'\n';
        if (difference.state != Difference::State::Hook)
            text += difference.diff + difference.remark + (difference.remark.isEmpty() ? "\n" : "\n\n");
    }
    if (relabelled > 0)
        text += "--- " + Tr::tr("Only the chart's label changes in %n object(s).", nullptr, relabelled) + u'\n';
    return text;
}

} // namespace pw
