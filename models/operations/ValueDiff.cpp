#include "operations/ValueDiff.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/PatchEntry.h"
#include "yaml/YamlWriter.h"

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

/// Text that no `|` block can hold would be quoted on one line, however many it has. It is shown as a list of them.
QString readableYaml(const Value &value)
{
    if (!value.isSet())
        return {};
    return toYaml(mapScalars(withSortedKeys(value), [](const Path &, const Value &scalar) {
        const bool isQuoted = scalar.string().trimmed().contains(u'\n') && !needsLines(scalar, {});
        return isQuoted ? Value::listOf(scalar.string().split(u'\n')) : scalar;
    }));
}

std::pair<QString, QString> maskedTexts(const Value &before, const Value &after, const Redactor &redactor)
{
    const Value old = withoutSecrets(before, redactor);
    const Value now = mapScalars(withoutSecrets(after, redactor), [&](const Path &path, const Value &scalar) {
        const bool hidesChange = scalar == old.at(path) && before.at(path) != after.at(path);
        return hidesChange ? Value(scalar.display() + " (changed)") : scalar;
    });
    return {readableYaml(old), readableYaml(now)};
}

/// The heading takes the place of the line number, and no line is left out.
QString headedDiff(const QString &heading, const Value &before, const Value &after, const Redactor &redactor)
{
    const auto [old, now] = maskedTexts(before, after, redactor);
    QStringList lines = unifiedDiff(old, now, old.size() + now.size()).split(u'\n').mid(1);
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    lines.prepend("@@ " + redactor.masked(heading) + " @@");
    return lines.join(u'\n') + u'\n';
}

/// The positions of the items that are not among those which both lists have in the same order.
struct Unshared {
    QList<int> before;
    QList<int> after;
};

Unshared unsharedItems(const List &before, const List &after)
{
    const auto lines = [](const List &items) {
        QStringList texts;
        for (const Value &item : items)
            texts << toFlowYaml(withSortedKeys(item));
        return texts;
    };
    Unshared unshared;
    for (const DiffRow &row : diffLines(lines(before), lines(after))) {
        if (row.changed && row.before >= 0)
            unshared.before << row.before;
        if (row.changed && row.after >= 0)
            unshared.after << row.after;
    }
    return unshared;
}

Value withOperationsAt(const Value &patch, const QList<int> &positions)
{
    List operations;
    for (const int position : positions)
        operations.push_back(patch["patch"].item(position));
    return patch["patch"].isList() ? withValue(patch, {"patch"}, Value(operations).ifSet()) : patch;
}

QString patchSummary(const Value &patch)
{
    return PatchEntry::written(patch, {}).summary();
}

/// Patches have no names. Gives, by its new position, the former position of each one that has an earlier self.
QMap<int, int> pairPatches(const Value &before, const Value &after, const Unshared &unshared)
{
    using Likeness = bool (*)(const Value &, const Value &);
    const std::array<Likeness, 4> closestFirst{
        [](const Value &a, const Value &b) { return a == b; },
        [](const Value &a, const Value &b) {
            return a["selector"] == b["selector"] && patchSummary(a) == patchSummary(b);
        },
        [](const Value &a, const Value &b) { return patchSummary(a) == patchSummary(b); },
        [](const Value &a, const Value &b) {
            return a["selector"] == b["selector"]
                   && itemsNotIn(a["patch"], b["patch"]).size() < a["patch"].list().size();
        }};
    QMap<int, int> pairs;
    QList<int> unpaired = unshared.before;
    for (const Likeness isLike : closestFirst) {
        for (const int position : unshared.after) {
            if (pairs.contains(position))
                continue;
            const Value &patch = after.item(position);
            const auto found = std::ranges::find_if(unpaired, [&](int former) {
                return before.item(former)["kind"] == patch["kind"] && isLike(before.item(former), patch);
            });
            if (found != unpaired.end())
                pairs.insert(position, unpaired.takeAt(found - unpaired.begin()));
        }
    }
    return pairs;
}

} // namespace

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
    const auto [old, now] = maskedTexts(before, after, redactor);
    return unifiedDiff(old, now);
}

MemberDiff patchesDiff(const List &before, const List &after, const Redactor &redactor)
{
    const Unshared unshared = unsharedItems(before, after);
    const QMap<int, int> pairs = pairPatches(before, after, unshared);
    const QList<int> kept = pairs.values();
    MemberDiff result;
    for (const int position : unshared.before) {
        const Value &old = before[static_cast<size_t>(position)];
        if (!kept.contains(position))
            result.diff +=
                headedDiff(Tr::tr("Removed patch %1: %2").arg(position + 1).arg(patchSummary(old)), old, {}, redactor);
    }
    for (const int position : unshared.after) {
        const Value &now = after[static_cast<size_t>(position)];
        const auto named = [&](const QString &heading) { return heading.arg(position + 1).arg(patchSummary(now)); };
        if (!pairs.contains(position)) {
            result.diff += headedDiff(named(Tr::tr("Added patch %1: %2")), {}, now, redactor);
            continue;
        }
        const Value &old = before[static_cast<size_t>(pairs[position])];
        if (old == now) {
            const QString heading = Tr::tr("Moved patch %1 to place %2: %3").arg(pairs[position] + 1);
            result.diff += headedDiff(named(heading), {}, {}, redactor);
            continue;
        }
        const Unshared operations = unsharedItems(old["patch"].list(), now["patch"].list());
        result.diff += headedDiff(named(Tr::tr("Changed patch %1: %2")), withOperationsAt(old, operations.before),
                                  withOperationsAt(now, operations.after), redactor);
    }
    if (const int others = static_cast<int>(std::ssize(after) - unshared.after.size()); others > 0)
        result.remark = Tr::tr("%n other patch(es) unchanged.", nullptr, others);
    return result;
}

MemberDiff instanceTypesDiff(const Map &before, const Map &after, const Redactor &redactor)
{
    // Helm's order of such names varies from run to run.
    QStringList names = before.keys() + after.keys();
    names.sort();
    names.removeDuplicates();
    MemberDiff result;
    int others = 0;
    for (const QString &name : names) {
        if (before[name] == after[name]) {
            ++others;
            continue;
        }
        const QString heading = !before.contains(name)  ? Tr::tr("Added instance type %1")
                                : !after.contains(name) ? Tr::tr("Removed instance type %1")
                                                        : Tr::tr("Changed instance type %1");
        result.diff += headedDiff(heading.arg(name), before[name], after[name], redactor);
    }
    if (others > 0)
        result.remark = Tr::tr("%n other instance type(s) unchanged.", nullptr, others);
    return result;
}

} // namespace pw
