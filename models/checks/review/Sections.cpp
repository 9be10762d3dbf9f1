#include "checks/review/Sections.h"

#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"
#include "chart/values/KeyRelevance.h"
#include "scheduling/Fit.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>

namespace pw::review {
namespace {

/// The same for a finding that has only moved to another line, list position or file.
QString findingIdentity(const Finding &finding, const Analysis &analysis)
{
    static const QRegularExpression position(R"(\[\d+\]|\x{1}(:\d+)?)");
    // This rule's message names a line, in whatever words the language has for that.
    QString message = finding.rule == u"duplicate-key" ? QString() : finding.message;
    for (const ValuesSource &layer : analysis.values().layers)
        message.replace(layer.name + u':', "\x01:").replace(layer.name.section(u'/', -1) + u':', "\x01:");
    return QStringList{finding.rule, severityName(finding.severity), finding.path.text(), message}.join(u'\n').remove(
        position);
}

Findings findingsOnlyIn(const Findings &some, const Analysis &theirs, const Findings &others, const Analysis &other)
{
    QHash<QString, int> unmatched;
    for (const Finding &finding : others)
        ++unmatched[findingIdentity(finding, other)];
    Findings only;
    std::ranges::copy_if(some, std::back_inserter(only),
                         [&](const Finding &finding) { return unmatched[findingIdentity(finding, theirs)]-- <= 0; });
    return only;
}

/// Where one pod fits, by the pool's name.
using Fits = QMap<QString, Fit>;

Fits fitsOf(const FitRow &row, const std::vector<PoolFitter> &pools)
{
    Fits fits;
    for (const PoolFitter &pool : pools)
        fits.insert(pool.pool().name, row.pod ? pool.fit(*row.pod) : Fit());
    return fits;
}

QString fitText(const FitRow &row, const std::vector<PoolFitter> &pools, const QString &name)
{
    const auto pool = std::ranges::find(pools, name, [](const PoolFitter &each) { return each.pool().name; });
    if (pool == pools.end())
        return {};
    const FitAccount account = row.explainOn(*pool);
    if (account.fit.isUnknown)
        return Tr::tr("Unknown. %1").arg(account.reasons.value(0));
    if (!account.fit.fits())
        return Tr::tr("Does not fit. %1").arg(account.reasons.value(0));
    const int count = account.fit.podsPerNode;
    return account.fit.isCertain ? Tr::tr("Fits, with %n pod(s) on a node.", nullptr, count)
                                 : Tr::tr("Probably fits, with %n pod(s) on a node.", nullptr, count);
}

Value settingIn(const Analysis &analysis, const KeyInfo &key)
{
    const Path path = pathInLayout(key.path, analysis.values().layout());
    const Value &value = path.isEmpty() ? key.defaultValue : analysis.values().effective.at(path);
    const Value &inForce = value.isNil() ? key.defaultValue : value;
    // To a template, an empty text, map or list is as good as none.
    return inForce.isSet() || inForce.isBool() || inForce.isNumber() ? inForce : Value();
}

enum class ChangeSource { Values, Defaults };

void addSettingRows(Section &section, const Sides &sides, ChangeSource wanted)
{
    const Values &before = sides.before.values();
    const Values &after = sides.after.values();
    const bool isAnyFlat = before.layout() == Layout::Flat || after.layout() == Layout::Flat;
    using enum KeyInfo::Type;
    for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys()) {
        // What these do shows in the other sections.
        if (key.isUnread || key.type == InstanceTypes || key.type == Patches || key.type == Operations
            || (isAnyFlat ? key.isReshaped : before.reads(key.path) != after.reads(key.path)))
            continue;
        for (ValueChange change : valueChanges(settingIn(sides.before, key), settingIn(sides.after, key))) {
            const Path path = key.path + change.path;
            const bool isDefault =
                sides.chartsDiffer() && !isAnyFlat && before.user.at(path).isAbsent() && after.user.at(path).isAbsent();
            if (isDefault != (wanted == ChangeSource::Defaults) || (isDefault && !isRelevant(key, after)))
                continue;
            const bool needsDot = !change.place.isEmpty() && !change.place.startsWith(u'[');
            change.place.prepend(key.path.text() + (needsDot ? "." : ""));
            section.rows.push_back(sides.rowFor(key.section + ": " + key.label, change, key.path));
        }
    }
}

} // namespace

QString Sides::masked(const QString &text) const
{
    return secrets == Secrets::Shown ? text : before.redactor().masked(after.redactor().masked(text));
}

Row Sides::rowFor(const QString &subject, const ValueChange &change, const Path &at) const
{
    const auto text = [&](const Value &value) {
        const Path path = at + change.path;
        const Value shown =
            secrets == Secrets::Shown ? value : before.redactor().masked(after.redactor().masked(value, path), path);
        return value.isAbsent() ? QString() : toFlowYaml(shown);
    };
    return makeRow(subject, change.place, text(change.before), text(change.after));
}

Row makeRow(const QString &subject, const QString &place, const QString &before, const QString &after)
{
    return {changeBetween(!before.isEmpty(), !after.isEmpty()), subject, place, before, after};
}

Section makeSection(const QString &id, const QString &title, const QString &subjectHeading, const QString &placeHeading)
{
    return {id, title, {Tr::tr("Change"), subjectHeading, placeHeading, Tr::tr("Before"), Tr::tr("After")}};
}

Section findingChanges(const Findings &before, const Findings &after, const Sides &sides)
{
    Section section = makeSection("findings", Tr::tr("Findings"), Tr::tr("Rule"), Tr::tr("Place"));
    section.holdsYaml = false;
    const auto subject = [](const Finding &finding) { return severityName(finding.severity) + ": " + finding.rule; };
    for (const Finding &finding : findingsOnlyIn(after, sides.after, before, sides.before))
        section.rows.push_back(makeRow(subject(finding), finding.origin.text(), {}, finding.message));
    for (const Finding &finding : findingsOnlyIn(before, sides.before, after, sides.after))
        section.rows.push_back(makeRow(subject(finding), finding.origin.text(), finding.message, {}));
    return section;
}

Section instanceTypeChanges(const Sides &sides)
{
    Section section = makeSection("instanceTypes", Tr::tr("Instance types"), Tr::tr("Instance type"), Tr::tr("Field"));
    for (const InstanceType &type : sides.after.instanceTypes()) {
        const InstanceType *old = sides.before.instanceType(type.name);
        for (const ValueChange &change : valueChanges(old != nullptr ? old->spec : Value(), type.spec))
            section.rows.push_back(sides.rowFor(type.name, change));
    }
    for (const InstanceType &type : sides.before.instanceTypes()) {
        if (sides.after.instanceType(type.name) == nullptr)
            section.rows.push_back(sides.rowFor(type.name, {{}, {}, type.spec, {}}));
    }
    return section;
}

Section fitChanges(const Sides &sides)
{
    Section section = makeSection("fit", Tr::tr("Fit on node pools"), Tr::tr("Instance type"), Tr::tr("Pool"));
    section.holdsYaml = false;
    const std::vector<PoolFitter> oldPools =
        workerPools(sides.poolsBefore.empty() ? sides.poolsAfter : sides.poolsBefore);
    const std::vector<PoolFitter> pools = workerPools(sides.poolsAfter.empty() ? sides.poolsBefore : sides.poolsAfter);
    if (pools.empty() && oldPools.empty()) {
        section.omission = Tr::tr("Not compared, because no node pools are known");
        return section;
    }
    for (const FitRow &row : FitRow::allOf(sides.after, sides.stop)) {
        const bool isNew = sides.before.instanceType(row.instanceType) == nullptr;
        const Scenario scenario{.instanceType = row.instanceType, .market = row.market, .role = Scenario::Role::Worker};
        const FitRow oldRow = isNew ? FitRow() : FitRow::of(sides.before, scenario);
        const Fits old = fitsOf(oldRow, oldPools);
        const Fits now = fitsOf(row, pools);
        const QString subject = row.instanceType + " (" + marketNames()[static_cast<int>(row.market)] + u')';
        Fits all = old;
        all.insert(now);
        for (const QString &pool : all.keys()) {
            if (old[pool].podsPerNode != now[pool].podsPerNode) {
                section.rows.push_back(makeRow(subject, pool, isNew ? QString() : fitText(oldRow, oldPools, pool),
                                               fitText(row, pools, pool)));
            }
        }
        if (isNew && std::ranges::none_of(now, &Fit::fits))
            section.rows.push_back(makeRow(subject, {}, {}, Tr::tr("Fits no pool.")));
    }
    return section;
}

Section settingChanges(const Sides &sides)
{
    Section section = makeSection("settings", Tr::tr("Settings"), Tr::tr("Setting"), Tr::tr("Key"));
    addSettingRows(section, sides, ChangeSource::Values);
    return section;
}

Section defaultChanges(const Sides &sides)
{
    Section section = makeSection("defaults", Tr::tr("Defaults of the chart"), Tr::tr("Setting"), Tr::tr("Key"));
    addSettingRows(section, sides, ChangeSource::Defaults);
    return section;
}

} // namespace pw::review
