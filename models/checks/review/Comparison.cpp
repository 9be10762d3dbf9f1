#include "checks/review/Comparison.h"

#include "base/Tr.h"
#include "chart/values/ExactChart.h"
#include "checks/Checks.h"
#include "checks/review/CostChanges.h"
#include "checks/review/Sections.h"

namespace pw {
namespace {

Comparison::Side sideOf(const Analysis &analysis, const QString &name)
{
    if (!name.isEmpty())
        return {name, analysis.values().chart.text()};
    QStringList parts;
    for (const ValuesSource &layer : analysis.values().layers)
        parts << layer.name;
    // By name only, since a flag's text may hold a secret too short to be recognised.
    for (const SetFlag &flag : analysis.input().flags)
        parts << flag.name();
    parts.removeDuplicates();
    return {parts.isEmpty() ? Tr::tr("the chart's defaults") : parts.join(" + "), analysis.values().chart.text()};
}

QStringList notesOn(const Analysis &analysis)
{
    QStringList notes;
    if (const std::vector<Error> obstacles = analysis.obstacles(); !obstacles.empty())
        notes << Tr::tr("Helm would refuse these values. %1")
                     .arg(isWhollyFlat(analysis.values().user) && analysis.values().layout() == Layout::Nested
                              ? obstacles.front().hint
                              : obstacles.front().message);
    if (const QString caveat = analysis.chartCaveat(); !caveat.isEmpty())
        notes << caveat;
    return notes;
}

Comparison::Section workloadSection(const std::vector<WorkloadChange> &changes)
{
    Comparison::Section section =
        review::makeSection("workloads", Tr::tr("Workloads"), Tr::tr("Workload"), Tr::tr("Place"));
    section.holdsYaml = false;
    for (const WorkloadChange &change : changes) {
        const QString fails = Tr::tr("Does not run.") + u' ' + change.reason;
        section.rows.push_back(
            review::makeRow(change.file.section(u'/', -1), change.ranBefore ? change.origin.shortText() : QString(),
                            change.ranBefore ? Tr::tr("Runs.") : fails, change.ranBefore ? fails : Tr::tr("Runs.")));
    }
    return section;
}

Comparison::Section costSection(const std::vector<CostChange> &changes)
{
    Comparison::Section section =
        review::makeSection("cost", Tr::tr("Cost for an hour"), Tr::tr("Of"), Tr::tr("Measure"));
    section.holdsYaml = false;
    for (const CostChange &change : changes)
        section.rows.push_back(
            review::makeRow(change.subject, change.measure, usdText(change.before), change.afterText()));
    return section;
}

void maskRows(Comparison::Section &section, const review::Sides &sides)
{
    for (Comparison::Row &row : section.rows) {
        for (QString *text : {&row.subject, &row.place, &row.before, &row.after})
            *text = sides.masked(*text);
    }
}

} // namespace

QString Comparison::Row::kindLabel() const
{
    return QStringList{"+ " + Tr::tr("Added"), "− " + Tr::tr("Removed"), "± " + Tr::tr("Changed")}.at(
        static_cast<int>(kind));
}

QString Comparison::Section::summary() const
{
    if (!omission.isEmpty())
        return omission;
    return rows.empty() ? Tr::tr("No change") : Tr::tr("%n change(s)", nullptr, static_cast<int>(rows.size()));
}

int Comparison::changeCount() const
{
    size_t count = 0;
    for (const Section &section : sections)
        count += section.rows.size();
    return static_cast<int>(count);
}

QString Comparison::verdict() const
{
    return changeCount() == 0 ? Tr::tr("No changes: both sets of values have the same effect.")
                              : Tr::tr("The values differ in effect, with %n change(s).", nullptr, changeCount());
}

Result<Comparison> compareByEffect(const Compared &earlier, const Compared &later, Secrets secrets,
                                   const std::stop_token &stop)
{
    const Analysis before(earlier.values);
    const Analysis after(later.values);
    for (const Analysis *side : {&before, &after}) {
        if (!side->values().errors.empty())
            return failure(side->values().errors.front());
    }
    const review::Sides sides{before, after, earlier.surroundings.pools, later.surroundings.pools, secrets, stop};
    Comparison comparison{sideOf(before, earlier.name), sideOf(after, later.name), {}, {}};
    for (const QString &note : notesOn(before))
        comparison.notes << Tr::tr("Before: %1").arg(note);
    for (const QString &note : notesOn(after))
        comparison.notes << Tr::tr("After: %1").arg(note);
    const Findings findings = runChecks(after, later.surroundings, stop);
    if (const int errors = countOf(findings, Severity::Error); errors > 0)
        comparison.notes << Tr::tr("After the change, the values have %n error(s).", nullptr, errors);
    comparison.sections = {review::findingChanges(runChecks(before, earlier.surroundings, stop), findings, sides),
                           review::instanceTypeChanges(sides),
                           review::podChanges(sides),
                           review::trafficChanges(sides),
                           review::fitChanges(sides),
                           review::settingChanges(sides)};
    if (const CostChanges cost = CostChanges::between(before, earlier.surroundings, after, later.surroundings, stop);
        !cost.caption.isEmpty()) {
        comparison.sections.insert(comparison.sections.end() - 1, costSection(cost.changes));
        if (!cost.changes.empty())
            comparison.notes << cost.caption;
    }
    if (sides.chartsDiffer())
        comparison.sections.insert(comparison.sections.end(), {review::keyChanges(sides), review::defaultChanges(sides),
                                                               review::operatorChanges(sides)});
    comparison.workloads = workloadChanges(before, earlier.surroundings, after, later.surroundings, stop);
    if (!later.surroundings.workloads.files.empty())
        comparison.sections.insert(comparison.sections.begin(), workloadSection(comparison.workloads));
    for (const WorkloadChange &change : comparison.workloads) {
        if (change.ranBefore)
            comparison.notes << change.sentence(later.name);
    }
    for (QString &note : comparison.notes)
        note = sides.masked(note);
    for (Comparison::Section &section : comparison.sections)
        maskRows(section, sides);
    return comparison;
}

Comparison::Section effectOnPods(const ValuesInput &earlier, const ValuesInput &later, const std::stop_token &stop)
{
    // Helm has rendered at most one side, so the built-in rules judge both.
    const auto byRules = [](ValuesInput input) {
        if (input.exactChart)
            input.chart = std::exchange(input.exactChart, nullptr)->version;
        return input;
    };
    const Analysis before(byRules(earlier));
    const Analysis after(byRules(later));
    const NodePools none;
    const review::Sides sides{before, after, none, none, Secrets::Masked, stop};
    Comparison::Section effect = review::podChanges(sides);
    std::ranges::move(review::instanceTypeChanges(sides).rows, std::back_inserter(effect.rows));
    std::ranges::move(review::trafficChanges(sides).rows, std::back_inserter(effect.rows));
    maskRows(effect, sides);
    return effect;
}

} // namespace pw
