#include "base/Tr.h"
#include "chart/objects/OperatorObjects.h"
#include "chart/values/ChartRelease.h"
#include "chart/values/KeyCatalogue.h"
#include "chart/values/KeyRelevance.h"
#include "checks/review/Sections.h"

namespace pw::review {
namespace {

QString readingText(const KeyInfo &key, const Values &values, const Sides &sides)
{
    const Value &own = values.user.at(key.path);
    const Value &value = own.isNil() ? key.defaultIn(values.defaults()) : own;
    const QString shown = sides.rowFor({}, {{}, {}, {}, value}, key.path).after;
    if (!own.isNil())
        return Tr::tr("Read, with your value %1.").arg(shown);
    return value.isSet() ? Tr::tr("Read, with the default %1.").arg(shown) : Tr::tr("Read, and not set.");
}

/// Between the layouts, only what the user has written is worth a row.
void addKeysOfOneLayout(Section &section, const Values &reader, const Values &other, bool isReadBefore)
{
    for (const KeyInfo &key : reader.catalogue().keys()) {
        if (other.user.at(key.path).isAbsent() || other.catalogue().knows(key.path))
            continue;
        const QString ignored = key.counterpart.isEmpty()
                                    ? Tr::tr("Ignored.")
                                    : Tr::tr("Ignored. This chart reads %1.").arg(key.counterpart.text());
        section.rows.push_back(makeRow(key.label.isEmpty() ? key.path.text() : key.label, key.path.text(),
                                       isReadBefore ? Tr::tr("Read.") : ignored,
                                       isReadBefore ? ignored : Tr::tr("Read.")));
    }
}

QString hookText(const Analysis &analysis)
{
    const QString name = OperatorObjects::of(analysis.values(), !analysis.instanceTypes().empty()).hookName;
    return name.isEmpty() ? name
                          : Tr::tr("The Job %1 has the control plane validate the instance types before each install "
                                   "and upgrade. It needs a node and the control plane, or the deploy fails.")
                                .arg(name);
}

} // namespace

Section keyChanges(const Sides &sides)
{
    Section section = makeSection("keys", Tr::tr("Keys that are read"), Tr::tr("Setting"), Tr::tr("Key"));
    section.holdsYaml = false;
    const Values &before = sides.before.values();
    const Values &after = sides.after.values();
    if (before.layout() != after.layout()) {
        addKeysOfOneLayout(section, before, after, true);
        addKeysOfOneLayout(section, after, before, false);
        return section;
    }
    for (const KeyInfo &key : KeyCatalogue::of(after.layout()).keys()) {
        const bool isRead = after.reads(key.path);
        const Values &reader = isRead ? after : before;
        const bool isWritten = !before.user.at(key.path).isNil() || !after.user.at(key.path).isNil();
        if (before.reads(key.path) == isRead || !(isWritten || isRelevant(key, reader)))
            continue;
        const QString read = readingText(key, reader, sides);
        const QString unread = isWritten ? Tr::tr("Ignored.") : QString();
        section.rows.push_back(
            makeRow(key.section + ": " + key.label, key.path.text(), isRead ? unread : read, isRead ? read : unread));
    }
    return section;
}

Section operatorChanges(const Sides &sides)
{
    Section section =
        makeSection("operator", Tr::tr("The operator and its hooks"), Tr::tr("Part"), Tr::tr("Since chart"));
    section.holdsYaml = false;
    const Values &after = sides.after.values();
    if (const QString was = hookText(sides.before), is = hookText(sides.after); was != is)
        section.rows.push_back(
            makeRow(Tr::tr("Hook"),
                    KeyCatalogue::of(Layout::Nested).since({"workloads", "instanceTypes", "validationHook"}).toString(),
                    was, is));
    const bool goesUp = sides.before.values().chart.number < after.chart.number;
    const auto [older, newer] = std::minmax(sides.before.values().chart.number, after.chart.number);
    const Values &reader = goesUp ? after : sides.before.values();
    for (const ChartRelease &release : ChartRelease::all()) {
        for (const ChartRelease::Change &change : release.changes()) {
            const bool matters = std::ranges::all_of(
                change.conditions, [&](const QString &key) { return reader.get(qPrintable(key)).isSet(); });
            if (matters && release.number() > older && release.number() <= newer)
                section.rows.push_back(makeRow(change.title, release.number().toString(),
                                               goesUp ? QString() : change.text, goesUp ? change.text : QString()));
        }
    }
    return section;
}

} // namespace pw::review
